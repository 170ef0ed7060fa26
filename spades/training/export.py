"""Rounds a trained policy to the whole numbers that ship in the wheel."""

import torch
from torch import Tensor

from spades.bots.expert.weights import FRACTION_BITS, Matrix, encode
from spades.training.layers import Dense
from spades.training.networks import Policy


def quantise(policy: Policy) -> bytes:
    """The contents of a weights file."""
    dense = [layer for layer in policy.trunk if isinstance(layer, Dense)]
    with_biases = [torch.cat([layer.weight.T, layer.bias[None]]) for layer in dense]
    return encode([_whole(matrix) for matrix in (policy.inputs, policy.traits, *with_biases)])


def _whole(matrix: Tensor) -> Matrix:
    rows: Matrix = (matrix.detach() * (1 << FRACTION_BITS)).round().long().tolist()
    return rows
