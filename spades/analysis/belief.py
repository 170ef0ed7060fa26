"""Where the unseen cards probably lie, going by the bids and the play."""

from collections.abc import Iterator
from functools import cached_property
from hashlib import sha256
from math import ldexp

from spades.analysis.clues import find_clues
from spades.analysis.knowledge import Knowledge
from spades.analysis.layouts import Layout, Layouts, even_weights
from spades.analysis.small_network import EMPTY, ZERO_SCORE, SmallNetwork, score, shipped
from spades.analysis.weights import FRACTION_BITS
from spades.cards import Card
from spades.deal import Holdings
from spades.errors import SpadesError
from spades.view import View

WEIGHTS_FILE = "belief.bin"
MOST_DOUBLINGS = 4
"""Clues change a card's weight by 16 times at most, so no odd move can rule a layout out."""


class Belief:
    """What one seat should think of the cards that it has not seen.

    Every layout that the rules allow has some chance, and no other has any.
    """

    def __init__(self, view: View) -> None:
        self._view, self._known = view, Knowledge(view)
        self._layouts = likely_layouts(view, self._known)
        self.unseen: tuple[Card, ...] = tuple(self._known.cards)
        """The cards that the seat has not seen, sorted."""

    def chance(self, seat: int, card: Card) -> float:
        """The chance that `seat` holds `card` now."""
        rules = self._view.rules
        if seat not in range(rules.seats):
            raise SpadesError(f"a seat is a number from 0 to {rules.seats - 1}, not {seat!r}")
        if (chances := self._chances.get(card := rules.ranked(card))) is not None:
            return min(chances[seat], 1.0)
        return float(seat == self._view.seat and card in self._view.hand)

    def deals(self) -> Iterator[Holdings]:
        """Endless guesses at the cards that every seat holds, each as often as it is likely."""
        for layout in self._layouts.sample(seed_of(self._view)):
            yield holdings(self._view, self._layouts.cards, layout)[:-1]

    @cached_property
    def _chances(self) -> dict[Card, list[float]]:
        return dict(zip(self._layouts.cards, self._layouts.chances(), strict=True))


def likely_layouts(view: View, known: Knowledge, network: SmallNetwork | None = None) -> Layouts:
    network, weights = network or shipped(WEIGHTS_FILE), even_weights(known)
    rows = dict(zip(known.cards[::-1], weights, strict=True))
    for holder, inputs, cards, traits in find_clues(view, known):
        context = EMPTY + network.inputs.total(inputs)
        for card, own in zip(cards, traits, strict=True):
            rows[card][holder] = _weight(score(context + network.traits.total(own)) - ZERO_SCORE)
    return Layouts(known, weights)


def _weight(doublings: int) -> float:
    """Two to that power, within 0.3%, by arithmetic that is the same on every platform."""
    most = MOST_DOUBLINGS << FRACTION_BITS
    whole, rest = divmod(min(max(doublings, -most), most), 1 << FRACTION_BITS)
    part = rest / (1 << FRACTION_BITS)
    return ldexp(1 + part * (0.6565 + 0.3435 * part), whole)


def holdings(view: View, cards: list[Card], layout: Layout) -> Holdings:
    """Each holder's cards in a layout, sorted. The pile comes last."""
    held: list[list[Card]] = [[] for _ in range(view.rules.seats + 1)]
    held[view.seat] += view.hand
    for card, holder in zip(cards, layout, strict=True):
        held[holder].append(card)
    return tuple(tuple(sorted(own)) for own in held)


def seed_of(view: View) -> int:
    """Sampling is seeded from the view, so that every device gets the same answer."""
    text = " ".join(map(str, (view.seat, *view.hand, view.offer, *view.board.moves)))
    return int.from_bytes(sha256(text.encode()).digest()[:8])
