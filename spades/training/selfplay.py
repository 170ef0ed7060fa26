"""Plays one hand at every table, and works out how well each decision turned out."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from spades.analysis.bits import TRUMPS, below, sure_trumps
from spades.analysis.policy.features import MOST_MOVES
from spades.analysis.position import PARTNER
from spades.training import game, quick, quick_playouts
from spades.training.jit import compiled
from spades.training.layers import Floats
from spades.training.networks import Critic, Policy
from spades.training.observe import Observations, observe
from spades.training.rare import wayward_seats, whims
from spades.training.reward import settle

TAUGHT_TRICKS = range(5, 12)  # Where search pays, counting from 1.

DECISION = np.dtype(
    [
        ("table", np.int64),
        ("choice", np.int64),
        ("is_stranger", np.bool_),
        ("is_copied", np.bool_),
        ("is_taught", np.bool_),
        ("merits", np.float32, MOST_MOVES),
        *((name, np.float32) for name in ("sign", "log_chance", "doubt", "value", "target")),
    ]
)


@dataclass(frozen=True)
class Experience:
    seen: Observations
    decisions: NDArray[np.void]
    """One DECISION for each row of `seen`."""


def play_hands(
    tables: game.Tables,
    policy: Policy,
    stranger: Policy,
    critic: Critic,
    teacher: quick_playouts.Player,
    scratch: Observations,
    rng: np.random.Generator,
    *,
    rough_bidding: NDArray[np.bool_],
    taught_share: float,
    trace: float,
) -> Experience:
    """Play out the dealt hands. Tables marked in `rough_bidding` bid by a crude count.

    For a share of the choices in the middle of a hand, the `teacher` plays every card out. Over
    many deals, that comes to a search with a perfect belief and no limit on its time.
    """
    decisions = np.zeros(len(scratch.moves), DECISION)
    moves, rows = np.zeros(len(tables), np.int16), 0
    wayward = wayward_seats(len(tables), rng)
    for step in range(game.MOVES_PER_HAND):
        deciding = observe(tables, scratch.take(slice(rows, None)), moves)
        span = slice(rows, rows + len(deciding))
        seen, made, rows = scratch.take(span), decisions[span], span.stop
        turn = tables["turn"][deciding]
        made["table"], made["sign"] = deciding, 1 - 2 * (turn % 2)
        made["is_stranger"] = tables["strangers"][deciding] >> turn & 1
        _choose(policy, stranger, critic, seen, made)
        if step < game.BIDS and rough_bidding.any():
            made["is_copied"] = rough_bidding[deciding]
            nearest = _nearest(
                seen, _rough_bids(tables, torch.randn(len(tables)).numpy())[deciding]
            )
            made["choice"] = np.where(made["is_copied"], nearest, made["choice"])
        odd = np.flatnonzero(wayward[deciding] == turn)
        made["choice"][odd] = whims(seen.take(odd), made["choice"][odd], step < game.BIDS, rng)
        made["is_stranger"][odd] = True
        if (step - game.BIDS) // 4 + 1 in TAUGHT_TRICKS:
            made["is_taught"] = (rng.random(len(made)) < taught_share) & ~made["is_stranger"]
            taught = quick.from_tables(tables[deciding[made["is_taught"]]])
            made["merits"][made["is_taught"]] = quick_playouts.merits(taught, teacher)[
                :, :MOST_MOVES
            ]
        moves[deciding] = seen.moves[np.arange(len(deciding)), made["choice"]]
        game.lead_the_top(tables, moves)
        game.play(tables, moves)
    _fill_targets(decisions[:rows], settle(tables), trace)
    return Experience(scratch.take(slice(rows)), decisions[:rows])


@torch.no_grad()
def _choose(
    policy: Policy, stranger: Policy, critic: Critic, seen: Observations, made: NDArray[np.void]
) -> None:
    log_chances = policy(seen)
    chances = log_chances.exp()
    choices = (chances.cumsum(1) < torch.rand(len(chances), 1) * 0.99999).sum(1)
    if len(others := np.flatnonzero(made["is_stranger"])):
        choices[others] = stranger(seen.take(others)).argmax(1)
    made["choice"] = choices.numpy()
    made["log_chance"] = log_chances.gather(1, choices[:, None])[:, 0].numpy()
    made["doubt"] = 1 - chances.square().sum(1).numpy()
    made["value"] = critic(seen).numpy()


@compiled
def _fill_targets(decisions: NDArray[np.void], rewards: Floats, trace: float) -> None:
    """TD(λ) returns, walking back from each hand's reward."""
    for row in range(len(decisions) - 1, -1, -1):
        decision = decisions[row]
        table, sign = decision["table"], decision["sign"]
        decision["target"] = rewards[table] * sign
        rewards[table] = trace * rewards[table] + (1 - trace) * decision["value"] * sign


def _nearest(seen: Observations, bids: NDArray[np.int64]) -> NDArray[np.int64]:
    on_offer = np.arange(seen.moves.shape[1]) < seen.move_count[:, None]
    choices: NDArray[np.int64] = np.where(on_offer, abs(seen.moves - bids[:, None]), 99).argmin(1)
    return choices


@compiled
def _rough_bids(tables: game.Tables, blur: Floats) -> NDArray[np.int64]:
    """Left to itself, a learner gives up Nil before it has found out how to play one.

    The count is blurred, so that the critic sees what bidding more or less is worth.
    """
    bids = np.zeros(len(tables), np.int64)
    for index in range(len(tables)):
        position = game.position_at(tables[index])
        spades = position.hand[TRUMPS]
        tricks = max(sure_trumps(spades, position.unseen[TRUMPS]), spades.bit_count() * 0.4)
        exposed = 2 * (spades.bit_count() > 3) + 2 * (spades > position.deck[TRUMPS] >> 3)
        for suit in range(TRUMPS):
            mine = position.hand[suit]
            tricks += (mine >> 12 & 1) + 0.65 * (mine >> 11 & 1) + 0.2 * (mine >> 10 & 1)
            for rank in range(13):
                exposed += mine >> rank & 1 and rank > 5 + 3 * below(mine, rank)
        tricks += 0.5 * blur[index]
        is_nil = exposed + 0.6 * blur[index] < 1.2 and tricks < 2.5 and not position.stakes[PARTNER]
        bids[index] = 0 if is_nil else max(round(tricks), 1)
    return bids
