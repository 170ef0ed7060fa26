"""The move that the coach would make, and why."""

from typing import NamedTuple

from spades.analysis.search import Search
from spades.bots.expert import deliberate
from spades.coach.chances import estimating
from spades.coach.reasons import explain
from spades.moves import Move
from spades.slices import Sliced, finish
from spades.view import View


class Hint(NamedTuple):
    move: Move
    reason: str
    tricks: tuple[float, ...] | None = None
    """For a bid, the chance of each number of tricks, from none up."""
    nil_chance: float | None = None


def hint(view: View) -> Hint:
    return finish(hinting(view))


def hinting(view: View) -> Sliced[Hint]:
    move = (yield from deliberate(view)).move
    if view.phase != "bid":
        return Hint(move, explain(view, move))
    chances = yield from estimating(Search(view))
    return Hint(move, explain(view, move, chances), chances.tricks or None, chances.nil)
