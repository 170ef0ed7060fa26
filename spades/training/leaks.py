"""Finds where Standard loses points: the tactics whose moves Expert would change, to most gain."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from spades.rules import CLASSIC
from spades.training import game
from spades.training.networks import Policy
from spades.training.observe import Observations, observe
from spades.training.reward import POINTS_PER_UNIT, settle
from spades.training.simulate import dealt_tables, standard_moves


class Leak(NamedTuple):
    tactic: str
    uses: int
    disagreements: int
    cost: float
    """Points that a partnership loses by the tactic in a hand."""
    interval: float


def find_leaks(policy: Policy, hands: int, seed: int) -> list[Leak]:
    """Where the two disagree in Standard's own games, Expert plays out the hand after each move."""
    tables = dealt_tables([CLASSIC] * hands, np.random.default_rng(seed))
    uses: Counter[str] = Counter()
    gains: dict[str, list[float]] = defaultdict(list)
    for step in range(game.MOVES_PER_HAND):
        chosen = standard_moves(tables, [CLASSIC] * hands)
        moves, better = np.array([move for move, _ in chosen]), best_moves(policy, tables)
        uses.update(tactic for _, tactic in chosen)
        differ = np.flatnonzero(moves != better)
        after_expert = _play_out(policy, tables[differ], better[differ], step)
        after_standard = _play_out(policy, tables[differ], moves[differ], step)
        for at, gain in zip(differ, after_expert - after_standard, strict=True):
            gains[chosen[at][1]].append(gain / (2 * hands))
        game.play(tables, moves)
    leaks = [
        Leak(name, uses[name], len(gain), sum(gain), 1.96 * float(np.std(gain)) * len(gain) ** 0.5)
        for name, gain in gains.items()
    ]
    return sorted(leaks, key=lambda leak: -leak.cost)


@torch.no_grad()
def best_moves(policy: Policy, tables: game.Tables) -> NDArray[np.int16]:
    seen, moves = Observations.empty(len(tables)), np.zeros(len(tables), np.int16)
    if len(deciding := observe(tables, seen, moves)):
        choices = policy(seen.take(slice(len(deciding)))).argmax(1).numpy()
        moves[deciding] = seen.moves[np.arange(len(deciding)), choices]
    return moves


def _play_out(
    policy: Policy, tables: game.Tables, moves: NDArray[np.generic], step: int
) -> NDArray[np.float64]:
    """What the hand comes to, in points, for the side that makes `moves` now."""
    signs = 1.0 - 2 * (tables["turn"] % 2)
    game.play(tables, moves)
    for _ in range(step + 1, game.MOVES_PER_HAND):
        game.play(tables, best_moves(policy, tables))
    points: NDArray[np.float64] = settle(tables) * signs * POINTS_PER_UNIT
    return points
