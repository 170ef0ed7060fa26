"""The deal of the day, which is the same for everyone."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from spades.errors import SpadesError
from spades.table.kinds.kind import Kind


@dataclass(frozen=True)
class Daily(Kind):
    day: str

    tag = "daily"
    has_whole_par = True

    @classmethod
    def read(cls, headers: Mapping[str, str]) -> "Daily | None":
        return cls(headers["Daily"]) if "Daily" in headers else None

    def headers(self) -> dict[str, str]:
        return {"Daily": self.day}

    @property
    def deal(self) -> int:
        """A day's deal number is its date, as in 20270131. That is forever, like any deal."""
        try:
            day = date.fromisoformat(self.day)
        except ValueError:
            raise SpadesError("a date is written as in 2027-01-31") from None
        return day.year * 10_000 + day.month * 100 + day.day
