"""The bots: a View goes in, and a move with its reason comes out."""

from spades.bots.decision import Bot, Decision
from spades.bots.expert import expert
from spades.bots.standard import standard

LEVELS: dict[str, Bot] = {"standard": standard, "expert": expert}
VERSIONS = {"standard": 2, "expert": 3}
"""Each level's version, which rises whenever its moves change. Records name it."""

__all__ = ["LEVELS", "VERSIONS", "Bot", "Decision", "expert", "standard"]
