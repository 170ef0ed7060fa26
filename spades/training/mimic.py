"""A small network that plays like Standard, because Standard itself is too slow to train beside."""

import numpy as np
import torch

from spades.training import game
from spades.training.catalogue import catalogue
from spades.training.networks import Policy
from spades.training.observe import Indices, Observations, observe
from spades.training.optimiser import Soap
from spades.training.ppo import descend
from spades.training.simulate import dealt_tables, standard_moves

WIDTHS = (96, 64, 32)
BATCH, PASSES, RATE = 2048, 3, 6e-3


def mimic_standard(hands: int, rng: np.random.Generator) -> Policy:
    seen, choices = _watch_standard(hands, rng)
    policy = Policy(WIDTHS)
    optimiser = Soap(policy.parameters(), widest=512, decay=0.0)
    order = np.concatenate([rng.permutation(len(choices)) for _ in range(PASSES)])
    for start in range(0, len(order), BATCH):
        rows = order[start : start + BATCH]
        optimiser.param_groups[0]["lr"] = RATE * (1 - start / len(order))
        wanted = torch.from_numpy(choices[rows]).long()
        descend(optimiser, torch.nn.functional.nll_loss(policy(seen.take(rows)), wanted))
    return policy


def _watch_standard(hands: int, rng: np.random.Generator) -> tuple[Observations, Indices]:
    """Each real choice that Standard meets in that many hands, and the index of its move."""
    all_rules = [catalogue()[at] for at in rng.integers(len(catalogue()), size=hands)]
    tables, seen = dealt_tables(all_rules, rng), Observations.empty(hands * game.MOVES_PER_HAND)
    tables["scores"] = rng.integers(game.rule(tables, "target"), size=(2, hands)).T
    tables["bags"] = rng.integers(game.rule(tables, "bag_limit"), size=(2, hands)).T
    choices: list[int] = []
    for _ in range(game.MOVES_PER_HAND):
        fresh = seen.take(slice(len(choices), None))
        deciding = observe(tables, fresh, np.zeros(hands, np.int16))
        moves = np.array([move for move, _ in standard_moves(tables, all_rules)])
        choices += (fresh.moves[: len(deciding)] == moves[deciding, None]).argmax(1).tolist()
        game.play(tables, moves)
    return seen.take(slice(len(choices))), np.array(choices, np.int16)
