"""Each side's score, as it stands."""

from typing import Literal, TypedDict

from spades.board import Board
from spades.match import Match
from spades.page.presenters.moments import is_set
from spades.scoring import score_hand
from spades.table.wording import Wording
from spades.words import counted, number

# One ordinary hand can bring this many bags.
_BAG_WARNING_MARGIN = 3

_Status = Literal["open", "made", "set"]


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
    nil: str
    sets: str
    is_on_last_set: bool
    slots: list[Literal["owed", "won", "bag"]]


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
            "nil": _nil_note(board, side),
            "sets": f"{standing.sets[side]}/{counted(rules.set_limit, 'set')}"
            if standing.sets
            else "",
            "is_on_last_set": bool(standing.sets) and standing.sets[side] + 1 >= rules.set_limit,
            "slots": _slots(board, side),
            **_contract(board, side),
        }
        for side in words.sides
    ]


def _nil_note(board: Board, side: int) -> str:
    alive = [board.nil_alive(seat) for seat in board.rules.seats_of(side) if board.nil_stake(seat)]
    if not alive:
        return ""
    if not all(alive):
        return "Nil broken" if len(set(alive)) == 1 else "A Nil broken"
    return "Nil made" if board.phase == "over" else "Nil live"


def _slots(board: Board, side: int) -> list[Literal["owed", "won", "bag"]]:
    seats = board.rules.seats_of(side)
    if not board.talk or None in (board.bids[seat] for seat in seats):
        return []
    contract, won = board.contract(side), sum(board.won[seat] for seat in seats)
    return [
        "bag" if n >= contract else "won" if n < won else "owed" for n in range(max(contract, won))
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
    elif is_set(board, side):
        status, text = "set", f"Set on {contract}"
    else:
        status, text = "open", f"Need {needed} of {contract}"
    return {"status": status, "contract": text + " blind" * board.is_blind(side)}
