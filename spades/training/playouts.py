"""Expert's network playing hands out at the fast tables."""

import numpy as np
import torch
from numpy.typing import NDArray

from spades.analysis.odds import margin
from spades.training import game
from spades.training.jit import compiled
from spades.training.networks import Policy
from spades.training.observe import Observations, observe

_BATCH = 2048  # Small enough to stay in the processor's cache.
_scratch = Observations.empty(_BATCH)


@torch.no_grad()
def best_moves(policy: Policy, tables: game.Tables) -> NDArray[np.int16]:
    moves = np.zeros(len(tables), np.int16)
    for start in range(0, len(tables), _BATCH):
        batch = slice(start, start + _BATCH)
        deciding = observe(tables[batch], _scratch, moves[batch], False)
        if len(deciding):
            choices = policy(_scratch.take(slice(len(deciding)))).argmax(1).numpy()
            moves[start + deciding] = _scratch.moves[np.arange(len(deciding)), choices]
    return moves


def play_out(policy: Policy, tables: game.Tables, moves: NDArray[np.generic]) -> None:
    """Make these moves, and finish the hands. The tables are all at the same step."""
    game.play(tables, moves)
    while len(tables) and tables["step"][0] < game.MOVES_PER_HAND:
        game.lead_the_top(tables, best := best_moves(policy, tables))
        game.play(tables, best)


@compiled
def results(tables: game.Tables) -> NDArray[np.float32]:
    """North-South's margin in each finished hand."""
    gains = np.empty(len(tables), np.float32)
    for index in range(len(tables)):
        before, after = game.standing_at(tables[index], 0), game.standing_after_hand(tables[index])
        gains[index] = margin(after) - margin(before)
    return gains
