"""SOAP: Adam, run in the eigenbasis of each weight matrix's gradients (Vyas et al., 2024).

PyTorch has no such optimiser. It costs more per step than Adam and needs far fewer hands.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from spades.training.matmul import product

MOMENTUM, SQUARES_DECAY, COVARIANCE_DECAY = 0.9, 0.99, 0.97
MEASURE_EVERY, REFRESH_EVERY = 3, 48


class Soap(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[Tensor], *, widest: int, decay: float) -> None:
        """An axis longer than `widest` is left in its own basis, to save time."""
        super().__init__(parameters, {"lr": 0.0, "widest": widest, "weight_decay": decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weights in group["params"]:
                state = self.state[weights] or self._start(weights, group["widest"])
                direction = _direction(state, weights.grad)
                weights.mul_(1 - group["lr"] * group["weight_decay"])
                weights.sub_(direction, alpha=group["lr"])

    def _start(self, weights: Tensor, widest: int) -> dict[str, Any]:
        axes = [a for a in range(2) if weights.dim() == 2 and 1 < weights.shape[a] <= widest]
        self.state[weights].update(
            steps=0,
            mean=torch.zeros_like(weights),
            squares=torch.zeros_like(weights),
            covariances={axis: torch.eye(weights.shape[axis]) * 1e-12 for axis in axes},
            bases={axis: torch.eye(weights.shape[axis]) for axis in axes},
        )
        state: dict[str, Any] = self.state[weights]
        return state


def _rotate(matrix: Tensor, bases: dict[int, Tensor], *, back: bool = False) -> Tensor:
    for axis, basis in bases.items():
        turn = basis.T if back else basis
        matrix = product(matrix, turn) if axis else product(turn.T, matrix)
    return matrix


def _direction(state: dict[str, Any], gradient: Tensor) -> Tensor:
    steps = state["steps"]
    if steps % MEASURE_EVERY == 0:
        for axis, covariance in state["covariances"].items():
            rows = gradient.T if axis else gradient
            covariance.addmm_(rows, rows.T, beta=COVARIANCE_DECAY, alpha=1 - COVARIANCE_DECAY)
    if steps % REFRESH_EVERY == 0:
        _refresh_bases(state)
    state["steps"] = steps = steps + 1
    rotated = _rotate(gradient, state["bases"])
    state["mean"].lerp_(rotated, 1 - MOMENTUM)
    state["squares"].mul_(SQUARES_DECAY).addcmul_(rotated, rotated, value=1 - SQUARES_DECAY)
    unbias = (1 - SQUARES_DECAY**steps) ** 0.5 / (1 - MOMENTUM**steps)
    step = state["mean"] / state["squares"].sqrt().add_(1e-9)
    return _rotate(step.mul_(unbias), state["bases"], back=True)


def _refresh_bases(state: dict[str, Any]) -> None:
    """One round of power iteration, which keeps each axis near the one that it was."""
    mean = _rotate(state["mean"], state["bases"], back=True)
    for axis, basis in state["bases"].items():
        pushed = state["covariances"][axis] @ basis
        order = (basis * pushed).sum(0).argsort(descending=True)
        state["squares"] = state["squares"].index_select(axis, order)
        floor = basis * (pushed.abs().max() * 1e-6 + 1e-20)  # For inputs that never fire.
        state["bases"][axis] = torch.linalg.qr((pushed + floor)[:, order]).Q
    state["mean"] = _rotate(mean, state["bases"])
