"""The bots: a View goes in, and a move with its reason comes out."""

from spades.bots.decision import Bot, Decision
from spades.bots.standard import standard

LEVELS: dict[str, Bot] = {"standard": standard}

__all__ = ["LEVELS", "Bot", "Decision", "standard"]
