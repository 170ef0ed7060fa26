"""The ways that the unseen cards could lie, each as likely as the product of its cards' weights."""

from collections.abc import Iterator, Sequence
from itertools import count, product
from math import prod
from random import Random

from spades.analysis.knowledge import Knowledge
from spades.cards import Suit
from spades.errors import SpadesError

Layout = bytes
"""The holder of each of `Layouts.cards`."""
Weights = Sequence[Sequence[float]]
"""By card of `Layouts.cards`, then by holder."""

_GOLDEN_STEP = 0.6180339887498949  # Its multiples spread out most evenly.
_EVENLY_SPREAD = 8  # The first cards are dealt by those multiples, and the rest at random.


def even_weights(known: Knowledge) -> list[list[float]]:
    holders = range(len(known.room))
    return [[float(known.may_hold(each, card)) for each in holders] for card in known.cards[::-1]]


class Layouts:
    """Deals the cards one by one, knowing the weight of all the ways to deal those that remain.

    What remains depends only on each holder's room. That is kept as one number, with a digit for
    each holder.
    """

    def __init__(self, known: Knowledge, weights: Weights | None = None) -> None:
        self.cards = known.cards[::-1]
        """The best spade first."""
        self._known, self._weights = known, weights or even_weights(known)
        self._holders = [holder for holder, room in enumerate(known.room) if room]
        self._strides, size = [], 1
        for holder in self._holders:
            self._strides.append(size)
            size *= known.room[holder] + 1
        self._full, self._ways = size - 1, self._count_ways()
        self._choices: dict[int, list[tuple[float, int, int]]] = {}
        self.total = self._ways[-1] if self._ways else 0.0
        """The weight of every layout together. With even weights, it is their number."""
        if not self.total:
            raise SpadesError("no deal fits this position")

    def _count_ways(self) -> list[float]:
        known, weights, last = self._known, self._weights, len(self.cards)
        side_cards = last - len(known.in_suit(Suit.SPADES))
        steps = list(zip(self._holders, self._strides, strict=True))[::-1]
        rooms = product(*(range(known.room[holder] + 1) for holder, _ in steps))
        ways: list[float] = []
        for index, room in enumerate(rooms):
            left = sum(room)
            total = 0.0 if left else 1.0
            for (holder, stride), space in zip(steps, room, strict=False):
                if space:
                    total += weights[last - left][holder] * ways[index - stride]
            if left == side_cards:  # The spades have just been dealt.
                for (holder, _), space in zip(steps, room, strict=True):
                    dealt = known.room[holder] - space
                    total *= known.spades.get(holder, dealt) == dealt
            ways.append(total)
        return ways

    def _next_card(self, at: int, room: int) -> list[tuple[float, int, int]]:
        """Who may get the card at that place: the chance of it, the holder, and the room after."""
        if room not in self._choices:
            choices = self._choices[room] = []
            for holder, stride in zip(self._holders, self._strides, strict=True):
                has_space = room // stride % (self._known.room[holder] + 1)
                if has_space and (ways := self._weights[at][holder] * self._ways[room - stride]):
                    choices.append((ways / self._ways[room], holder, room - stride))
        return self._choices[room]

    def every(self) -> list[tuple[Layout, float]]:
        """Each layout with its chance. There are few only in the last tricks."""
        partial = [(b"", 1.0, self._full)]
        for at in range(len(self.cards)):
            partial = [
                (layout + bytes([holder]), chance * share, after)
                for layout, chance, room in partial
                for share, holder, after in self._next_card(at, room)
            ]
        return [(layout, chance) for layout, chance, _ in partial]

    def chance_of(self, layout: Layout) -> float:
        """For one that the rules allow."""
        pairs = zip(self._weights, layout, strict=True)
        return prod(weights[holder] for weights, holder in pairs) / self.total

    def sample(self, seed: int) -> Iterator[Layout]:
        """Endless layouts, each as often as it is likely, and the same ones on every platform."""
        random, known_choices = Random(seed).random, self._choices.get
        start = random()
        for step in count():
            holders, room, even = [], self._full, (start + step * _GOLDEN_STEP) % 1
            for at in range(len(self.cards)):
                luck = even if at < _EVENLY_SPREAD else random()
                for choice in known_choices(room) or self._next_card(at, room):
                    if luck < choice[0]:
                        break
                    luck -= choice[0]
                share, holder, room = choice
                holders.append(holder)
                even = luck / share
            yield bytes(holders)

    def chances(self) -> list[list[float]]:
        """By card, then by holder: the chance that it lies there."""
        table, reached = [], {self._full: 1.0}
        for at in range(len(self.cards)):
            row, following = [0.0] * len(self._known.room), dict[int, float]()
            for room, chance in reached.items():
                for share, holder, after in self._next_card(at, room):
                    row[holder] += chance * share
                    following[after] = following.get(after, 0.0) + chance * share
            table.append(row)
            reached = following
        return table
