"""A seat's tricks, stacked in the slots of its bid."""

from typing import Literal, TypedDict

from spades.board import Board
from spades.words import counted

Slot = Literal["won", "lent", "owed", "bag"]
"""A `lent` slot has been filled by a trick beyond partner's own bid."""


class Books(TypedDict):
    """The `tally` follows the `figure`, as in `1 of 4`. `bags` are the seat's in this hand."""

    slots: list[Slot]
    figure: str
    tally: str
    bags: int


class Landing(TypedDict):
    """The slot into which a finished trick goes."""

    seat: int
    slot: int


def books(board: Board, seat: int) -> Books:
    bid, won = board.bids[seat], board.won[seat]
    if board.talk or not board.has_bidding:
        # Any contract is the side's, so its slots are beside the score.
        figure = str(won) * (board.phase in ("play", "over"))
        return {"slots": ["won"] * won, "figure": figure, "tally": "won" * bool(figure), "bags": 0}
    if bid is None:
        return {"slots": [], "figure": "", "tally": "", "bags": 0}
    partner = board.rules.partner_of(seat)
    own, lent = min(won, bid), _lent_by(board, partner)
    bags = won - own - _lent_by(board, seat)
    counts: dict[Slot, int] = {"won": own, "lent": lent, "owed": bid - own - lent, "bag": bags}
    slots = [slot for slot, count in counts.items() for _ in range(count)]
    if bags:
        tally = f"+ {counted(bags, 'bag')}"
        return {"slots": slots, "figure": str(won - bags), "tally": tally, "bags": bags}
    return {"slots": slots, "figure": str(won), "tally": f"of {bid}", "bags": 0}


def landing(before: Board, after: Board) -> Landing:
    winner = after.turn
    for seat in winner, after.rules.partner_of(winner):
        was, now = books(before, seat)["slots"], books(after, seat)["slots"]
        for slot, kind in enumerate(now):
            if was[slot : slot + 1] != [kind]:
                return {"seat": seat, "slot": slot}
    raise AssertionError("every trick is a book or a bag")


def _lent_by(board: Board, seat: int) -> int:
    partner, bids, won = board.rules.partner_of(seat), board.bids, board.won
    if partner == seat or not board.helps(seat):
        return 0
    return max(min(won[seat] - (bids[seat] or 0), (bids[partner] or 0) - won[partner]), 0)
