"""Each seat's plate and each side's score, as they stand."""

from typing import Literal, TypedDict

from spades.board import Board
from spades.match import Match
from spades.scoring import BIG_CONTRACT, score_hand
from spades.table.sitting import Sitting
from spades.table.wording import Wording
from spades.words import counted, number

# One ordinary hand can bring this many bags.
_BAG_WARNING_MARGIN = 3

_Status = Literal["open", "made", "set"]


class Seat(TypedDict):
    """`bids` is false if the seat has no bid of its own. `level` is a bot's.
    `own_name` and `absence` are known only at an online table."""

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
    says: str
    won: int
    nil: Literal["alive", "failed"] | None
    blind: bool
    held: int
    spoken: str


class Contract(TypedDict):
    status: _Status
    contract: str


class Side(Contract):
    """`slots` are the books of a side that has one contract between its partners."""

    name: str
    score: str
    bags: int | None
    bag_limit: int
    bag_warning: bool
    sets: str
    is_on_last_set: bool
    slots: list[Literal["owed", "won", "bag"]]


def seat_plate(sitting: Sitting, seat: int) -> Seat:
    board, words = sitting.board, sitting.words
    rules, bid, won = board.rules, board.bid_name(seat), board.won[seat]
    nil: Literal["alive", "failed"] | None
    nil = ("failed" if won else "alive") if board.nil_stake(seat) else None
    is_partner = rules.has_partners and seat == rules.partner_of(sitting.player)
    verb = "said" if board.said_by(seat) else "bid"
    facts = [
        "your partner" if is_partner else "",
        "dealer" if seat == board.dealer else "",
        f"{verb} {bid}, won {won}" if bid else "no bid yet" if board.has_bidding else f"won {won}",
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
        "bids": board.has_bidding and not board.talk,
        "says": _bubble(board, seat, sitting.player),
        "won": won,
        "nil": nil,
        "blind": seat in board.blind,
        "held": len(sitting.hand.held[seat]),
        "spoken": f"{words.who(seat)}: {', '.join(filter(None, facts))}.",
    }


def side_scores(
    words: Wording,
    board: Board,
    standing: Match,
    *,
    scored: bool = True,
) -> list[Side]:
    """Each side's standing. Unless a finished hand is `scored`, its bags are still to be added."""
    rules, scores, bags = board.rules, standing.scores, standing.bags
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
            "sets": f"{standing.sets[side]}/{counted(rules.set_limit, 'set')}"
            if standing.sets
            else "",
            "is_on_last_set": bool(standing.sets) and standing.sets[side] + 1 >= rules.set_limit,
            "slots": _slots(board, side),
            **_contract(board, side),
        }
        for side in words.sides
    ]


def _slots(board: Board, side: int) -> list[Literal["owed", "won", "bag"]]:
    seats = board.rules.seats_of(side)
    if not board.talk or None in (board.bids[seat] for seat in seats):
        return []
    contract, won = board.contract(side), sum(board.won[seat] for seat in seats)
    return [
        "bag" if n >= contract else "won" if n < won else "owed" for n in range(max(contract, won))
    ]


def _bubble(board: Board, seat: int, player: int) -> str:
    """What the seat said in team bidding. A contract stays until it or the player has played."""
    if (
        not board.talk
        or board.bids[seat] is None
        or any(by in (seat, player) for by, _ in board.plays)
    ):
        return ""
    rules, bid = board.rules, board.bids[seat]
    if board.is_blind(rules.side_of(seat)):
        return f"{board.bid_name(seat)}!" * (seat in board.blind)
    if board.said_by(seat):
        return board.bid_name(seat).capitalize() * (None in board.bids)
    return (
        "Board"
        if bid == rules.minimum_bid > 0
        else "Wheels!"
        if bid == BIG_CONTRACT
        else f"We go {bid}"
    )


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
    return {"status": status, "contract": text + " blind" * board.is_blind(side)}
