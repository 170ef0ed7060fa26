"""Whether a reason is true, on the real cards and on others that the listener can't rule out."""

import re
from itertools import chain, islice
from random import Random
from typing import Any

from spades import Card, Match
from tools.truth.facts import ESTIMATES, FACTS, POSSIBILITIES, Said
from tools.truth.world import World

OTHER_WORLDS, WORLDS_SEARCHED = 6, 400
_RANKS = re.compile(
    r"\b(?:two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace|joker)\b"
)


class Checker:
    def __init__(self, match: Match, move: Any, *, is_public: bool = False) -> None:
        """A public reason is heard by someone who can't see the mover's hand either."""
        real, keep = World.of(match), move if is_public and isinstance(move, Card) else None
        self._move, self._others = move, real.others(Random(0), keep, own_too=is_public)
        self._worlds = [real, *islice(self._others, OTHER_WORLDS)]

    def objection(self, reason: Any, text: str) -> str:
        """What is wrong with it, or nothing."""
        kind, moves, seats, numbers = reason
        said, real = Said(moves, seats, numbers, self._move), self._worlds[0]
        if kind in ESTIMATES and not set(moves) <= set(real.legal):
            return "it is about a move that is not legal"
        for at, world in enumerate(self._worlds):
            if not (FACTS | ESTIMATES)[kind](world, said):
                return "it gives a hidden card away" if at else "it is false"
        worlds = chain(self._worlds, islice(self._others, WORLDS_SEARCHED))
        if kind in POSSIBILITIES and not any(POSSIBILITIES[kind](each, said) for each in worlds):
            return "it can't happen"
        names = " ".join(move.name for move in moves if isinstance(move, Card))
        if not set(_RANKS.findall(text)) <= set(names.split()):
            return "it names another card"
        if "partner" in text.lower() and not real.board.rules.has_partners:
            return "there is no partner"
        return "" if re.fullmatch(r"[A-Z][^{}]+\.", text) else "it is not a sentence"
