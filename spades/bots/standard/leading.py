"""Tactics for leading when our side wants tricks."""

from spades.analysis.bits import TRUMPS
from spades.analysis.position import LEFT, PARTNER, RIGHT
from spades.bots.counting import STILL_COMMON, suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import DISCREET, tactic

SAFE_FROM_RUFF = 0.45
LIKELY_RUFF = 0.6
BARELY_PLAYED = 9
CLEARLY_BETTER = 0.8  # Points of appeal by which another lead overrules a tactic.


def _side_appeal(at: Situation, card: int) -> float:
    suit = suit_of(card)
    score = -0.46 * at.mine_below(card) - 2.8 * at.is_under_my_boss(card)
    score -= 0.21 * at.above_my_best(suit) + 0.73 * at.is_unplayed(suit)
    if at.out_above(card) <= 1 and at.has_equal(card):  # Touching honours give nothing away.
        score += 1.2
    # A partner who still owes tricks would be trumping with a winner.
    overruffed = at.ruff_chance(RIGHT, suit)
    ruffs_worth = 4.5 * (1 - overruffed) + 3.8 * at.urgency - at.owed(PARTNER)
    return score + ruffs_worth * at.ruff_chance(PARTNER, suit) - 5 * overruffed * at.urgency


def _spade_appeal(at: Situation, card: int) -> float:
    score = 0.2 - 2.7 * (card == at.top_of(TRUMPS)) + 5.9 * at.is_boss(card) * at.urgency
    score -= 0.77 * at.suit_danger(TRUMPS) + 4.9 * at.void_chance(LEFT, TRUMPS)
    # Tricks that a seat still owes are mostly in spades, which gain from being led to.
    score += at.owed(PARTNER) - 0.95 * at.owed(LEFT) - 1.3 * at.owed(RIGHT)
    # Side winners are safer once the trumps are gone.
    return score + 1.6 * sum(at.is_boss(side) for side in at.side_cards)


def _appeal(at: Situation, card: int) -> float:
    return _spade_appeal(at, card) if suit_of(card) == TRUMPS else _side_appeal(at, card)


def _is_sound(at: Situation, card: int) -> bool:
    """Whether no other lead looks clearly better."""
    return _appeal(at, card) + CLEARLY_BETTER >= max(_appeal(at, other) for other in _leads(at))


def _leads(at: Situation) -> list[int]:
    return at.side_cards if at.spades_pull_only_partners else at.cards


@tactic("Partner looks to be out of this suit, and can trump it.")
def give_partner_a_ruff(at: Situation) -> int | None:
    def promise(card: int) -> float:
        suit = suit_of(card)
        return at.ruff_chance(PARTNER, suit) * (1 - at.ruff_chance(RIGHT, suit))

    card = max(at.lowest_of_each_suit(at.side_cards), key=promise, default=None)
    if card is None or promise(card) <= LIKELY_RUFF:
        return None
    return card if _is_sound(at, card) else None


@tactic("I lead my last card of this suit, to trump it next time.", in_public=DISCREET)
def lead_singleton(at: Situation) -> int | None:
    if not at.spare_spades:
        return None
    for card in at.side_cards:
        suit = suit_of(card)
        is_safe = at.enemy_ruff_chance(suit) < SAFE_FROM_RUFF
        is_lone = at.length(suit) == 1 and at.out(suit) >= STILL_COMMON
        if is_safe and is_lone and _is_sound(at, card):
            return card
    return None


@tactic("I cash a side winner before anyone can trump it.")
def cash_winner(at: Situation) -> int | None:
    def is_due(card: int) -> bool:
        suit = suit_of(card)
        # A lone ace over small cards waits, to capture something.
        gives_nothing_up = at.heads_a_sequence(card) or at.length(suit) == 1
        is_safe = at.enemy_ruff_chance(suit) < SAFE_FROM_RUFF
        return at.is_boss(card) and is_safe and gives_nothing_up and _is_sound(at, card)

    due = filter(is_due, at.side_cards)
    return min(due, key=lambda card: at.length(suit_of(card)), default=None)


@tactic("My spades are strong, so I draw trumps.", in_public="I lead a spade to draw trumps.")
def draw_trumps(at: Situation) -> int | None:
    if not at.trumps or min(at.void_chance(LEFT, TRUMPS), at.void_chance(RIGHT, TRUMPS)) == 1:
        return None
    is_strong = 3 * at.length(TRUMPS) >= 2 * at.out(TRUMPS) and not at.opposing_nils
    top = at.trumps[-1]
    return top if is_strong and at.is_boss(top) and _is_sound(at, top) else None


@tactic("I lead the top of my touching high cards, to force out the one above.", in_public=DISCREET)
def force_out_the_boss(at: Situation) -> int | None:
    for card in at.highest_of_each_suit(at.side_cards):
        is_early = at.out(suit_of(card)) >= BARELY_PLAYED
        is_second_best = at.heads_a_sequence(card) and at.out_above(card) == 1
        if is_early and is_second_best and _is_sound(at, card):
            return card
    return None


@tactic("No lead stands out, so I choose the one that looks to cost least.", in_public=DISCREET)
def lead_safely(at: Situation) -> int | None:
    return max(_leads(at), key=lambda card: _appeal(at, card))


TACTICS = (
    give_partner_a_ruff,
    lead_singleton,
    cash_winner,
    draw_trumps,
    force_out_the_boss,
    lead_safely,
)
