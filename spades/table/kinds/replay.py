"""A match played again. It may start at a later hand, so it knows where the original began."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from spades.match import Match
from spades.table.kinds.kind import Kind

BEGAN = "Match began"


@dataclass(frozen=True)
class Replay(Kind):
    began: str = ""
    """The original's first hand, scores, bags and sets, unless it began as any deal does."""

    @classmethod
    def read(cls, headers: Mapping[str, str]) -> "Replay | None":
        return cls(headers.get(BEGAN, "")) if "Replay" in headers else None

    @staticmethod
    def of(beginning: Match) -> "Replay":
        if beginning.hand.number == 1 and not any(
            beginning.scores + beginning.bags + beginning.sets
        ):
            return Replay()
        numbers = (beginning.hand.number, *beginning.scores, *beginning.bags, *beginning.sets)
        return Replay(" ".join(map(str, numbers)))

    def headers(self) -> dict[str, str]:
        return {BEGAN: self.began}

    def beginning(self, match: Match) -> Match:
        own = match.restart()
        try:
            number, *standing = map(int, self.began.split())
            return _earlier(own, number, standing)
        except ValueError:
            return own if own.hand.number == 1 else _earlier(own, 1, [0] * 2 * own.rules.sides)


def _earlier(start: Match, number: int, standing: list[int]) -> Match:
    rules, sides = start.rules, start.rules.sides
    match = Match.new(
        start.deal,
        rules,
        dealer=rules.left_of(start.board.dealer, number - start.hand.number),
        scores=standing[:sides],
        bags=standing[sides : 2 * sides],
        sets=standing[2 * sides :] or None,
        hand_number=number,
    )
    return replace(match, set_hands=start.set_hands).restart()
