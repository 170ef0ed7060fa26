"""The daily deal of the first release, which was a whole match. A saved one still opens."""

from collections.abc import Mapping
from dataclasses import dataclass

from spades.table.kinds.kind import Kind


@dataclass(frozen=True)
class WholeDaily(Kind):
    day: str

    tag = "daily"
    has_whole_par = True

    @classmethod
    def read(cls, headers: Mapping[str, str]) -> "WholeDaily | None":
        return cls(headers["Daily"]) if "Daily" in headers else None

    def headers(self) -> dict[str, str]:
        return {"Daily": self.day}
