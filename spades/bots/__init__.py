"""The bots: a View goes in, and a move with its reason comes out."""

from spades.bots.decision import Bot, Decision
from spades.bots.expert import expert
from spades.bots.novice import beginner, casual
from spades.bots.standard import standard

LEVELS: dict[str, Bot] = {
    "standard": standard,
    "expert": expert,
    "beginner": beginner,
    "casual": casual,
}
VERSIONS = {"standard": 2, "expert": 3, "beginner": 1, "casual": 1}
"""Each level's version, which rises whenever its moves change. Records name it."""

__all__ = ["LEVELS", "VERSIONS", "Bot", "Decision", "beginner", "casual", "expert", "standard"]
