"""Undo as a person means it: back to their last decision."""

from collections.abc import Collection

from spades.errors import SpadesError
from spades.match import Match
from spades.moves import Call


def last_decision(match: Match, seat: int, *, skip_forced: bool = False) -> Match | None:
    """The match before the seat's last move that can be taken back, if there is one.

    Cards can't be unseen, so looking at them is passed over. So is a bid that was no choice.
    """
    if match.resigned is not None:
        return match.undo()
    while match.history or match.hand.moves:
        after, match = match, match.undo()
        if seat not in match.board.movers:
            continue
        if match.phase == "blind" and after.hand.moves[-1] == Call.LOOK:
            continue
        if len(match.legal_moves) > 1 or not (skip_forced or match.phase == "bid"):
            return match
    return None


def take_back_in_company(match: Match, seat: int, people: Collection[int]) -> Match:
    """Among people, a scored hand stands, and so does whatever came before they saw their cards."""
    earlier = last_decision(match, seat, skip_forced=True)
    if earlier is None or earlier.hand.number != match.hand.number or match.is_over:
        raise SpadesError("you have made no choice in this hand that can be undone")
    if set(people) & set(earlier.board.face_down) - set(match.board.face_down):
        raise SpadesError("that can't be undone, since cards have been looked at")
    return earlier
