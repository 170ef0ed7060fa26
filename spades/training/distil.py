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
NIL_RARITY, NIL_URGE = 2, 30.0  # A guessed Nil is often shakier than a real one, so more are bid.
REGRET_WEIGHT = 1.5
BLUNDER, MOST_REGRET = 12, 60  # How far a card's logit trails that of the teacher's favourite.


def distil(
    teacher: Policy, pupil: Small, hands: int, rng: np.random.Generator, *, with_nil: bool = False
) -> Iterator[str]:
    """Train the pupil, with a line of progress now and then. `with_nil` keeps to hands with one."""
    optimiser = Soap(pupil.parameters(), widest=2048, decay=0.01)
    tables = np.zeros(TABLES * (NIL_RARITY if with_nil else 1), game.TABLE)
    rounds = max(hands // TABLES, 1)
    for done in range(rounds):
        optimiser.param_groups[0]["lr"] = RATE * min((done + 1) / 4, 1.01 - done / rounds)
        positions, likings = _watch(teacher, tables, rng, with_nil)
        regrets = []
        for rows in np.array_split(rng.permutation(len(positions)), len(positions) // BATCH + 1):
            quick.observe(positions[rows], seen := quick.observations(len(rows)))
            logits, liking = pupil(seen)[:, : likings.shape[1]], likings[rows]
            regret = (liking.amax(1, keepdim=True) - liking).clamp(max=MOST_REGRET)
            loss = torch.nn.functional.cross_entropy(logits, liking.exp())
            if with_nil:  # Cross-entropy treats all slips alike, and here some cost far more.
                loss = loss + REGRET_WEIGHT * (logits.softmax(1) * regret).sum(1).mean()
            descend(optimiser, loss)
            regrets.append(regret.gather(1, logits.argmax(1, keepdim=True)))
        if done % 20 == 0 or done == rounds - 1:
            found = torch.cat(regrets)
            same, blunders = (float(x.float().mean()) for x in (found == 0, found > BLUNDER))
            yield (
                f"round {done + 1} of {rounds}: the same card in {same:.1%}, "
                f"and a blunder in {blunders:.2%}"
            )


@torch.no_grad()
def _watch(
    teacher: Policy, tables: game.Tables, rng: np.random.Generator, with_nil: bool
) -> tuple[quick.Hands, Tensor]:
    """A hand at every table: choices of card, and the log of the teacher's chance of each card."""
    deal_next(tables, rng)
    scratch, wayward = Observations.empty(len(tables)), wayward_seats(len(tables), rng)

    def move(at: game.Tables, *, is_bidding: bool) -> tuple[game.Tables, Tensor]:
        """Gives the tables that had a choice, as they were, and the teacher's likings."""
        deciding = observe(at, scratch, moves := np.zeros(len(at), np.int16), False)
        before, seen = at[deciding], scratch.take(slice(len(deciding)))
        chances = (liking := teacher(seen)).exp()
        if is_bidding and with_nil:
            chances[:, 0] *= torch.from_numpy(np.where(seen.moves[:, 0] == 0, NIL_URGE, 1))
        choices = torch.multinomial(chances, 1)[:, 0].numpy()
        odd = np.flatnonzero(wayward[deciding] == before["turn"])
        choices[odd] = whims(seen.take(odd), choices[odd], is_bidding, rng)
        moves[deciding] = seen.moves[np.arange(len(deciding)), choices]
        game.lead_the_top(at, moves)
        game.play(at, moves)
        return before, liking

    for _ in range(game.BIDS):
        move(tables, is_bidding=True)
    wanted = np.flatnonzero(tables["stakes"].any(1) | (not with_nil))
    played, wayward, positions, likings = tables[wanted], wayward[wanted], [], []
    for step in range(game.MOVES_PER_HAND - game.BIDS):
        before, liking = move(played, is_bidding=False)
        share = EARLY_SHARE if step < 4 * EARLY_TRICKS else 1
        kept = np.flatnonzero(rng.random(len(before)) < share)
        positions.append(quick.from_tables(before[kept]))
        likings.append(liking[kept])
    settle(played)
    tables[wanted] = played
    return np.concatenate(positions), torch.cat(likings)
