"""An ordinary match, and all the ways in which another kind can differ from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from spades.match import Match, ScoredHand


@dataclass(frozen=True)
class Kind:
    tag: ClassVar[str] = ""
    """Shown in History."""
    caption: ClassVar[str] = ""
    """Shown on the felt, with a way back to the match that was replayed."""
    has_whole_par: ClassVar[bool] = False
    """Whether Expert plays the whole match too, to set a score to beat."""
    length: ClassVar[int] = 0
    """The hands after which it stops, if it does not go on to the target."""

    @classmethod
    def read(cls, headers: Mapping[str, str]) -> "Kind | None":
        """The kind that these headers tell of, if it is this one."""
        return cls()

    def headers(self) -> dict[str, str]:
        return {}

    def beginning(self, match: Match) -> Match:
        """Where a replay of the whole match starts."""
        return match.restart()

    def first_try(self, match: Match) -> ScoredHand | None:
        """An earlier playing of the first hand, to compare this one with."""
        return None
