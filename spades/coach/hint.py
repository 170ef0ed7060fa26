"""The move that the coach would make, and why."""

from typing import NamedTuple

from spades.analysis.slices import Sliced, finish
from spades.bots.expert import deliberate
from spades.coach.chances import chances
from spades.coach.reasons import explain
from spades.moves import NIL, Move
from spades.view import View


class Hint(NamedTuple):
    move: Move
    reason: str
    tricks: list[float] | None = None
    """For a bid, the chance of each number of tricks, from none up."""
    nil_chance: float | None = None


def hint(view: View) -> Hint:
    return finish(hinting(view))


def hinting(view: View) -> Sliced[Hint]:
    move = (yield from deliberate(view)).move
    if view.phase != "bid":
        return Hint(move, explain(view, move))
    tricks, nil_chance = chances(view)
    may_bid_nil = view.rules.nil_value and NIL in view.legal_moves
    return Hint(move, explain(view, move), tricks, nil_chance if may_bid_nil else None)
