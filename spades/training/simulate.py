"""Standard at the fast tables, for fitting its bids, mimicking it and finding its leaks."""

from collections.abc import Iterator

import numpy as np

from spades.bots.position import Position, is_bidding
from spades.bots.standard.bidding import choose_bid
from spades.bots.standard.play import choose_card
from spades.bots.standard.valuation import Weights
from spades.training import game


def dealt_tables(count: int, rng: np.random.Generator) -> game.Tables:
    tables = np.zeros(count, game.TABLE)
    game.deal(tables, game.shuffled_owners(count, rng), rng.integers(4, size=count))
    return tables


def positions(tables: game.Tables) -> Iterator[Position]:
    return map(game.position_at, tables)


def standard_move(position: Position, weights: Weights) -> tuple[int, str]:
    """The move and its tactic's name, without the endgame search."""
    move, tactic = (
        choose_bid(position, weights)
        if is_bidding(position)
        else choose_card(position, count=False)
    )
    return move, tactic.name


def standard_moves(tables: game.Tables, weights: Weights) -> list[int]:
    return [standard_move(position, weights)[0] for position in positions(tables)]
