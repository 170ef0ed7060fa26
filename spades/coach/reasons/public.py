"""Why a seat may have made a move, from the board alone.

No hand is given here. So neither an answer, nor the lack of one, can tell of a hidden card.
"""

from collections.abc import Iterator

from spades.board import Board
from spades.cards import Card
from spades.coach.reasons.reason import Reason
from spades.moves import Call, Move
from spades.rules.ways import Bidding
from spades.trick import beats, winning_play

_TIGHT = 2  # Tricks that a contract can spare, for a set to be worth trying.
_LOW = 3


def public_reason(board: Board, move: Move) -> Reason | None:
    if board.phase == "bid" and board.rules.bidding == Bidding.MIRROR:
        return Reason("mirror")
    if board.phase == "bid" and board.rules.bidding == Bidding.SUICIDE:
        return Reason("suicide") if board.partners_bid(board.turn) else None
    is_last_card = len(board.tricks) == board.rules.tricks - 1
    if isinstance(move, Call) or board.phase != "play" or board.first_trick_rule or is_last_card:
        return None
    assert isinstance(move, Card)
    return next((_following if board.trick else _leading)(board, move), None)


def _leading(board: Board, card: Card) -> Iterator[Reason]:
    rules, seat = board.rules, board.turn
    if board.nil_alive(seat):
        return
    played = {play.card for play in board.plays}
    left = [other for other in rules.deck if other.suit == card.suit and other not in played]
    voids = {
        play.seat
        for trick in board.tricks
        for play in trick
        if trick[0].card.suit == card.suit != play.card.suit
    }
    if rules.has_partners and rules.partner_of(seat) in voids:
        yield Reason("partner-shown-void", (card,), (rules.partner_of(seat),))
    if card == left[-1]:
        yield Reason("highest-left", (card,))
    for nil in filter(board.nil_alive, range(rules.seats)):
        is_low = card in left[:_LOW] and len(left) >= 2 * _LOW
        if is_low and rules.side_of(nil) != rules.side_of(seat) and nil not in voids:
            yield Reason("lowest-at-nil", (card,), (nil,))


def _following(board: Board, card: Card) -> Iterator[Reason]:
    rules, seat, top = board.rules, board.turn, winning_play(board.trick)
    side, partner = rules.side_of(seat), rules.partner_of(seat)
    is_last, is_ours = len(board.trick) == rules.seats - 1, top.seat == partner
    partner_is_to_come = partner != seat and all(play.seat != partner for play in board.trick)
    left, need = rules.tricks - len(board.tricks), board.needed(side)

    def against_top(kind: str, *numbers: int) -> Reason:
        return Reason(kind, (card, top.card), (top.seat,), numbers)

    if not beats(card, top.card):
        if board.nil_alive(seat):
            yield against_top("nil-ducks")
        elif board.nil_alive(top.seat):
            kind = "breaks-nil" if is_last else "leaves-nil-on-top"
            yield from [Reason(kind, (card,), (top.seat,))] * (not is_ours)
        elif is_ours:
            yield against_top("partner-is-winning")
        elif board.contract(side) and not need and rules.bag_penalty:
            yield against_top("made-and-ducks")
        elif partner_is_to_come and not board.nil_alive(partner):
            yield Reason("partner-to-come", (card, top.card), (top.seat, partner))
    elif not board.nil_alive(seat):
        if is_ours and board.nil_alive(partner):
            yield Reason("takes-nil-off", (card,), (partner,))
        if partner_is_to_come and board.nil_alive(partner):
            yield Reason("raises-the-bar", (card,), (partner,))
        if not is_ours and 0 < need <= left and board.helps(seat):
            yield against_top("needs-tricks", need)
        theirs = board.needed(1 - side) if rules.sides == 2 else 0
        if not is_ours and board.helps(top.seat) and max(left - _TIGHT, 1) <= theirs <= left:
            yield against_top("after-a-set", theirs, left)
