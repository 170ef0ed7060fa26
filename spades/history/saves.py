"""A match as the page stores it. Every later release must read every version of it."""

from dataclasses import replace
from typing import TypedDict, cast

from spades.bench import Bench, Work
from spades.errors import SpadesError
from spades.fields import field
from spades.history.summary import Summary, seal, summarise
from spades.limits import LARGEST_BACKUP
from spades.record import write_record
from spades.record.reader import reading_record
from spades.record.writer import write_within_limit
from spades.table.sitting import Sitting

SAVE_VERSION = 1
_SAVES_KEPT = 4  # A merge reads two, and par may be reading another meanwhile.


class Save(TypedDict):
    """`paused` means that a hand's score is on show."""

    version: int
    id: str
    record: str
    paused: bool
    summary: Summary


def write_save(sitting: Sitting, *, is_new_work: bool = False) -> Save:
    """New work is refused if its record could not be exported and read again."""
    record = (write_within_limit if is_new_work else write_record)(sitting.record)
    return {
        "version": SAVE_VERSION,
        "id": sitting.id,
        "record": record,
        "paused": sitting.paused,
        "summary": summarise(sitting, record),
    }


def read_save(bench: Bench, save: object) -> Sitting:
    """A long match takes several calls."""
    if field(save, "version", int) != SAVE_VERSION:
        raise SpadesError("it was saved by a newer version of this game")
    sitting = bench.result(_reading, field(save, "record", str), keep=_SAVES_KEPT)
    match = sitting.match
    between_hands = bool(match.history) and not match.hand.moves and not match.is_over
    paused = between_hands and field(save, "paused", bool, False)
    return Sitting(match, replace(sitting.details, id=field(save, "id", str)), paused)


def _reading(record: str) -> Work[Sitting]:
    # The first release could store a record over the limit, and that must open too.
    return Sitting.read((yield from reading_record(record, longest=LARGEST_BACKUP)))


def current_summary(save: object) -> Summary | None:
    """The save's own summary, if it is up to date."""
    cached = save.get("summary") if isinstance(save, dict) else None
    if not isinstance(cached, dict) or field(save, "version", int) != SAVE_VERSION:
        return None
    is_current = cached.get("of") == seal(cached, field(save, "record", str))
    return cast(Summary, cached) if is_current else None
