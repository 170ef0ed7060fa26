"""A training run's whole state: its settings, networks and tables, saved and resumed as one."""

from copy import deepcopy
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from spades.rules import CLASSIC
from spades.training import game, ppo
from spades.training.catalogue import deal_next
from spades.training.fast import player_at
from spades.training.networks import Critic, Policy
from spades.training.observe import Observations
from spades.training.optimiser import Soap
from spades.training.selfplay import Experience, play_hands


@dataclass(frozen=True)
class Settings:
    seed: int = 1
    policy_widths: tuple[int, ...] = (384, 192, 192, 64)  # The trunk's layers, then the move head.
    critic_widths: tuple[int, ...] = (256, 64, 64)
    tables: int = 1024
    policy_steps: int = 4
    critic_steps: int = 4
    critic_share: float = 0.4
    policy_rate: float = 2e-3
    critic_rate: float = 2e-3
    cooling_hands: int = 600_000  # After these, the rates also fall as 1 / sqrt(hands).
    weight_decay: float = 0.01
    policy_widest: int = 2048
    critic_widest: int = 512
    trace: float = 0.85  # The λ of TD(λ).
    entropy_bonus: float = 0.03
    taught_share: float = 1.0  # Of choices in the middle of a hand: those that search teaches.
    rough_bidding_hands: int = 160_000
    critic_head_start: int = 0  # Hands for which the policy waits, when it is trained already.
    fresh_share: float = 0.1  # Tables that play every hand from 0-0, not whole matches.
    stranger_share: float = 0.3  # Tables where a partner or the opponents are someone else.
    snapshot_hands: int = 400_000  # How often the learner joins its own pool of strangers.
    snapshots: int = 6
    mimic_hands: int = 8000  # Hands of Standard's play that its mimic learns from.
    average_rounds: int = 50  # The span of the moving average of weights, which is what ships.
    adapt_to: tuple[str, ...] = ()  # House rules. If any, only the rows after `kept_rows` learn.
    kept_rows: tuple[int, ...] = ()  # Of the inputs, and of the traits.
    adapting_rate: float = 6e-3


# At the full rate and bonus, a trained policy loses points that take millions of hands to regain.
_WARM_START = {"policy_rate": 2.5e-4, "entropy_bonus": 0.008, "rough_bidding_hands": 1}
_NEW_CRITICS_HEAD_START = 200_000

# Seats as bits: one partner, both opponents, or all but one seat. Dealers vary, so seats needn't.
_STRANGER_SEATS = (0b0001, 0b0001, 0b1010, 0b1110)


def _adapter(policy: Policy, kept_rows: tuple[int, ...]) -> torch.optim.Optimizer:
    """It moves only the newest rows, so play is unchanged wherever those are not active."""
    policy.trunk.requires_grad_(False)
    for rows, kept in zip((policy.inputs, policy.traits), kept_rows, strict=True):
        is_new = torch.arange(len(rows))[:, None] >= kept
        rows.register_hook(is_new.mul)  # type: ignore[no-untyped-call]
    return torch.optim.Adam([policy.inputs, policy.traits])


class Learner:
    def __init__(self, settings: Settings) -> None:
        torch.manual_seed(settings.seed)
        self.settings, self.hands = settings, 0
        self.rng = np.random.default_rng(settings.seed)
        self.policy, self.critic = Policy(settings.policy_widths), Critic(settings.critic_widths)
        self.average = deepcopy(self.policy)
        self.snapshots: list[Policy] = []
        self.mimic: Policy | None = None
        """A network that plays like Standard: half of the strangers, once there is one."""
        decay = settings.weight_decay
        self.policy_optimiser: torch.optim.Optimizer = (
            _adapter(self.policy, settings.kept_rows)
            if settings.adapt_to
            else Soap(self.policy.parameters(), widest=settings.policy_widest, decay=decay)
        )
        self.critic_optimiser = Soap(
            self.critic.parameters(), widest=settings.critic_widest, decay=decay
        )
        self.tables = np.zeros(settings.tables, game.TABLE)
        self._scratch = Observations.empty(settings.tables * game.MOVES_PER_HAND)

    @staticmethod
    def warm(policy: Policy, critic: Critic | None, settings: Settings) -> "Learner":
        """A new run that goes on, gently, from a trained policy and the critic that trained it."""
        changes: dict[str, Any] = {"policy_widths": policy.widths, **_WARM_START}
        if settings.adapt_to:
            changes |= {"policy_rate": settings.adapting_rate, "taught_share": 0.0}
        if critic is None:
            changes["critic_head_start"] = _NEW_CRITICS_HEAD_START
        else:
            changes |= {"critic_widths": critic.widths, "critic_rate": settings.critic_rate / 2}
        learner = Learner(replace(settings, **changes))
        if critic is not None:
            learner.critic.load_state_dict(critic.state_dict())
        for network in (learner.policy, learner.average):
            network.load_state_dict(policy.state_dict())
        return learner

    def train_round(self, progress: float) -> Experience:
        """Play a hand at every table and learn from it. `progress` runs from 0 to 1."""
        settings, rng, left = self.settings, self.rng, 1 - progress
        warmth = min((self.hands / settings.tables + 1) / 10, 1)
        warmth /= (1 + self.hands / settings.cooling_hands) ** 0.5
        policy_rate = settings.policy_rate * (self.hands >= settings.critic_head_start)
        self.policy_optimiser.param_groups[0]["lr"] = policy_rate * warmth * (left + 0.01)
        self.critic_optimiser.param_groups[0]["lr"] = settings.critic_rate * warmth * (left + 0.1)
        experience = self._play()
        ppo.improve_policy(
            self.policy,
            self.policy_optimiser,
            experience,
            rng,
            steps=settings.policy_steps,
            entropy_bonus=settings.entropy_bonus * (left + 0.1),
        )
        ppo.improve_critic(
            self.critic,
            self.critic_optimiser,
            experience,
            rng,
            steps=settings.critic_steps,
            share=settings.critic_share,
        )
        self.hands += settings.tables
        self._remember_policy()
        return experience

    def _play(self) -> Experience:
        settings, rng, tables = self.settings, self.rng, self.tables
        count = len(tables)
        fresh = int(count * settings.fresh_share)
        tables["hands_played"][:fresh] = 0
        deal_next(tables, rng, settings.adapt_to)
        stranger = self._pick_stranger()
        mixed = rng.random(count) < (settings.stranger_share if stranger else 0)
        tables["strangers"] = rng.choice(_STRANGER_SEATS, count) * mixed
        rough_share = 2 - 2 * (self.hands + count) / settings.rough_bidding_hands
        return play_hands(
            tables,
            self.policy,
            stranger or self.policy,
            self.critic,
            player_at(CLASSIC),
            self._scratch,
            rng,
            rough_bidding=rng.random(count) < rough_share,
            taught_share=settings.taught_share,
            trace=settings.trace,
        )

    def _pick_stranger(self) -> Policy | None:
        if self.snapshots and (self.mimic is None or self.rng.random() < 0.5):
            return self.snapshots[self.rng.integers(len(self.snapshots))]
        return self.mimic

    @torch.no_grad()
    def _remember_policy(self) -> None:
        settings = self.settings
        span = min(settings.average_rounds, 1 + self.hands / settings.tables / 20)
        for mean, weights in zip(self.average.parameters(), self.policy.parameters(), strict=True):
            mean.lerp_(weights, 1 / span)
        if self.hands % settings.snapshot_hands < settings.tables:
            self.snapshots = [*self.snapshots, deepcopy(self.average)][-settings.snapshots :]

    def save(self, path: Path) -> None:
        """Write the checkpoint whole or not at all, so that an interrupted run loses nothing."""
        state = {name: getattr(self, name).state_dict() for name in _PARTS} | {
            "settings": asdict(self.settings),
            "hands": self.hands,
            "snapshots": [snapshot.state_dict() for snapshot in self.snapshots],
            "tables": torch.from_numpy(self.tables.view(np.int64)),
            "numpy_rng": self.rng.bit_generator.state,
            "torch_rng": torch.get_rng_state(),
        }
        partial = path.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(path)

    @staticmethod
    def load(path: Path) -> "Learner":
        state = torch.load(path)
        learner = Learner(Settings(**state["settings"]))
        for name in _PARTS:
            getattr(learner, name).load_state_dict(state[name])
        for weights in state["snapshots"]:
            learner.snapshots.append(deepcopy(learner.policy))
            learner.snapshots[-1].load_state_dict(weights)
        learner.hands, learner.tables = state["hands"], state["tables"].numpy().view(game.TABLE)
        learner.rng.bit_generator.state = state["numpy_rng"]
        torch.set_rng_state(state["torch_rng"])
        return learner


_PARTS = ("policy", "critic", "average", "policy_optimiser", "critic_optimiser")
