"""Runs the policy network in whole numbers, so that every platform gets the same answer.

Each row of weights is packed into one big integer, 32 bits to a lane. Adding or scaling a row is
then a single operation in C, some thirty times faster than a loop over a list.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from operator import mul

from spades.analysis.policy.features import move_traits, position_inputs
from spades.analysis.position import Position
from spades.analysis.weights import FRACTION_BITS, Matrix, decode

WEIGHTS_FILE = "weights.bin"
LOGIT_UNIT = 1 << 2 * FRACTION_BITS


class PackedMatrix:
    def __init__(self, matrix: Matrix) -> None:
        self.width = len(matrix[0])
        self._lanes = struct.Struct(f"<{self.width}i")
        self._sign_bits = int.from_bytes(b"\0\0\0\x80" * self.width, "little")
        self.rows = [self.pack(row) for row in matrix]

    def pack(self, values: Sequence[int]) -> int:
        """The sum of `value * 2^(32 * lane)`, so that negative lanes add up correctly."""
        unsigned = int.from_bytes(self._lanes.pack(*values), "little")
        return (unsigned ^ self._sign_bits) - self._sign_bits

    def unpack(self, packed: int) -> tuple[int, ...]:
        unsigned = (packed + self._sign_bits) ^ self._sign_bits
        return self._lanes.unpack(unsigned.to_bytes(self._lanes.size, "little"))

    def rectified_sum(self, rows: Iterable[int], start: int = 0) -> list[int]:
        total = sum(map(self.rows.__getitem__, rows), start)
        return [value if value > 0 else 0 for value in self.unpack(total)]

    def apply(self, inputs: Sequence[int]) -> list[int]:
        """A dense layer. The matrix has a row for each input, and then the biases."""
        total = self.rows[-1] << FRACTION_BITS
        for value, row in zip(inputs, self.rows, strict=False):
            if value > 0:  # Skipping the rest is the previous layer's ReLU.
                total += value * row
        return [value >> FRACTION_BITS for value in self.unpack(total)]


class Network:
    def __init__(self, weights: bytes) -> None:
        self._inputs, self._traits, *self._trunk = map(PackedMatrix, decode(weights))

    def logits(self, position: Position, moves: Sequence[int]) -> list[int]:
        """How much the network likes each move, in LOGIT_UNITs of log-probability."""
        return self.scores(position, moves, self.context(position), head=0)

    def context(self, position: Position) -> list[int]:
        context = self._inputs.rectified_sum(position_inputs(position))
        for layer in self._trunk:
            context = layer.apply(context)
        return context

    def scores(
        self, position: Position, moves: Sequence[int], context: list[int], head: int
    ) -> list[int]:
        """Each head has a shift and then a gate in the context. Expert has one head."""
        traits, width = self._traits, self._traits.width
        own = context[2 * head * width :]
        shift, gate = traits.pack(own[:width]), own[width : 2 * width]
        return [
            sum(map(mul, traits.rectified_sum(move_traits(position, move), shift), gate))
            for move in moves
        ]


@cache
def shipped_network() -> Network:
    """The network in the wheel, read on first use."""
    return Network(files("spades.analysis.policy").joinpath(WEIGHTS_FILE).read_bytes())
