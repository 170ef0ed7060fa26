"""The bots: a View goes in, and a move with its reason comes out."""

from spades.bots.decision import Bot, Decision
from spades.bots.expert import expert
from spades.bots.standard import standard
from spades.rules import Rules
from spades.rules.options import Game

LEVELS: dict[str, Bot] = {"standard": standard, "expert": expert}
VERSIONS = {"standard": 1, "expert": 2}
"""Each level's version, which rises whenever its moves change. Records name it."""

_EXPERT_UNPROVEN = (Game.TWO,)


def levels_at(rules: Rules) -> list[str]:
    """The levels on offer: Expert only where the arena has shown it ahead of Standard."""
    return ["standard"] if rules.game in _EXPERT_UNPROVEN else list(LEVELS)


def level_named(sitter: str) -> str:
    """The last level that a record's header for a seat names. Standard stands in for any other."""
    return next((word for word in sitter.lower().split()[::-1] if word in LEVELS), "standard")


__all__ = ["LEVELS", "VERSIONS", "Bot", "Decision", "expert", "standard"]
