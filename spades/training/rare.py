"""Starts that self-play seldom reaches by itself, and where a network would stay blind."""

import numpy as np
from numpy.typing import NDArray

from spades.training import game
from spades.training.observe import Observations

LOPSIDED_SHARE = 0.1  # Deals that favour one seat or one side, so that contracts reach 9 and more.
MOST_FAVOUR = 0.9
WAYWARD_SHARE = 0.1  # Tables where one seat bids and plays on a whim, as people sometimes do.
RASH_NIL, ODD_BID, ODD_CARD = 0.35, 0.35, 0.12
MOST_OVERBID = 2

_CARD_STRENGTHS = np.concatenate([np.tile(np.arange(13) / 12, 3) ** 3, 0.5 + np.arange(13) / 24])
_FAVOURED_FIRST = np.repeat(np.arange(4), 13)


def varied_owners(count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """As `game.shuffled_owners`, but with some lopsided deals."""
    favour = rng.random(count) * MOST_FAVOUR * (rng.random(count) < LOPSIDED_SHARE)
    places = (rng.random((count, game.CARDS)) - favour[:, None] * _CARD_STRENGTHS).argsort(1)
    holders = np.tile(_FAVOURED_FIRST, (count, 1))
    holders[:, 13:] = rng.permuted(holders[:, 13:], axis=1)
    for_a_side = rng.random(count) < 0.5
    ours, theirs = (np.tile([seat, seat + 2], (for_a_side.sum(), 13)) for seat in range(2))
    holders[for_a_side] = np.hstack([rng.permuted(side, axis=1) for side in (ours, theirs)])
    owners = np.empty_like(holders)
    np.put_along_axis(owners, places, (holders + rng.integers(4, size=(count, 1))) % 4, axis=1)
    return owners


def wayward_seats(count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """For each table, the seat that has whims, or -1."""
    return np.where(rng.random(count) < WAYWARD_SHARE, rng.integers(4, size=count), -1)


def whims(
    seen: Observations, choices: NDArray[np.int64], is_bidding: bool, rng: np.random.Generator
) -> NDArray[np.int64]:
    """What a wayward seat makes of each choice, as an index among the moves on offer."""
    luck = rng.random(len(choices))
    if not is_bidding:
        return np.where(luck < ODD_CARD, rng.integers(seen.move_count), choices)
    odd = np.clip(
        choices + rng.integers(-2, MOST_OVERBID + 1, len(choices)), 0, seen.move_count - 1
    )
    is_rash = (luck < RASH_NIL) & (seen.moves[:, 0] == 0) & (choices <= 3)
    return np.where(is_rash, 0, np.where(luck > 1 - ODD_BID, odd, choices))
