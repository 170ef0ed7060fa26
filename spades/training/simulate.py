"""Standard at the fast tables, for mimicking it and finding its leaks."""

from collections.abc import Sequence

import numpy as np

from spades.analysis.position import Position, is_bidding
from spades.bots.standard.bidding import choose_bid
from spades.bots.standard.play import choose_card
from spades.rules import Rules
from spades.training import game


def dealt_tables(all_rules: Sequence[Rules], rng: np.random.Generator) -> game.Tables:
    tables, count = game.tables_for(all_rules), len(all_rules)
    game.deal(tables, game.shuffled_owners(count, rng), rng.integers(4, size=count))
    return tables


def position_with(table: game.Table, rules: Rules) -> Position:
    """The position as the wheel's own code takes it."""
    position = game.position_at(table)
    return position._replace(standing=position.standing._replace(rules=rules))


def standard_moves(tables: game.Tables, all_rules: Sequence[Rules]) -> list[tuple[int, str]]:
    """The move at each table and its tactic's name, without the endgame search."""
    chosen = (
        choose_bid(position) if is_bidding(position) else choose_card(position)
        for position in map(position_with, tables, all_rules)
    )
    return [(move, tactic.name) for move, tactic in chosen]
