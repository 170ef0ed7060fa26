"""One round of learning from a batch of hands: PPO for the policy, regression for the critic."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from spades.training.networks import Critic, Policy
from spades.training.reward import POINTS_PER_UNIT
from spades.training.selfplay import Experience

CLIP = 0.2
POINTS_PER_LOGIT = 0.8  # Taught logits settle at this scale, so that they can serve as hunches.
SOFTENING = 2.0  # They are taught as if less sure, or a card that is scorned could never recover.


def descend(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    for group in optimiser.param_groups:
        torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
    optimiser.step()


def searched_gain(log_chances: Tensor, merits: Tensor, doubt: float) -> Tensor:
    """What each choice should gain, given every move's merit, with a bonus for keeping doubt."""
    chances = log_chances.exp()
    return (chances * (merits[:, : chances.shape[1]] - doubt * log_chances)).sum(1)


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
    advantage /= (unit := advantage.std())
    # An obvious move has almost no gradient. Most are skipped, and the rest weigh more.
    size = np.abs(advantage) * (1 - np.exp(made["log_chance"])) + 0.1 * made["doubt"]
    keep = np.clip(size / size.mean(), 0.03, 1).astype(np.float32)
    keep[made["is_copied"] | made["is_taught"]] = 1
    # Where every card came to the same, there is nothing to teach but a little doubt.
    is_flat = made["is_taught"] & (_spreads(made["merits"], experience.seen.move_count) == 0)
    keep[is_flat] = 0.1
    kept = np.flatnonzero((rng.random(len(made)) < keep) & ~made["is_stranger"])
    for rows in np.array_split(rng.permutation(kept), steps):
        log_chances = policy(experience.seen.take(rows))
        chosen = log_chances.gather(1, _tensor(made["choice"], rows)[:, None])[:, 0]
        ratio, gain = (chosen - _tensor(made["log_chance"], rows)).exp(), _tensor(advantage, rows)
        gain = torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
        gain = torch.where(_tensor(made["is_copied"], rows), chosen, gain)
        entropy = -(log_chances.exp() * log_chances).sum(1)
        softer = (log_chances / SOFTENING).log_softmax(1)
        taught = searched_gain(softer, _tensor(made["merits"], rows), SOFTENING * POINTS_PER_LOGIT)
        taught = SOFTENING * taught / (POINTS_PER_UNIT * unit)
        gain = torch.where(_tensor(made["is_taught"], rows), taught, gain + entropy_bonus * entropy)
        total = (gain / _tensor(keep, rows)).sum()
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


def _spreads(merits: NDArray[np.float32], counts: NDArray[np.int16]) -> NDArray[np.float32]:
    on_offer = np.arange(merits.shape[1]) < counts[:, None]
    spreads: NDArray[np.float32] = np.ptp(np.where(on_offer, merits, merits[:, :1]), axis=1)
    return spreads


def _tensor(column: NDArray[np.generic], rows: NDArray[np.int64]) -> Tensor:
    return torch.from_numpy(column[rows])
