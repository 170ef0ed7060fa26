"""A hand tried again from one of its moves. It remembers how the hand first went."""

from collections.abc import Mapping
from dataclasses import dataclass

from spades.errors import SpadesError
from spades.match import Match, ScoredHand
from spades.table.kinds.replay import BEGAN, Replay

_FIRST_TRY = "First try"


@dataclass(frozen=True)
class SecondTry(Replay):
    first_moves: tuple[str, ...] = ()

    caption = "Second try"

    @classmethod
    def read(cls, headers: Mapping[str, str]) -> "SecondTry | None":
        moves = tuple(headers.get(_FIRST_TRY, "").split())
        return cls(headers.get(BEGAN, ""), moves) if moves else None

    def headers(self) -> dict[str, str]:
        return super().headers() | {_FIRST_TRY: " ".join(self.first_moves)}

    def first_try(self, match: Match) -> ScoredHand | None:
        match = match.restart()
        try:
            for move in self.first_moves:
                match = match.play(move)
        except SpadesError:
            return None
        return match.history[0] if match.history else None
