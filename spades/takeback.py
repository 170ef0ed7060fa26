"""Undo as a person means it: back to their last decision, with no second go at Blind Nil."""

from collections.abc import Collection

from spades.errors import SpadesError
from spades.match import Match
from spades.moves import Call
from spades.record import Record

_SEEN = "Seen"
"""The header for the last hand whose cards the player had seen before an undo."""


def last_decision(match: Match, seat: int, *, skip_forced: bool = False) -> Match | None:
    """The match before the seat's last move that can be taken back, if there is one.

    Cards can't be unseen, so looking at them is passed over. So is a bid that was no choice.
    """
    if match.resigned is not None:
        return match.undo()
    while match.history or match.hand.moves:
        after, match = match, match.undo()
        if match.turn != seat:
            continue
        if match.phase == "blind" and after.hand.moves[-1] == Call.LOOK:
            continue
        if len(match.legal_moves) > 1 or not (skip_forced or match.phase == "bid"):
            return match
    return None


def take_back(record: Record, seat: int, *, skip_forced: bool = False) -> Record:
    earlier = last_decision(record.match, seat, skip_forced=skip_forced)
    if earlier is None:
        raise SpadesError("you have made no move to undo")
    headers = {**record.headers, **seen_so_far(record, seat)}
    return with_seen_cards_up(Record(earlier, headers), seat)


def take_back_in_company(match: Match, seat: int, people: Collection[int]) -> Match:
    """Among people, a scored hand stands, and so does whatever came before they saw their cards."""
    earlier = last_decision(match, seat, skip_forced=True)
    if earlier is None or earlier.hand.number != match.hand.number or match.is_over:
        raise SpadesError("you have made no choice in this hand that can be undone")
    if set(people) & set(earlier.board.face_down) - set(match.board.face_down):
        raise SpadesError("that can't be undone, since cards have been looked at")
    return earlier


def with_seen_cards_up(record: Record, seat: int) -> Record:
    """Look for the player, when it is their turn to choose and they know the cards already."""
    match = record.match
    if match.phase == "blind" and match.turn == seat and match.hand.number <= _last_seen(record):
        return Record(match.play(Call.LOOK), record.headers)
    return record


def seen_so_far(record: Record, seat: int) -> dict[str, str]:
    """The headers that an undo or a replay of this match has to carry."""
    match = record.match
    seen = max(match.hand.number - (seat in match.board.face_down), _last_seen(record))
    return {_SEEN: str(seen)} if match.rules.blind_nil else {}


def _last_seen(record: Record) -> int:
    text = record.headers.get(_SEEN, "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0
