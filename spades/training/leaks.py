"""Finds where Standard loses points: the tactics whose moves Expert would change, to most gain."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spades.rules import CLASSIC
from spades.training import game
from spades.training.networks import Policy
from spades.training.playouts import best_moves, play_out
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
    for _ in range(game.MOVES_PER_HAND):
        chosen = standard_moves(tables, [CLASSIC] * hands)
        moves, better = np.array([move for move, _ in chosen]), best_moves(policy, tables)
        uses.update(tactic for _, tactic in chosen)
        differ = np.flatnonzero(moves != better)
        after_expert = _play_out(policy, tables[differ], better[differ])
        after_standard = _play_out(policy, tables[differ], moves[differ])
        for at, gain in zip(differ, after_expert - after_standard, strict=True):
            gains[chosen[at][1]].append(gain / (2 * hands))
        game.play(tables, moves)
    leaks = [
        Leak(name, uses[name], len(gain), sum(gain), 1.96 * float(np.std(gain)) * len(gain) ** 0.5)
        for name, gain in gains.items()
    ]
    return sorted(leaks, key=lambda leak: -leak.cost)


def _play_out(
    policy: Policy, tables: game.Tables, moves: NDArray[np.generic]
) -> NDArray[np.float64]:
    """What the hand comes to, in points, for the side that makes `moves` now."""
    signs = 1.0 - 2 * (tables["turn"] % 2)
    play_out(policy, tables, moves)
    points: NDArray[np.float64] = settle(tables) * signs * POINTS_PER_UNIT
    return points
