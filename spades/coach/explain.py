"""Why a move is good, in facts that the player can check against the table."""

from spades.bots.bits import TRUMPS, codes_for, sure_trumps
from spades.cards import ACE, KING, Card, Suit
from spades.coach.chances import chances
from spades.moves import NIL, Call, Move
from spades.trick import beats, winning_play
from spades.unseen import Unseen
from spades.view import View
from spades.words import counted

_HONOURS = ((ACE, "ace"), (KING, "king"))
_CALLS = {
    Call.KEEP: "It is worth more than the unseen card under it is likely to be.",
    Call.DISCARD: "The unseen card under it is likely to be worth more.",
    Call.LOOK: "The score doesn’t call for a Blind Nil.",
    Call.BLIND: "You are far enough behind that the gamble is your best chance of the match.",
}


def name_of(move: Move, view: View) -> str:
    """`the ace of spades`, `Nil` or `3`."""
    if isinstance(move, Card):
        return f"the {move.name}"
    if isinstance(move, Call):
        return "Blind Nil" if move == Call.BLIND else str(move)
    return "Nil" if move == NIL and view.rules.nil_value else str(move)


def explain(view: View, move: Move) -> str:
    if len(view.legal_moves) == 1:
        return "It is your only legal move."
    if isinstance(move, Call):
        return _CALLS[move]
    if isinstance(move, int):
        return _for_bid(view, move)
    if view.phase == "pass":
        if view.board.nil_stake(view.seat):
            return "It is the card most likely to win a trick and spoil your Nil."
        return "It is the card least likely to win a trick for partner’s Nil."
    facts = _for_follow(view, move) if view.board.trick else _for_lead(view, move)
    return f"{_aim(view)} {facts}"


def _for_bid(view: View, bid: int) -> str:
    codes = codes_for(view.rules)
    spades, out = codes.masks(view.hand)[TRUMPS], codes.masks(Unseen(view).cards)[TRUMPS]
    side = [card.rank for card in view.hand if card.suit != Suit.SPADES]
    sure = sure_trumps(spades, out)
    holding = counted(spades.bit_count(), "spade") + f" ({sure} sure to win)" * bool(sure)
    honours = [counted(side.count(rank), noun) for rank, noun in _HONOURS if rank in side]
    text = f"You hold {holding}, with {' and '.join(honours) or 'no ace or king'} outside."
    tricks, nil_chance = chances(view)
    if bid == NIL and view.rules.nil_value:
        return f"{text} Nil should make about {nil_chance:.0%} of the time."
    expected = sum(won * chance for won, chance in enumerate(tricks))
    text += f" Expect about {expected:.1f} tricks"
    text += f", and {bid} or more in {sum(tricks[bid:]):.0%} of deals." if bid else "."
    partners = view.board.partners_bid(view.seat)
    return (
        f"{text} With partner’s {partners}, the contract is {partners + bid}." if partners else text
    )


def _aim(view: View) -> str:
    """What there is left to play for."""
    board, rules, left = view.board, view.rules, len(view.hand)
    if not board.has_bidding:
        return "Every trick scores 10."
    if board.nil_alive(view.seat):
        return "You are on Nil."
    need, you = board.needed(view.side), "Your side" if rules.has_partners else "Your bid"
    aim = f"{you} needs {need} of the {left} left." if need else "Your contract is made."
    if need > left:
        aim = "Your contract can’t be made."
    elif not board.contract(view.side):
        aim = "You have no contract to make."
    rival_need = board.needed(1 - view.side) if rules.sides == 2 else 0
    if not need and 0 < rival_need <= left:
        aim = f"{aim[:-1]}, and they need {rival_need} of the {left} left."
    nils = [seat for seat in range(rules.seats) if board.nil_alive(seat)]
    failed = ["Your Nil has failed."] if board.nil_stake(view.seat) else []
    return " ".join([*failed, aim, *(f"{_who(view, seat).title()} is on Nil." for seat in nils)])


def _who(view: View, seat: int) -> str:
    return "partner" if seat == view.rules.partner_of(view.seat) else view.rules.seat_name(seat)


def _standing_of(view: View, card: Card) -> str:
    """How the card ranks among those of its suit that the player has not seen."""
    out, noun = Unseen(view).in_suit(card.suit), str(card.suit)[:-1]
    higher = sum(other > card for other in out)
    if not out:
        return f"nobody else has a {noun}"
    if not higher:
        return f"no higher {noun} is out"
    if higher == len(out):
        return f"every {noun} still out is higher"
    return f"{counted(higher, f'higher {noun}')} {'is' if higher == 1 else 'are'} still out"


def _for_lead(view: View, card: Card) -> str:
    unseen, rules = Unseen(view), view.rules
    own = [held for held in view.hand if held.suit == card.suit]
    text = f"Against this lead, {_standing_of(view, card)}."
    if unseen.in_suit(card.suit):
        others = (seat for seat in range(rules.seats) if seat != view.seat)
        voids = [_who(view, seat) for seat in others if not unseen.possible(seat, card.suit)]
        text += "".join(f" {name.title()} has no {card.suit}." for name in voids)
    can_trump = card.suit != Suit.SPADES and view.hand[-1].suit == Suit.SPADES
    if len(own) == 1 and can_trump and view.board.helps(view.seat):
        text += " It is your last one, so you could trump the next."
    return text


def _for_follow(view: View, card: Card) -> str:
    board = view.board
    seat, best = winning_play(board.trick)
    holder, led = _who(view, seat), board.trick[0].card.suit
    legal = [move for move in view.legal_moves if isinstance(move, Card)]
    winners = [other for other in legal if beats(other, best)]
    if card not in winners:
        return _for_losing(
            view, card, holder, bool(winners), [c for c in legal if c not in winners]
        )
    verb = "trumps" if card.suit != led else "beats"
    cheapest = " as cheaply as you can" * (card == winners[0] and len(winners) > 1)
    text = f"This {verb} {holder}’s {best.name}{cheapest}"
    if len(winners) == len(legal):
        text = f"You can’t get under {holder}’s {best.name}, so this goes on top"
    if len(board.trick) == view.rules.seats - 1:
        return f"{text}, and takes the trick."
    return f"{text}, and {_standing_of(view, card)}."


def _for_losing(view: View, card: Card, holder: str, could_win: bool, losers: list[Card]) -> str:
    text = f"This doesn’t take the trick from {holder}" if could_win else "You can’t win this trick"
    alike = [other for other in losers if other.suit == card.suit]
    noun = str(card.suit)[:-1]
    if sum(held.suit == card.suit for held in view.hand) == 1:
        return f"{text}. It gets rid of your last {noun}."
    if card == alike[-1] and len(alike) > 1:
        return f"{text}. It sheds your highest {noun} that loses."
    if card == alike[0]:
        return f"{text}. It keeps your higher {card.suit} for later."
    return f"{text}. It keeps both your highest and your lowest {noun}."
