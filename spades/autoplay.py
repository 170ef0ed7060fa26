"""Letting bots play a match."""

from collections.abc import Callable, Sequence
from typing import Protocol, runtime_checkable

from spades.errors import SpadesError
from spades.match import Match
from spades.moves import Move
from spades.view import View


@runtime_checkable
class _HasMove(Protocol):
    @property
    def move(self) -> Move: ...


def play_out(
    match: Match, bots: Sequence[Callable[[View], Move | _HasMove]], *, hands: int = 100
) -> Match:
    """The match once `bots`, clockwise from North, have played it to its end.

    A bot returns a move or a `Decision`. Poor bots may never reach the target, so play also
    stops after `hands` more hands are scored.
    """
    if len(bots) != match.rules.seats:
        raise SpadesError(f"the table seats {match.rules.seats} bots, not {len(bots)}")
    stop = len(match.history) + hands
    while match.turn is not None and len(match.history) < stop:
        choice = bots[match.turn](match.view())
        match = match.play(choice.move if isinstance(choice, _HasMove) else choice)
    return match
