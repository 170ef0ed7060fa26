"""Where the unseen cards probably lie, going by the bids and by what a Nil has thrown."""

from bisect import bisect
from itertools import accumulate
from math import prod

from spades.analysis.bits import RANKS, TRUMPS, Masks, codes_for, sure_trumps
from spades.analysis.layouts import Layout, Layouts
from spades.analysis.position import (
    DISCARDED,
    LEFT,
    PARTNER,
    RIGHT,
    Position,
    nil_alive,
    position_of,
)
from spades.analysis.valuation import Holding, weights_for
from spades.view import View

_OTHERS = (LEFT, PARTNER, RIGHT)
_WEIGHED = 400
_LEAST_FIT = 0.01  # People bid oddly, so no bid rules a layout out.
_USUAL_SPARE = 0.3  # Tricks that a hand is worth beyond its bid.
_KEPT_BACK = 0.15  # The fit of each card that a Nil would have thrown before its last discard.


def likely_layouts(view: View, count: int) -> list[Layout]:
    """An even sample by likelihood, so one may come more than once. Nothing is random."""
    position, codes = position_of(view), codes_for(view.rules)
    played = [
        codes.mask(card for by, card in view.board.plays if by == (view.seat + seat) % 4)
        for seat in _OTHERS
    ]
    layouts = Layouts(position).spread(_WEIGHED)
    fits = (
        prod(_fit(position, *each) for each in zip(_OTHERS, layout, played, strict=True))
        for layout in layouts
    )
    totals = list(accumulate(fits))
    return [layouts[bisect(totals, (at + 0.5) / count * totals[-1])] for at in range(count)]


def _fit(position: Position, seat: int, held: int, played: int) -> float:
    fit = _LEAST_FIT + _fit_to_bid(position, seat, _by_suit(held | played))
    if nil_alive(position, seat):
        lasts = position.last_played[4 * seat : 4 * seat + 4]
        for kept, last in zip(_by_suit(held), lasts, strict=True):
            if last // RANKS == DISCARDED:
                fit *= _KEPT_BACK ** (kept >> last % RANKS).bit_count()
    return fit


def _fit_to_bid(position: Position, seat: int, dealt: Masks) -> float:
    weights, holding = weights_for(position.standing.rules), Holding(dealt, position.deck, [])
    if position.bids[seat] < 0 or position.stakes[seat] > 1:
        return 1.0
    if position.stakes[seat] and sure_trumps(dealt[TRUMPS], position.deck[TRUMPS] & ~dealt[TRUMPS]):
        return 0.0  # The weights know nothing of such hands, since no bot bids Nil on one.
    if position.stakes[seat]:
        return min(2 * weights.nil_chance(holding), 1.0) ** 3
    return 1 / (
        1 + 2 * (weights.expected_tricks(holding) - position.bids[seat] - _USUAL_SPARE) ** 4
    )


def _by_suit(cards: int) -> Masks:
    full = (1 << RANKS) - 1
    return cards & full, cards >> RANKS & full, cards >> 2 * RANKS & full, cards >> 3 * RANKS
