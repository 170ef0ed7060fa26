"""Rounds trained networks to the whole numbers of their files, and reads those back."""

import torch
from torch import Tensor

from spades.analysis.policy import features
from spades.analysis.weights import FRACTION_BITS, decode, encode
from spades.training.layers import Dense
from spades.training.networks import Critic, Policy, Small


def to_file(*matrices: Tensor) -> bytes:
    return encode(
        [(each.detach() * (1 << FRACTION_BITS)).round().long().tolist() for each in matrices]
    )


def from_file(weights: bytes) -> list[Tensor]:
    return [torch.tensor(rows) / (1 << FRACTION_BITS) for rows in decode(weights)]


def quantise(network: Policy | Critic) -> bytes:
    """The contents of a weights file."""
    dense = (torch.cat([layer.weight.T, layer.bias[None]]) for layer in _dense_layers(network))
    return to_file(*_row_blocks(network), *dense)


def restore(weights: bytes) -> Policy:
    """The policy that a weights file holds. Inputs and traits added since then weigh nothing."""
    _, traits, *trunk = matrices = from_file(weights)
    policy = Policy((*(len(matrix) - 1 for matrix in trunk), traits.shape[1]))
    _fill(policy, matrices)
    return policy


def restore_critic(weights: bytes) -> Critic:
    matrices = from_file(weights)
    critic = Critic(tuple(len(matrix) - 1 for matrix in matrices[2:]))
    _fill(critic, matrices)
    return critic


def restore_small(weights: bytes, inputs: int, traits: int) -> Small:
    network = Small(inputs, traits)
    for rows, known in zip(network.parameters(), from_file(weights), strict=True):
        rows.data.zero_()[: len(known)] = known
    return network


def _fill(network: Policy | Critic, matrices: list[Tensor]) -> None:
    for rows, known in zip(_row_blocks(network), matrices, strict=False):
        rows.zero_()[: len(known)] = known
    for layer, matrix in zip(_dense_layers(network), matrices[2:], strict=True):
        layer.weight.data, layer.bias.data = matrix[:-1].T.contiguous(), matrix[-1]


def _row_blocks(network: Policy | Critic) -> tuple[Tensor, Tensor]:
    """Two matrices of one-hot inputs, either of which may grow."""
    inputs = network.inputs.data
    if isinstance(network, Policy):
        return inputs, network.traits.data
    return inputs[: features.INPUTS], inputs[features.INPUTS :]


def _dense_layers(network: Policy | Critic) -> list[Dense]:
    return [layer for layer in network.trunk if isinstance(layer, Dense)]
