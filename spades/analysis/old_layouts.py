"""Ways that the unseen cards could lie, given who has shown void and who still holds how many."""

from spades.analysis.bits import RANKS, Masks
from spades.analysis.position import LEFT, PARTNER, RIGHT, Position, tricks_left

Layout = tuple[int, int, int]
"""The cards of the left-hand opponent, partner and right-hand opponent, a bit for each code."""

_OTHERS = (LEFT, PARTNER, RIGHT)
_GOLDEN_STEP = 0x9E3779B9  # 2^32 over the golden ratio: its multiples spread out most evenly.


def as_one_mask(masks: Masks) -> int:
    return sum(mask << suit * RANKS for suit, mask in enumerate(masks))


class Layouts:
    """Numbers every layout that fits the play, so that any of them is found without the rest."""

    def __init__(self, position: Position) -> None:
        unseen = as_one_mask(position.unseen)
        self._cards = [code for code in reversed(range(4 * RANKS)) if unseen >> code & 1]
        passed = as_one_mask(position.passed)
        self._holders = [
            [
                seat - 1
                for seat in ((PARTNER,) if passed >> code & 1 else _OTHERS)
                if not position.voids[seat] >> code // RANKS & 1
            ]
            for code in self._cards
        ]
        self._room = tuple(tricks_left(position) - (s >= 4 - position.order) for s in _OTHERS)
        self._ways: dict[tuple[int, ...], int] = {(0, 0, 0): 1}
        self.count = self._ways_to_fill(self._room)

    def spread(self, most: int) -> list[Layout]:
        """All of them, or an even sample of `most`. Nothing is random."""
        if self.count <= most:
            return [self._layout(number) for number in range(self.count)]
        shares = (step * _GOLDEN_STEP % 2**32 for step in range(1, most + 1))
        return [self._layout(share * self.count >> 32) for share in shares]

    def _ways_to_fill(self, room: tuple[int, ...]) -> int:
        if room not in self._ways:
            holders = self._holders[-sum(room)]
            self._ways[room] = sum(self._ways_to_fill(_less(room, h)) for h in holders if room[h])
        return self._ways[room]

    def _layout(self, number: int) -> Layout:
        hands, room = [0, 0, 0], self._room
        for code, holders in zip(self._cards, self._holders, strict=True):
            for holder in holders:
                rest = _less(room, holder)
                if number < (ways := self._ways.get(rest, 0)):
                    hands[holder] |= 1 << code
                    room = rest
                    break
                number -= ways
        return hands[0], hands[1], hands[2]


def _less(room: tuple[int, ...], holder: int) -> tuple[int, ...]:
    return room[0] - (holder == 0), room[1] - (holder == 1), room[2] - (holder == 2)
