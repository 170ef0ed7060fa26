"""How a hand is likely to go, before it is bid."""

from typing import NamedTuple

from spades.analysis.report import report
from spades.analysis.search import Search
from spades.analysis.stakes import tricks_of
from spades.moves import NIL, Move
from spades.slices import Sliced

NUMBER_TRIALS, NIL_TRIALS = 100, 100
HOPELESS_TRIALS = 40  # A Nil that fails this many times running is tried no more.


class Chances(NamedTuple):
    tricks: tuple[float, ...]
    """Of taking none, one, two and so on, after a sound ordinary bid. Empty if Nil is forced.
    In team bidding, they are the side's."""
    nil: float | None
    """None if the seat may not bid it."""


def estimating(search: Search) -> Sliced[Chances]:
    """From a new search of a bid, so that a hint and a review give the same figures."""
    view, tricks, nil = search.view, tuple[float, ...](), None
    may_bid_nil = view.rules.nil_value and NIL in view.legal_moves
    numbers = [bid for bid in search.ranked() if not (may_bid_nil and bid == NIL)]
    if numbers:
        yield from search.reach(numbers[0], NUMBER_TRIALS)
        tricks = report(search, numbers[0]).tricks
        if view.rules.has_talk:
            tricks = _sides_tricks(search, numbers[0])
    if may_bid_nil:
        yield from search.reach(NIL, HOPELESS_TRIALS)
        if report(search, NIL).nils[view.seat]:
            yield from search.reach(NIL, NIL_TRIALS)
        nil = report(search, NIL).nils[view.seat]
    return Chances(tricks, nil)


def _sides_tricks(search: Search, bid: Move) -> tuple[float, ...]:
    view = search.view
    seats = view.rules.seats_of(view.side)
    taken = [sum(tricks_of(ending.won, seat) for seat in seats) for ending in search.endings[bid]]
    return tuple(taken.count(tricks) / len(taken) for tricks in range(view.rules.tricks + 1))
