"""Trains the playouts' network for partnerships, by having it copy Expert's large one."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from spades.training import game, quick
from spades.training.catalogue import deal_next
from spades.training.networks import Policy, Small
from spades.training.observe import Observations, observe
from spades.training.optimiser import Soap
from spades.training.ppo import descend
from spades.training.rare import wayward_seats, whims
from spades.training.reward import settle

TABLES, BATCH, RATE = 1024, 3072, 3e-3
EARLY_TRICKS, EARLY_SHARE = 4, 0.4  # Most playouts start later, so fewer of these are learnt.


def distil(teacher: Policy, pupil: Small, hands: int, rng: np.random.Generator) -> Iterator[str]:
    """Train the pupil, with a line of progress now and then."""
    optimiser, tables = (
        Soap(pupil.parameters(), widest=2048, decay=0.01),
        np.zeros(TABLES, game.TABLE),
    )
    rounds = max(hands // TABLES, 1)
    for done in range(rounds):
        optimiser.param_groups[0]["lr"] = RATE * min((done + 1) / 4, 1.01 - done / rounds)
        positions, chances = _watch(teacher, tables, rng)
        agreed = 0
        for rows in np.array_split(rng.permutation(len(positions)), len(positions) // BATCH + 1):
            quick.observe(positions[rows], seen := quick.observations(len(rows)))
            logits = pupil(seen)[:, : chances.shape[1]]
            descend(optimiser, torch.nn.functional.cross_entropy(logits, chances[rows]))
            agreed += int((logits.argmax(1) == chances[rows].argmax(1)).sum())
        if done % 20 == 0 or done == rounds - 1:
            yield f"round {done + 1} of {rounds}: the same card in {agreed / len(positions):.1%}"


@torch.no_grad()
def _watch(
    teacher: Policy, tables: game.Tables, rng: np.random.Generator
) -> tuple[quick.Hands, Tensor]:
    """A hand at every table: choices of card, and how the teacher shares its liking in each."""
    deal_next(tables, rng)
    scratch, moves = Observations.empty(len(tables)), np.zeros(len(tables), np.int16)
    wayward, positions, likings = wayward_seats(len(tables), rng), [], []
    for step in range(game.MOVES_PER_HAND):
        deciding = observe(tables, scratch, moves, False)
        seen = scratch.take(slice(len(deciding)))
        chances = teacher(seen).exp()
        choices = torch.multinomial(chances, 1)[:, 0].numpy()
        odd = np.flatnonzero(wayward[deciding] == tables["turn"][deciding])
        choices[odd] = whims(seen.take(odd), choices[odd], step < game.BIDS, rng)
        if step >= game.BIDS:
            share = EARLY_SHARE if step < game.BIDS + 4 * EARLY_TRICKS else 1
            kept = np.flatnonzero(rng.random(len(deciding)) < share)
            positions.append(quick.from_tables(tables[deciding[kept]]))
            likings.append(chances[kept])
        moves[deciding] = seen.moves[np.arange(len(deciding)), choices]
        game.lead_the_top(tables, moves)
        game.play(tables, moves)
    settle(tables)
    return np.concatenate(positions), torch.cat(likings)
