"""A lone player's tactics for a card. The first that applies chooses it."""

from spades.analysis.bits import RANKS, SUITS, TRUMPS, highest, lowest
from spades.bots.lone.spot import Spot
from spades.bots.tactic import DISCREET, Tactic, first_that_applies, tactic

SET_CHANCE = (0.8, 0.35, 0.15, 0.05)  # That one more trick of mine sets someone, by tricks spare.
SAFE_TO_CASH = 0.5
WORTH_A_TRY = 0.5
NEARLY_AS_GOOD = 0.1

_ON_NIL = "I'm on Nil, so I play to lose the trick."
_NO_BAGS = "I don't want more tricks, so I play to stay clear of bags."


def _tops(cards: int) -> list[int]:
    return [highest(cards & suit) for suit in SUITS if cards & suit]


def _bottoms(cards: int) -> list[int]:
    return [lowest(cards & suit) for suit in SUITS if cards & suit]


def _is_worth_setting(at: Spot, rival: int) -> bool:
    """Whether my share of the rival's loss, by the chance of it, outweighs a bag."""
    me, rivals = at.turn, at.rivals
    spare = at.tricks_left - sum(need for need in at.needs if need <= at.tricks_left)
    if not 0 < at.needs[rival] <= at.tricks_left or spare >= len(SET_CHANCE):
        return False
    gain = SET_CHANCE[max(spare, 0)] * rivals.concern[me][rival] * rivals.cost_of_a_set(rival)
    bag = max(at.won[me], rivals.bids[me])
    return gain > rivals.points[me][bag] - rivals.points[me][bag + 1]


def _wants_tricks(at: Spot) -> bool:
    me, points = at.turn, at.rivals.points[at.turn]
    if points[-1] > points[-2] or (at.needs[me] and at.needs[me] > at.sure_spades):
        return True
    return any(_is_worth_setting(at, rival) for rival in range(at.seats) if rival != me)


def _can_spare_a_trick(at: Spot) -> bool:
    """Whether a rival's Nil matters more than this trick does to my own bid."""
    me, rivals, nil = at.turn, at.rivals, at.nils[0]
    prize = rivals.concern[me][nil] * (rivals.points[nil][0] - rivals.points[nil][1])
    return at.needs[me] <= at.sure_spades or (at.is_last and prize > rivals.cost_of_a_set(me) / 2)


def _cheapest_that_holds(at: Spot) -> int:
    enough, cards = at.hold_chance(highest(at.winners)) - NEARLY_AS_GOOD, at.winners
    while cards & cards - 1 and at.hold_chance(lowest(cards)) < enough:
        cards &= cards - 1
    return lowest(cards)


def _dearest_loser(at: Spot) -> int:
    if not at.is_void or at.losers & SUITS[TRUMPS]:
        return highest(at.losers)

    def danger(card: int) -> float:
        below = at.out_below(card)
        return below / (below + at.out_above(card) + 1) - 0.15 * at.length(card)

    return max(_tops(at.losers), key=danger)


@tactic("I have only one legal card.", in_public=DISCREET)
def only_card(at: Spot) -> int | None:
    return None if at.playable & at.playable - 1 else lowest(at.playable)


@tactic("I'm on Nil, so I play my most dangerous card that should lose.", in_public=_ON_NIL)
def stay_on_nil(at: Spot) -> int | None:
    if at.losers:
        return _dearest_loser(at)
    return lead_to_lose.choose(at) if not at.order else duck_or_unload.choose(at)


@tactic("A Nil is winning the trick, so I stay under it.")
def leave_it_to_the_nil(at: Spot) -> int | None:
    if at.best_seat not in at.nils or not at.losers or not _can_spare_a_trick(at):
        return None
    return _dearest_loser(at) if not at.needs[at.turn] else throw_a_loser.choose(at)


@tactic("I lead low, to make a Nil win a trick.")
def lead_under_the_nil(at: Spot) -> int | None:
    if at.order or not _can_spare_a_trick(at):
        return None
    cards = _bottoms(at.playable & ~at.voids[at.nils[0]])
    return min(cards, key=lambda card: 3 * at.out_below(card) - at.out_above(card), default=None)


@tactic("The leader needs this trick, so I take it away.")
def stop_the_leader(at: Spot) -> int | None:
    if at.best_seat != at.rivals.leader or at.needs[at.turn] or not at.winners:
        return None
    return _cheapest_that_holds(at) if _is_worth_setting(at, at.best_seat) else None


@tactic("I cash a winner before anyone can trump it.")
def cash_a_trick(at: Spot) -> int | None:
    bosses = [card for card in _tops(at.playable & ~SUITS[TRUMPS]) if not at.out_above(card)]
    best = max(bosses, key=at.hold_chance, default=None)
    return best if best is not None and at.hold_chance(best) > SAFE_TO_CASH else None


@tactic("My spades are strong, so I draw trumps.", in_public="I lead a spade to draw trumps.")
def pull_trumps(at: Spot) -> int | None:
    top, out = highest(at.playable), (at.unseen & SUITS[TRUMPS]).bit_count()
    is_strong = top // RANKS == TRUMPS and not at.out_above(top) and 3 * at.length(top) >= 2 * out
    return top if is_strong else None


@tactic("I lead low from a short suit, and keep my high cards guarded.", in_public=DISCREET)
def lead_and_wait(at: Spot) -> int | None:
    can_ruff = (at.hand & SUITS[TRUMPS]).bit_count() > at.sure_spades

    def cost(card: int) -> float:
        if card // RANKS == TRUMPS:
            return 3.0
        is_guard = at.out_above(highest(at.hand & SUITS[card // RANKS])) == 1
        return (0.5 if can_ruff else -0.1) * at.length(card) + is_guard - at.hold_chance(card)

    return min(_bottoms(at.playable), key=cost)


@tactic("I want this trick, so I play the cheapest card that should hold.")
def win_the_trick(at: Spot) -> int | None:
    if not at.winners:
        return None
    if at.is_last or (at.is_void and at.hold_chance(lowest(at.winners)) > WORTH_A_TRY):
        return lowest(at.winners)
    is_likely = at.is_void or at.hold_chance(highest(at.winners)) > WORTH_A_TRY
    return _cheapest_that_holds(at) if is_likely else None


@tactic("This trick looks lost, so I give up the card that I need least.", in_public=DISCREET)
def throw_a_loser(at: Spot) -> int | None:
    cards = _bottoms(at.losers & ~SUITS[TRUMPS]) if at.is_void else []
    if not cards:
        return lowest(at.playable)

    def loss(card: int) -> float:
        is_guard = at.out_above(highest(at.hand & SUITS[card // RANKS])) < at.length(card) < 3
        return 2 * is_guard + 0.5 * at.length(card) - 0.3 * min(at.out_above(card), 4)

    return min(cards, key=loss)


@tactic("I don't want more tricks, so I lead a card that should lose.", in_public=_NO_BAGS)
def lead_to_lose(at: Spot) -> int | None:
    if at.order:
        return None
    cards = _bottoms(at.playable)
    return min(cards, key=lambda card: 4 * at.hold_chance(card) + min(at.out_below(card), 4))


@tactic("I shed a high card: under the trick if I can, and on top if I must.", in_public=_NO_BAGS)
def duck_or_unload(at: Spot) -> int | None:
    if at.losers:
        return _dearest_loser(at)
    return highest(at.playable) if at.is_last else lowest(at.playable)


AGAINST_NIL = (leave_it_to_the_nil, lead_under_the_nil)
LEADING = (cash_a_trick, pull_trumps, lead_and_wait)
FOLLOWING = (stop_the_leader, win_the_trick, throw_a_loser)
DUCKING = (lead_to_lose, duck_or_unload)
TACTICS = (only_card, stay_on_nil, *AGAINST_NIL, *LEADING, *FOLLOWING, *DUCKING)


def choose_card(at: Spot) -> tuple[int, Tactic[Spot]]:
    if not at.playable & at.playable - 1 or at.turn in at.nils:
        return first_that_applies((only_card, stay_on_nil), at)
    tactics = (FOLLOWING if at.order else LEADING) if _wants_tricks(at) else DUCKING
    return first_that_applies(AGAINST_NIL + tactics if at.nils else tactics, at)
