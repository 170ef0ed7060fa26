"""A player's progress, as a log of what they have done. Every later release must read it.

An entry is never changed, and its `key` says what it is about. So two tabs, or two devices, merge
by taking every key that either has. An entry that can't be read is kept, and passed over.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple, TypeVar

from spades.errors import SpadesError
from spades.fields import Json, field
from spades.learn.puzzle import Puzzle
from spades.learn.rating import Reckoning
from spades.table.kinds.round import parse_day

VERSION = 1

_Entry = TypeVar("_Entry")


class Moment(NamedTuple):
    """When an entry was made: in milliseconds, which orders them, and as the player's own day."""

    time: int
    day: str


class Attempt(NamedTuple):
    """The first move tried at a puzzle."""

    when: Moment
    puzzle: str
    theme: str
    rating: int
    is_solved: bool


class Decision(NamedTuple):
    step: int
    label: str
    points: int
    where: str


class HandReport(NamedTuple):
    """`loss` and `stake` are its `Reckoning`, which counts only if the hand `is_rated`."""

    when: Moment
    match: str
    hand: int
    playing: str
    """A fingerprint of the hand's moves, since an undo can have it played again."""
    coach: str
    is_rated: bool
    loss: float
    stake: float
    whole_loss: float
    mistakes: dict[str, float]
    """The points that they cost, by theme."""
    best: Decision | None
    costliest: Decision | None
    puzzles: list[Puzzle]

    @property
    def reckoning(self) -> Reckoning:
        return Reckoning(self.loss, self.stake)


class DailyResult(NamedTuple):
    when: Moment
    day: str
    gains: list[int]


class Log(NamedTuple):
    """Each list is in the order that things happened."""

    lessons: set[str]
    attempts: list[Attempt]
    hands: list[HandReport]
    dailies: dict[str, DailyResult]

    @staticmethod
    def read(entries: Iterable[object]) -> "Log":
        entries = list(entries)
        return Log(
            set(_each(entries, "lesson", lambda entry, _: field(entry, "lesson", str))),
            _each(entries, "attempt", _attempt),
            _each(entries, "hand", _hand),
            {result.day: result for result in _each(entries, "daily", _daily)},
        )

    def streak(self, today: str) -> int:
        """Days running with a daily played. Today's may be still to come."""
        day, count = parse_day(today), 0
        day -= timedelta(today not in self.dailies)
        while day > date.min and str(day) in self.dailies:
            day, count = day - timedelta(1), count + 1
        return count


def lesson_entry(lesson: str, when: Moment) -> Json:
    return _entry("lesson", lesson, when, lesson=lesson)


def attempt_entry(attempt: Attempt) -> Json:
    """One of the player's own mistakes comes back, so it has a try for each day."""
    about = attempt.puzzle if attempt.rating else f"{attempt.puzzle}/{attempt.when.day}"
    return _entry("attempt", about, **attempt._asdict())


def hand_entry(report: HandReport) -> Json:
    written = {
        name: decision and decision._asdict()
        for name, decision in (("best", report.best), ("costliest", report.costliest))
    }
    puzzles = [puzzle.as_json() for puzzle in report.puzzles]
    about = f"{report.match}/{report.hand}/{report.playing}"
    fields: Json = report._asdict() | written | {"puzzles": puzzles}
    return _entry("hand", about, **fields)


def daily_entry(result: DailyResult) -> Json:
    return _entry("daily", result.day, result.when, daily=result.day, gains=result.gains)


def _entry(kind: str, about: str, when: Moment, **fields: Any) -> Json:
    return {"key": f"{kind}/{about}", "version": VERSION, "kind": kind, **when._asdict(), **fields}


def _each(
    entries: list[object], kind: str, read: Callable[[object, Moment], _Entry]
) -> list[_Entry]:
    found = []
    for entry in entries:
        with suppress(SpadesError):
            if (field(entry, "kind", str), field(entry, "version", int)) == (kind, VERSION):
                when = Moment(field(entry, "time", int), str(parse_day(field(entry, "day", str))))
                found.append((when, read(entry, when)))
    return [each for _, each in sorted(found, key=lambda pair: pair[0])]


def _attempt(entry: object, when: Moment) -> Attempt:
    puzzle, theme = field(entry, "puzzle", str), field(entry, "theme", str)
    return Attempt(
        when, puzzle, theme, field(entry, "rating", int), field(entry, "is_solved", bool)
    )


def _hand(entry: Any, when: Moment) -> HandReport:
    mistakes = field(entry, "mistakes", dict)
    return HandReport(
        when,
        field(entry, "match", str),
        field(entry, "hand", int),
        field(entry, "playing", str),
        field(entry, "coach", str),
        field(entry, "is_rated", bool),
        _points(entry.get("loss")),
        _points(entry.get("stake")),
        _points(entry.get("whole_loss")),
        {theme: _points(points) for theme, points in mistakes.items()},
        _decision(entry.get("best")),
        _decision(entry.get("costliest")),
        list(map(Puzzle.read, field(entry, "puzzles", list))),
    )


def _decision(stored: object) -> Decision | None:
    kinds = zip(Decision._fields, (int, str, int, str), strict=True)
    return None if stored is None else Decision._make(field(stored, *each) for each in kinds)


def _daily(entry: object, when: Moment) -> DailyResult:
    gains = [round(_points(gain)) for gain in field(entry, "gains", list)]
    return DailyResult(when, field(entry, "daily", str), gains)


def _points(value: object) -> float:
    """JavaScript does not tell 3.0 from 3."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 10**6:
        raise SpadesError("points must be a number")
    return value
