"""A network with one hidden layer, which scores a thing in under a microsecond.

A row of weights is one big integer, 16 bits to a lane, and an input is a sum of rows. The first
half of the rectified lanes count for the thing, and the second half against it.
"""

import struct
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from spades.analysis.weights import Matrix, decode

WIDTH = 128
LANE_SUM = 0xFFFF
"""A number modulo this is the sum of its lanes, as casting out nines is of its digits."""
ZERO_SCORE = 0x8000

_LANES = struct.Struct(f"<{WIDTH}h")
_SIGNS = int.from_bytes(b"\0\x80" * WIDTH, "little")
_COMPLEMENTS = int.from_bytes(b"\0\0" * (WIDTH // 2) + b"\xff\x7f" * (WIDTH // 2), "little")
# One more lane makes up for what complementing adds, and moves a score of 0 to ZERO_SCORE.
_AGAINST = _COMPLEMENTS + ((ZERO_SCORE - _COMPLEMENTS) % LANE_SUM << 16 * WIDTH)


class Rows:
    def __init__(self, matrix: Matrix) -> None:
        lanes = (int.from_bytes(_LANES.pack(*row), "little") for row in matrix)
        self._rows = [(row ^ _SIGNS) - _SIGNS for row in lanes]

    def total(self, indices: Iterable[int]) -> int:
        return sum(map(self._rows.__getitem__, indices))


class SmallNetwork:
    """`inputs` describe a situation, and `traits` one thing in it."""

    def __init__(self, weights: bytes) -> None:
        self.inputs, self.traits = map(Rows, decode(weights))


EMPTY = _SIGNS
"""What every sum to be scored starts from. It sets a lane's top bit unless the lane is negative."""


def score(total: int) -> int:
    """ZERO_SCORE plus the logit, which has `weights.FRACTION_BITS` after the point."""
    positive = total & _SIGNS
    return (total & positive - (positive >> 15) ^ _AGAINST) % LANE_SUM


@cache
def shipped(name: str) -> SmallNetwork:
    """A network in the wheel, read on first use."""
    return SmallNetwork(files("spades.analysis").joinpath(name).read_bytes())
