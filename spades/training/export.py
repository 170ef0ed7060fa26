"""Rounds a trained policy to the whole numbers that ship in the wheel."""

import torch
from torch import Tensor

from spades.analysis.weights import FRACTION_BITS, Matrix, decode, encode
from spades.training.layers import Dense
from spades.training.networks import Policy


def quantise(policy: Policy) -> bytes:
    """The contents of a weights file."""
    dense = _dense_layers(policy)
    with_biases = [torch.cat([layer.weight.T, layer.bias[None]]) for layer in dense]
    return encode([_whole(matrix) for matrix in (policy.inputs, policy.traits, *with_biases)])


def _whole(matrix: Tensor) -> Matrix:
    rows: Matrix = (matrix.detach() * (1 << FRACTION_BITS)).round().long().tolist()
    return rows


def restore(weights: bytes) -> Policy:
    """The policy that a weights file holds. Inputs and traits added since then weigh nothing."""
    inputs, traits, *trunk = (torch.tensor(rows) / (1 << FRACTION_BITS) for rows in decode(weights))
    policy = Policy((*(len(matrix) - 1 for matrix in trunk), traits.shape[1]))
    for rows, known in ((policy.inputs.data, inputs), (policy.traits.data, traits)):
        rows.zero_()[: len(known)] = known
    for layer, matrix in zip(_dense_layers(policy), trunk, strict=True):
        layer.weight.data, layer.bias.data = matrix[:-1].T.contiguous(), matrix[-1]
    return policy


def _dense_layers(policy: Policy) -> list[Dense]:
    return [layer for layer in policy.trunk if isinstance(layer, Dense)]
