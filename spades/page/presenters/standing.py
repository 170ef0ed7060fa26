"""Each seat's plate and each side's score, as they stand."""

from typing import Literal, TypedDict

from spades.board import Board
from spades.scoring import score_hand
from spades.table.sitting import Sitting
from spades.table.wording import Wording
from spades.words import number

# One ordinary hand can bring this many bags.
_BAG_WARNING_MARGIN = 3

_Status = Literal["open", "made", "set"]


class Seat(TypedDict):
    """`level` is a bot's. `own_name` and `absence` are known only at an online table."""

    name: str
    own_name: str
    absence: str
    is_you: bool
    side: int
    level: str | None
    partner: bool
    dealer: bool
    bid: str | None
    bids: bool
    won: int
    nil: Literal["alive", "failed"] | None
    blind: bool
    held: int
    spoken: str


class Contract(TypedDict):
    status: _Status
    contract: str


class Side(Contract):
    name: str
    score: str
    bags: int | None
    bag_limit: int
    bag_warning: bool


def seat_plate(sitting: Sitting, seat: int) -> Seat:
    board, words = sitting.board, sitting.words
    rules, bid, won = board.rules, board.bid_name(seat), board.won[seat]
    nil: Literal["alive", "failed"] | None
    nil = ("failed" if won else "alive") if board.nil_stake(seat) else None
    is_partner = rules.has_partners and seat == rules.partner_of(sitting.player)
    facts = [
        "your partner" if is_partner else "",
        "dealer" if seat == board.dealer else "",
        f"bid {bid}, won {won}" if bid else "no bid yet" if board.has_bidding else f"won {won}",
        f"Nil {nil}" if nil else "",
    ]
    return {
        "name": words.who(seat),
        "own_name": "",
        "absence": "",
        "is_you": words.is_you(seat),
        "side": rules.side_of(seat),
        "level": None if seat in sitting.company.people else sitting.company.level(seat),
        "partner": is_partner,
        "dealer": seat == board.dealer,
        "bid": bid or None,
        "bids": board.has_bidding,
        "won": won,
        "nil": nil,
        "blind": seat in board.blind,
        "held": len(sitting.hand.held[seat]),
        "spoken": f"{words.who(seat)}: {', '.join(filter(None, facts))}.",
    }


def side_scores(
    words: Wording,
    board: Board,
    scores: tuple[int, ...],
    bags: tuple[int, ...],
    *,
    scored: bool = True,
) -> list[Side]:
    """Each side's standing. Unless a finished hand is `scored`, its bags are still to be added."""
    rules = board.rules
    new_bags = [0] * rules.sides
    if board.phase == "play" or (board.phase == "over" and not scored):
        new_bags = [side.new_bags for side in score_hand(board, bags)]
    near_penalty = rules.bag_limit - min(_BAG_WARNING_MARGIN, rules.bag_limit // 2)
    return [
        {
            "name": words.side_name(side),
            "score": number(scores[side]),
            "bags": bags[side] + new_bags[side] if rules.bag_penalty else None,
            "bag_limit": rules.bag_limit,
            "bag_warning": bags[side] + new_bags[side] >= max(near_penalty, 1),
            **_contract(board, side),
        }
        for side in words.sides
    ]


def _contract(board: Board, side: int) -> Contract:
    contract, needed = board.contract(side), board.needed(side)
    status: _Status
    bids = [board.bids[seat] for seat in board.rules.seats_of(side)]
    if not board.has_bidding:
        taken = sum(board.won[seat] for seat in board.rules.seats_of(side))
        status, text = "open", f"Won {taken}"
    elif board.draws_left:
        status, text = "open", "Drawing"
    elif None in bids:
        status, text = "open", f"Bid {contract} so far" if contract else "Bidding"
    elif not contract:
        status, text = "open", "No contract"
    elif not needed:
        status, text = "made", f"Made {contract}"
    elif needed > board.rules.tricks - len(board.tricks):
        status, text = "set", f"Set on {contract}"
    else:
        status, text = "open", f"Need {needed} of {contract}"
    return {"status": status, "contract": text}
