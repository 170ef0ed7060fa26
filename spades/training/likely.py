"""Deals that a seat should think likely: those on which Expert would have moved as seen."""

import numpy as np
import torch
from numpy.typing import NDArray

from spades.analysis.bits import RANKS, codes_for, ranks
from spades.analysis.layouts import Layouts
from spades.analysis.position import position_of
from spades.cards import Card
from spades.moves import Move
from spades.training import game
from spades.training.networks import Policy
from spades.training.observe import Observations, observe
from spades.view import View

Owners = NDArray[np.int64]
"""By deal and by card of the sorted deck: the seat that was dealt it."""

DRAWN_PER_KEPT = 15  # Few layouts fit three bids.
SWAPS = 40
LEAST_FIT = 0.01  # A move that the network would not make still leaves a deal possible.


def likely_deals(policy: Policy, view: View, count: int, rng: np.random.Generator) -> Owners:
    """Drawn by how well they fit the bids, then fitted to the play by Metropolis swaps."""
    owners = _possible_deals(view, count * DRAWN_PER_KEPT, rng)
    fit = _fit(policy, view, owners, game.BIDS)
    owners = owners[rng.choice(len(fit), count, p=fit / fit.sum())]
    if not view.board.plays:
        return owners
    fit = _fit(policy, view, owners, game.MOVES_PER_HAND)
    for _ in range(SWAPS):
        proposed = _swapped(view, owners, rng)
        proposed_fit = _fit(policy, view, proposed, game.MOVES_PER_HAND)
        accepted = rng.random(count) * fit < proposed_fit
        owners[accepted], fit[accepted] = proposed[accepted], proposed_fit[accepted]
    return owners


def replayed(view: View, owners: Owners) -> game.Tables:
    """A table for each deal, at the view's turn."""
    tables = _dealt(view, owners)
    for move in view.board.moves:
        game.play(tables, np.full(len(tables), code_of(view, move)))
    return tables


def code_of(view: View, move: Move) -> int:
    return codes_for(view.rules).of[move] if isinstance(move, Card) else int(move)


def _dealt(view: View, owners: Owners) -> game.Tables:
    tables = np.repeat(game.tables_for([view.rules]), len(owners))
    game.deal(tables, owners, np.full(len(owners), view.board.dealer))
    return tables


def _possible_deals(view: View, count: int, rng: np.random.Generator) -> Owners:
    """A spread of those that the rules allow, each reshuffled within its suits."""
    codes, position = codes_for(view.rules).of, position_of(view)
    if view.phase == "bid":
        position = position._replace(order=0)  # Nobody has a card on the table.
    layouts = np.resize(np.array(Layouts(position).spread(count // 10), np.uint64), (count, 3))
    held = layouts[:, :, None] >> np.arange(4 * RANKS, dtype=np.uint64) & np.uint64(1)
    owners = (view.seat + (held.astype(np.int64) * np.arange(1, 4)[:, None]).sum(1)) % 4
    for suit, mask in enumerate(position.unseen):
        unseen = [suit * RANKS + rank for rank in ranks(mask)]
        owners[:, unseen] = rng.permuted(owners[:, unseen], axis=1)
    for seat, card in view.board.plays:
        owners[:, codes[card]] = seat
    in_deck: Owners = owners[:, [codes[card] for card in view.rules.deck]]
    return np.ascontiguousarray(in_deck)


def _swapped(view: View, owners: Owners, rng: np.random.Generator) -> Owners:
    """Each deal with two unseen cards exchanged, unless that would fill a known void."""
    seen = {*view.hand, *(card for _, card in view.board.plays)}
    unseen = np.array([at for at, card in enumerate(view.rules.deck) if card not in seen])
    suits = np.array([card.suit for card in view.rules.deck])
    voids, rows = np.roll(position_of(view).voids, view.seat), np.arange(len(owners))
    first = rng.choice(unseen, len(rows))
    is_anothers = owners[:, unseen] != owners[rows, first, None]
    second = unseen[(rng.random(is_anothers.shape) * is_anothers).argmax(1)]
    one, other = owners[rows, first], owners[rows, second]
    fills_void = (voids[one] >> suits[second] | voids[other] >> suits[first]) & 1
    swapped = owners.copy()
    swapped[rows, first] = np.where(fills_void, one, other)
    swapped[rows, second] = np.where(fills_void, other, one)
    return swapped


@torch.no_grad()
def _fit(policy: Policy, view: View, owners: Owners, steps: int) -> NDArray[np.float64]:
    """How likely the other seats' moves were on each deal, among the hand's first `steps`."""
    tables, fit = _dealt(view, owners), np.ones(len(owners))
    scratch = Observations.empty(len(fit))
    for code in (code_of(view, move) for move in view.board.moves[:steps]):
        if tables["turn"][0] != view.seat:
            forced = np.zeros(len(fit), np.int16)
            deciding = observe(tables, scratch, forced, False)
            likelihood = (forced == code).astype(float)
            if len(deciding):
                seen = scratch.take(slice(len(deciding)))
                likelihood[deciding] = (policy(seen).exp().numpy() * (seen.moves == code)).sum(1)
            fit *= likelihood + LEAST_FIT
        game.play(tables, np.full(len(fit), code))
    return fit
