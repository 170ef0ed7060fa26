"""The training loop: resumes from its checkpoint, and ends by writing the weights files."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from spades.training.export import from_file, quantise, restore, restore_critic
from spades.training.learner import Learner, Settings
from spades.training.mimic import mimic_standard
from spades.training.selfplay import Experience

ROUNDS_PER_SAVE = 100


def train(
    checkpoint: Path,
    weights: Path,
    critic: Path,
    hands: int,
    settings: Settings,
    *,
    warm: bool = False,
) -> None:
    """Train until the run has played `hands`. A resumed run keeps the settings it began with."""
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        learner = Learner.load(checkpoint)
    elif warm:
        kept = restore_critic(critic.read_bytes()) if critic.exists() else None
        inputs, traits, *_ = from_file(weights.read_bytes())
        settings = replace(settings, kept_rows=(len(inputs), len(traits)))
        learner = Learner.warm(restore(weights.read_bytes()), kept, settings)
    else:
        learner = Learner(settings)
    if learner.hands < hands:
        learner.mimic = mimic_standard(learner.settings.mimic_hands, learner.rng)
    while learner.hands < hands:
        for _ in range(ROUNDS_PER_SAVE):
            experience = learner.train_round(learner.hands / hands)
            if learner.hands >= hands:
                break
        learner.save(checkpoint)
        print(f"{learner.hands:,} of {hands:,} hands: {_health(experience)}", flush=True)
    weights.write_bytes(quantise(learner.average))
    critic.write_bytes(quantise(learner.critic))


def _health(experience: Experience) -> str:
    made = experience.decisions
    error = np.std(made["target"] - made["value"])
    return f"critic's error {error:.3f}, policy's doubt {made['doubt'].mean():.3f}"
