"""Four hands against par: the day's, or those that a friend has sent as a challenge."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from spades.errors import SpadesError
from spades.table.kinds.kind import Kind

_DAY, _RIVAL, _RIVALS_MOVES, _RIVALS_BOTS = (
    "Daily round",
    "Challenger",
    "Challenger moves",
    "Challenger bots",
)


@dataclass(frozen=True)
class Round(Kind):
    day: str = ""
    rival: str = ""
    rivals_moves: str = ""
    """All four seats', as `record.compact` spells them."""
    rivals_bots: str = ""
    """The bots that they played with, clockwise from North, with a semicolon between."""

    length = 4

    @property
    def tag(self) -> str:  # type: ignore[override]
        return "daily" if self.day else "challenge"

    @classmethod
    def read(cls, headers: Mapping[str, str]) -> "Round | None":
        texts = [headers.get(name, "") for name in (_DAY, _RIVAL, _RIVALS_MOVES, _RIVALS_BOTS)]
        return cls(*texts) if _DAY in headers or _RIVALS_MOVES in headers else None

    def headers(self) -> dict[str, str]:
        return {
            _DAY: self.day,
            _RIVAL: self.rival,
            _RIVALS_MOVES: self.rivals_moves,
            _RIVALS_BOTS: self.rivals_bots,
        }

    def is_of(self, began: str) -> bool:
        """Whether it is the daily of that day, or of one beside it, as a friend abroad may send."""
        try:
            return abs((parse_day(self.day) - parse_day(began)).days) <= 1
        except SpadesError:
            return False


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise SpadesError("a date is written as in 2027-01-31") from None


def deal_of_day(text: str) -> int:
    """A day's deal number is its date, as in 20270131. That is forever, like any deal."""
    day = parse_day(text)
    return day.year * 10_000 + day.month * 100 + day.day
