"""One round of learning from a batch of hands: PPO for the policy, regression for the critic."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from spades.training.networks import Critic, Policy
from spades.training.selfplay import Experience

CLIP = 0.2


def descend(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    for group in optimiser.param_groups:
        torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
    optimiser.step()


def improve_policy(
    policy: Policy,
    optimiser: torch.optim.Optimizer,
    experience: Experience,
    rng: np.random.Generator,
    *,
    steps: int,
    entropy_bonus: float,
) -> None:
    made = experience.decisions
    advantage = made["target"] - made["value"]
    advantage /= advantage.std()
    # An obvious move has almost no gradient. Most are skipped, and the rest weigh more.
    size = np.abs(advantage) * (1 - np.exp(made["log_chance"])) + 0.1 * made["doubt"]
    keep = np.where(made["is_copied"], 1, np.clip(size / size.mean(), 0.03, 1)).astype(np.float32)
    kept = np.flatnonzero((rng.random(len(made)) < keep) & ~made["is_stranger"])
    for rows in np.array_split(rng.permutation(kept), steps):
        log_chances = policy(experience.seen.take(rows))
        chosen = log_chances.gather(1, _tensor(made["choice"], rows)[:, None])[:, 0]
        ratio, gain = (chosen - _tensor(made["log_chance"], rows)).exp(), _tensor(advantage, rows)
        gain = torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
        gain = torch.where(_tensor(made["is_copied"], rows), chosen, gain)
        entropy = -(log_chances.exp() * log_chances).sum(1)
        total = ((gain + entropy_bonus * entropy) / _tensor(keep, rows)).sum()
        descend(optimiser, -total * steps / len(made))


def improve_critic(
    critic: Critic,
    optimiser: torch.optim.Optimizer,
    experience: Experience,
    rng: np.random.Generator,
    *,
    steps: int,
    share: float,
) -> None:
    """Neighbouring positions of a hand teach much the same, so a `share` of them is enough."""
    made = experience.decisions
    for rows in np.array_split(rng.permutation(len(made))[: int(len(made) * share)], steps):
        error = critic(experience.seen.take(rows)) - _tensor(made["target"], rows)
        descend(optimiser, error.square().mean())


def _tensor(column: NDArray[np.generic], rows: NDArray[np.int64]) -> Tensor:
    return torch.from_numpy(column[rows])
