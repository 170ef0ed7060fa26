"""The networks in PyTorch. All ship but the critic, which sees all four hands and only trains."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from spades.analysis.policy import features
from spades.analysis.small_network import WIDTH
from spades.training.layers import Dense, score_moves, sum_rows
from spades.training.observe import CRITIC_INPUTS, Observations


def _rows(count: int, width: int, spread: float) -> nn.Parameter:
    return nn.Parameter(torch.randn(count, width) * spread)


def _stack(*widths: int) -> nn.Sequential:
    layers = ((nn.ReLU(inplace=True), Dense(*shape)) for shape in pairwise(widths))
    return nn.Sequential(*(layer for pair in layers for layer in pair))


class Policy(nn.Module):
    """A trunk reads the position once; a small head then scores each move from its traits."""

    def __init__(self, widths: tuple[int, ...]) -> None:
        super().__init__()
        *trunk, head = self.widths = widths
        self.inputs = _rows(features.INPUTS, trunk[0], 0.05)
        self.traits = _rows(features.TRAITS, head, 0.1)
        self.trunk = _stack(*trunk, 2 * head)

    def forward(self, seen: Observations) -> Tensor:
        """The log of each candidate move's probability."""
        context = self.trunk(sum_rows(self.inputs, seen.inputs, seen.input_count))
        return score_moves(self.traits, context, seen).log_softmax(1)


class Critic(nn.Module):
    def __init__(self, widths: tuple[int, ...]) -> None:
        super().__init__()
        self.widths = widths
        self.inputs = _rows(CRITIC_INPUTS, widths[0], 0.04)
        self.trunk = _stack(*widths, 1)

    def forward(self, seen: Observations) -> Tensor:
        """The reward that the mover's side can expect."""
        values: Tensor = self.trunk(sum_rows(self.inputs, seen.inputs, seen.critic_count))
        return values[:, 0]


class Small(nn.Module):
    """What `spades.analysis.small_network` runs."""

    def __init__(self, inputs: int, traits: int) -> None:
        super().__init__()
        self.inputs, self.traits = _rows(inputs, WIDTH, 0.02), _rows(traits, WIDTH, 0.02)

    def forward(self, seen: Observations) -> Tensor:
        """Each thing's logit."""
        shift = sum_rows(self.inputs, seen.inputs, seen.input_count)
        gate = torch.tensor([1.0, -1.0]).repeat_interleave(WIDTH // 2).expand_as(shift)
        return score_moves(self.traits, torch.cat([shift, gate], 1), seen)
