"""Par, kept with a match so that the statistics need not play every hand again."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_ENTRY = re.compile(r"(\d{1,19})=(-?\d{1,9})")  # One that it missed would be owed for ever.


@dataclass(frozen=True, slots=True)
class Pars:
    """Written as `Par: expert bot 2; 1=71 2=-40`."""

    maker: str = ""
    """The version of Expert that played the hands."""
    hands: tuple[tuple[int, int], ...] = ()
    """Each hand's number, with Expert's points."""
    whole_match: str = ""
    """Expert's result in words, for a kind of match that has one."""

    @staticmethod
    def read(headers: Mapping[str, str]) -> "Pars":
        text = headers.get("Par", "")
        hands = tuple((int(hand), int(points)) for hand, points in _ENTRY.findall(text))
        return Pars(text.partition(";")[0], hands, headers.get("Daily par", ""))

    def headers(self) -> dict[str, str]:
        entries = (f"{hand}={points}" for hand, points in self.hands)
        by_hand = " ".join((f"{self.maker};", *entries)) if self.maker else ""
        return {"Par": by_hand, "Daily par": self.whole_match}
