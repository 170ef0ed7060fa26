"""What a bot is, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass

from spades.errors import SpadesError
from spades.moves import Move
from spades.view import View


@dataclass(frozen=True, slots=True)
class Decision:
    move: Move
    tactic: str = ""
    """The name of the tactic that chose the move."""
    reason: str = ""
    """One sentence that gives away no hidden card, fit to show during the hand."""
    full_reason: str = ""
    """The whole reason, which may name the bot's cards: show it only after the hand."""


Bot = Callable[[View], Decision]
"""A bot is a function of the view of the seat on turn."""


def require_turn(view: View) -> None:
    if not view.legal_moves:
        raise SpadesError("a bot can only be asked for a move when it is its seat's turn")
