"""The networks' layers, tuned for one CPU core.

Summing a few rows in Numba is several times faster than a dense product with one-hot inputs.
"""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from spades.training.jit import vectorised
from spades.training.matmul import narrowed, narrowed_batch, product
from spades.training.observe import Indices, Observations

Floats = NDArray[np.float32]
ILLEGAL = -1e4  # The logit of a move that isn't on offer.


def sum_rows(weights: Tensor, indices: Indices, counts: Indices) -> Tensor:
    """For each sample, the sum of the rows of `weights` that it lists."""
    summed: Tensor = _SumRows.apply(weights, indices, counts)  # type: ignore[no-untyped-call]
    return summed


class Dense(torch.nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        output: Tensor = _Dense.apply(input, self.weight, self.bias)  # type: ignore[no-untyped-call]
        return output


def score_moves(weights: Tensor, context: Tensor, seen: Observations) -> Tensor:
    """Each move's logit: `gate · relu(shift + its traits' rows)`, with context = [shift, gate]."""
    logits: Tensor = _ScoreMoves.apply(weights, context, seen)  # type: ignore[no-untyped-call]
    return logits


@vectorised
def _gather(weights: Floats, rows: Indices, count: int, total: Floats) -> None:
    # Four rows a pass, to load and store `total` a quarter as often.
    for at in range(0, count - 3, 4):
        a, b, c, d = rows[at], rows[at + 1], rows[at + 2], rows[at + 3]
        for unit in range(len(total)):
            total[unit] += weights[a, unit] + weights[b, unit] + weights[c, unit] + weights[d, unit]
    for at in range(count - count % 4, count):
        a = rows[at]
        for unit in range(len(total)):
            total[unit] += weights[a, unit]


@vectorised
def _scatter(gradient: Floats, rows: Indices, count: int, slope: Floats) -> None:
    for at in range(count):
        row = rows[at]
        for unit in range(len(slope)):
            gradient[row, unit] += slope[unit]


@vectorised
def _sum_forward(weights: Floats, indices: Indices, counts: Indices) -> Floats:
    sums = np.zeros((len(counts), weights.shape[1]), np.float32)
    for sample in range(len(counts)):
        _gather(weights, indices[sample], counts[sample], sums[sample])
    return sums


@vectorised
def _sum_backward(gradient: Floats, indices: Indices, counts: Indices, slopes: Floats) -> None:
    for sample in range(len(counts)):
        _scatter(gradient, indices[sample], counts[sample], slopes[sample])


@vectorised
def _score_forward(weights: Floats, context: Floats, seen: Observations) -> tuple[Floats, Floats]:
    traits, trait_count, move_count = seen.traits, seen.trait_count, seen.move_count
    width = weights.shape[1]
    logits = np.full(seen.moves.shape, ILLEGAL, np.float32)
    hidden, row = np.empty((move_count.sum(), width), np.float32), 0
    for sample in range(len(context)):
        gate = context[sample, width:]
        for move in range(move_count[sample]):
            units, logit = hidden[row], np.float32(0)
            for unit in range(width):
                units[unit] = context[sample, unit]
            _gather(weights, traits[sample, move], trait_count[sample, move], units)
            for unit in range(width):
                units[unit] = max(units[unit], np.float32(0))
                logit += units[unit] * gate[unit]
            logits[sample, move] = logit
            row += 1
    return logits, hidden


@vectorised
def _score_backward(
    gradient: Floats, context: Floats, seen: Observations, hidden: Floats, slopes: Floats
) -> Floats:
    traits, trait_count, move_count = seen.traits, seen.trait_count, seen.move_count
    width, row = gradient.shape[1], 0
    by_context, by_unit = np.zeros_like(context), np.empty(width, np.float32)
    for sample in range(len(context)):
        gate = context[sample, width:]
        by_shift, by_gate = by_context[sample, :width], by_context[sample, width:]
        for move in range(move_count[sample]):
            units, slope = hidden[row], slopes[sample, move]
            for unit in range(width):
                by_unit[unit] = slope * gate[unit] * np.float32(units[unit] > 0)
            for unit in range(width):
                by_shift[unit] += by_unit[unit]
                by_gate[unit] += slope * units[unit]
            _scatter(gradient, traits[sample, move], trait_count[sample, move], by_unit)
            row += 1
    return by_context


class _Dense(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weights: Tensor, bias: Tensor) -> Tensor:
        ctx.kept = rows, matrix = narrowed_batch(inputs), narrowed(weights)
        return product(rows, matrix.T)[: len(inputs)] + bias

    @staticmethod
    def backward(ctx: Any, slopes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        (rows, matrix), by_output = ctx.kept, narrowed_batch(slopes)
        by_input = product(by_output, matrix)[: len(slopes)]
        return by_input, product(by_output.T, rows), slopes.sum(0)


class _SumRows(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, weights: Tensor, indices: Indices, counts: Indices) -> Tensor:
        ctx.kept = weights.shape, indices, counts
        return torch.from_numpy(_sum_forward(weights.detach().numpy(), indices, counts))

    @staticmethod
    def backward(ctx: Any, slopes: Tensor) -> tuple[Tensor, None, None]:
        shape, indices, counts = ctx.kept
        gradient = torch.zeros(shape)
        _sum_backward(gradient.numpy(), indices, counts, slopes.contiguous().numpy())
        return gradient, None, None


class _ScoreMoves(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, weights: Tensor, context: Tensor, seen: Observations) -> Tensor:
        values = context.detach().numpy()
        logits, hidden = _score_forward(weights.detach().numpy(), values, seen)
        ctx.kept = weights.shape, values, seen, hidden
        return torch.from_numpy(logits)

    @staticmethod
    def backward(ctx: Any, slopes: Tensor) -> tuple[Tensor, Tensor, None]:
        shape, context, seen, hidden = ctx.kept
        gradient = torch.zeros(shape)
        by_logit = slopes.contiguous().numpy()
        by_context = _score_backward(gradient.numpy(), context, seen, hidden, by_logit)
        return gradient, torch.from_numpy(by_context), None
