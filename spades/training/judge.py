"""Trains the coach's judge: what each move is worth, in points, from the mover's view alone.

At a sampled decision, each candidate is played out by Expert's network on the same cards. Over many
deals, regression averages the hidden cards away, weighted as the bids and play made them likely.
"""

from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from spades.coach.scale import POINTS_PER_UNIT, TRICK_COUNTS
from spades.training import game
from spades.training.catalogue import deal_next
from spades.training.export import quantise, restore
from spades.training.layers import Dense, score_moves, sum_rows
from spades.training.networks import Policy
from spades.training.observe import Observations, observe
from spades.training.optimiser import Soap
from spades.training.playouts import best_moves, results
from spades.training.ppo import descend
from spades.training.reward import settle

TABLES = 1024
BID_SHARE, CARD_SHARE, NIL_FOCUS = 0.12, 0.09, 2.0  # Of decisions sampled; Nils swing the most.
NEAR_BID, FAR_BID_SHARE = 2, 0.15  # Bids further than this from Expert's are rarely tried.
STRAY_BID, STRAY_CARD = 0.04, 0.03  # People are not Expert, so the main line makes some slips.
RATE, STEPS, BATCH, MEMORY = 8e-4, 6, 2048, 60  # MEMORY is in rounds.
WARM_RATE = 2.5e-4
CHANCES_WEIGHT, MATCH_WEIGHT = 300.0, 0.25


class Lessons(NamedTuple):
    seen: Observations
    tried: NDArray[np.bool_]
    gains: NDArray[np.float32]
    """By decision and move: the mover's side's two `results`."""
    tricks: NDArray[np.int64]
    """For a bid: the tricks taken after Expert's best ordinary bid, or -1."""
    nil_made: NDArray[np.int64]
    """For a bid: whether Nil was made, or -1."""


class Judge(Policy):
    """Expert's network with a wider last layer, laid out as `spades.coach.scale` says."""

    @staticmethod
    def starting_from(policy: Policy) -> "Judge":
        judge, head = Judge(policy.widths), policy.widths[-1]
        judge.load_state_dict(policy.state_dict())
        old: Any = judge.trunk[-1]
        new = Dense(old.in_features, 4 * head + TRICK_COUNTS + 1)
        scales = torch.tensor([1.0, 0.3, 1.0, 0.0]).repeat_interleave(head)
        new.weight.data.zero_()[: 4 * head] = old.weight.data.repeat(2, 1) * scales[:, None]
        new.bias.data.zero_()[: 4 * head] = old.bias.data.repeat(2) * scales
        judge.trunk[-1] = new
        return judge

    @staticmethod
    def restored(weights: bytes) -> "Judge":
        policy = restore(weights)
        judge = Judge(policy.widths)
        judge.inputs, judge.traits, judge.trunk = policy.inputs, policy.traits, policy.trunk
        return judge

    def error(self, lessons: Lessons) -> Tensor:
        seen, size = lessons.seen, 2 * self.widths[-1]
        context = self.trunk(sum_rows(self.inputs, seen.inputs, seen.input_count))
        points, for_match = (
            score_moves(self.traits, context[:, at : at + size].contiguous(), seen)
            for at in (0, size)
        )
        tried = torch.from_numpy(lessons.tried)
        gains = torch.from_numpy(lessons.gains) / POINTS_PER_UNIT
        total = _spread(points - gains[..., 0], tried)
        total += MATCH_WEIGHT * _spread(points.detach() + for_match - gains[..., 1], tried)
        tricks, nil_made = torch.from_numpy(lessons.tricks), torch.from_numpy(lessons.nil_made)
        nil_logits = nn.functional.pad(context[:, -1:], (1, 0))
        for logits, truth in (context[:, 2 * size : -1], tricks), (nil_logits, nil_made):
            surprise = nn.functional.cross_entropy(logits, truth, ignore_index=-1, reduction="sum")
            total += CHANCES_WEIGHT * surprise
        return total / len(tried)


def _spread(errors: Tensor, tried: Tensor) -> Tensor:
    """Only the differences between a decision's moves matter, so its mean error is left out."""
    errors = errors * tried
    centred = (errors - errors.sum(1, keepdim=True) / tried.sum(1, keepdim=True)) * tried
    return centred.square().sum()


def train_judge(policy: Policy, rounds: int, seed: int, weights: Path, *, warm: bool) -> None:
    """With `warm`, it goes on more gently from the judge in `weights`."""
    rng, tables = np.random.default_rng(seed), np.zeros(TABLES, game.TABLE)
    judge = Judge.restored(weights.read_bytes()) if warm else Judge.starting_from(policy)
    average, rate = deepcopy(judge), WARM_RATE if warm else RATE
    optimiser = Soap(judge.parameters(), widest=512, decay=0.01)
    memory: list[Lessons] = []
    for done in range(rounds):
        deal_next(tables, rng)
        memory = [*memory[1 - MEMORY :], _play_round(policy, tables, rng)]
        optimiser.param_groups[0]["lr"] = rate * min((done + 1) / 10, 1.05 - done / rounds)
        for _ in range(STEPS):
            descend(optimiser, judge.error(_sample(memory, rng)))
        with torch.no_grad():
            for mean, own in zip(average.parameters(), judge.parameters(), strict=True):
                mean.lerp_(own, 1 / (1 + done / (4 if warm else 25)))
        if done % 25 == 0 or done == rounds - 1:
            weights.write_bytes(quantise(average))
            print(f"round {done + 1} of {rounds}: {len(memory[-1].tried):,} decisions", flush=True)


def _sample(memory: list[Lessons], rng: np.random.Generator) -> Lessons:
    parts = []
    for lessons in memory[-1:] + [memory[at] for at in rng.integers(len(memory), size=7)]:
        rows = rng.integers(len(lessons.tried), size=BATCH // 8)
        parts.append((*lessons.seen.take(rows), *(array[rows] for array in lessons[1:])))
    *seen, tried, gains, tricks, nil_made = map(np.concatenate, zip(*parts, strict=True))
    return Lessons(Observations(*seen), tried, gains, tricks, nil_made)


def _play_round(policy: Policy, tables: game.Tables, rng: np.random.Generator) -> Lessons:
    """Play a hand at each table. The branches that leave it are played out alongside."""
    branches, samples = tables[:0], []
    for step in range(game.MOVES_PER_HAND):
        is_bidding, moves = step < game.BIDS, best_moves(policy, tables)
        seen = Observations.empty(len(tables))
        deciding = observe(tables, seen, moves.copy(), False, True)
        seen = seen.take(slice(len(deciding)))
        has_nil = ((tables["stakes"] > 0) & (tables["won"] == 0)).any(1)[deciding]
        share = BID_SHARE if is_bidding else CARD_SHARE * np.where(has_nil, NIL_FOCUS, 1)
        rows = np.flatnonzero(rng.random(len(deciding)) < share)
        sampled, at = seen.take(rows), deciding[rows]
        tried = np.arange(sampled.moves.shape[1]) < sampled.move_count[:, None]
        if is_bidding:
            is_near = (abs(sampled.moves - moves[at, None]) <= NEAR_BID) | (sampled.moves == 0)
            tried &= is_near | (rng.random(tried.shape) < FAR_BID_SHARE)
        usual_bid = np.where(is_bidding, moves[at], -1)
        samples.append((*sampled, tried, tables["turn"][at], usual_bid))
        new = tables[at[np.nonzero(tried)[0]]]
        game.play(new, sampled.moves[tried])
        game.play(branches, best_moves(policy, branches))
        branches = np.concatenate([branches, new])
        _stray(moves, deciding, seen, rng, is_bidding)
        game.play(tables, moves)
    settle(tables)
    *arrays, tried, seats, usual_bids = map(np.concatenate, zip(*samples, strict=True))
    return _lessons(Observations(*arrays), tried, seats, usual_bids, branches)


def _stray(
    moves: NDArray[np.int16],
    deciding: NDArray[np.int64],
    seen: Observations,
    rng: np.random.Generator,
    is_bidding: bool,
) -> None:
    rows = np.flatnonzero(rng.random(len(deciding)) < (STRAY_BID if is_bidding else STRAY_CARD))
    others = seen.moves[rows, rng.integers(seen.move_count[rows])]
    is_plausible = (abs(others - moves[deciding[rows]]) <= 3) | (not is_bidding)
    moves[deciding[rows[is_plausible]]] = others[is_plausible]


def _lessons(
    seen: Observations,
    tried: NDArray[np.bool_],
    seats: NDArray[np.int64],
    usual_bids: NDArray[np.int64],
    branches: game.Tables,
) -> Lessons:
    rows, moves = np.nonzero(tried)[0], seen.moves[tried]
    gains = np.zeros((*tried.shape, 2), np.float32)
    gains[tried] = results(branches) * (1 - 2 * (seats[rows, None] % 2))
    won, stakes = (branches[name][np.arange(len(rows)), seats[rows]] for name in ("won", "stakes"))
    tricks, nil_made = np.full((2, len(tried)), -1)
    is_bid = usual_bids[rows] >= 0
    is_usual = is_bid & (stakes == 0) & (moves == np.maximum(usual_bids[rows], 1))
    is_usual |= is_bid & (stakes == 0) & (moves == usual_bids[rows])
    tricks[rows[is_usual]] = won[is_usual]
    nil_made[rows[is_bid & (stakes > 0)]] = won[is_bid & (stakes > 0)] == 0
    return Lessons(seen, tried, gains, tricks, nil_made)
