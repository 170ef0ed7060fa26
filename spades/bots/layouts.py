"""Ways that the unseen cards could lie, given who has shown void and who still holds how many."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import combinations

from spades.bots.bits import RANKS, WHOLE_SUIT, Masks
from spades.bots.position import LEFT, PARTNER, RIGHT, Position, tricks_left

Layout = tuple[int, int, int]
"""The cards of the left-hand opponent, partner and right-hand opponent, a bit for each code."""


def as_one_mask(masks: Masks) -> int:
    return sum(mask << suit * RANKS for suit, mask in enumerate(masks))


def all_layouts(position: Position) -> list[Layout]:
    """Every layout that fits the play. There are at most 90 with two tricks left, 1,680 with three."""
    unseen = as_one_mask(position.unseen)
    return [
        (left, partner, right)
        for left in _hands(position, LEFT, unseen)
        for partner in _hands(position, PARTNER, unseen ^ left)
        if not (right := unseen ^ left ^ partner) & ~_may_hold(position, RIGHT)
    ]


def some_layouts(position: Position, most: int) -> list[Layout]:
    """Up to `most` layouts, drawn evenly. The position alone seeds the draw."""
    layouts = all_layouts(position)
    seed = int.from_bytes(sha256(repr(position[:9]).encode()).digest(), "big")
    drawn: list[Layout] = []
    while layouts and len(drawn) < most:
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64  # Knuth's generator.
        drawn.append(layouts.pop((seed >> 32) % len(layouts)))
    return drawn


def _may_hold(position: Position, seat: int) -> int:
    return sum(WHOLE_SUIT << suit * RANKS for suit in range(4) if not position.voids[seat] >> suit & 1)


def _hands(position: Position, seat: int, cards: int) -> Iterator[int]:
    has_played = seat >= 4 - position.order
    cards &= _may_hold(position, seat)
    singles = []
    while cards:
        singles.append(cards & -cards)
        cards &= cards - 1
    return map(sum, combinations(singles, tricks_left(position) - has_played))
