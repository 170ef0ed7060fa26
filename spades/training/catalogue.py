"""The mix of tables that Expert trains at."""

from functools import cache
from random import Random

import numpy as np

from spades.rules import Rules
from spades.rules.sampling import with_random_changes
from spades.training import game
from spades.training.rare import varied_owners

SIZE = 4000
SHARES = {
    "classic": 48,
    "classic bag-penalty=0": 5,
    "quick": 3,
    "blind-nil": 5,
    "jokers": 8,
    "mirror": 5,
    "whiz": 5,
    "suicide": 7,
}
HOUSE_SHARE = 20  # Tables that take one of those and try a few changes.
MOST_CHANGES = 6
DARING = 0.3  # How often a seat bids Blind Nil when it may. The network only plays it.


@cache
def catalogue() -> list[Rules]:
    chance, presets, shares = Random(1), list(map(Rules.parse, SHARES)), list(SHARES.values())
    house = SIZE * HOUSE_SHARE // (HOUSE_SHARE + sum(shares))
    drawn = chance.choices(presets, shares, k=SIZE)
    changed = [
        with_random_changes(rules, chance.randint(1, MOST_CHANGES), chance)
        for rules in drawn[:house]
    ]
    return changed + drawn[house:]


@cache
def _catalogue_tables() -> game.Tables:
    return game.tables_for(catalogue())


def deal_next(tables: game.Tables, rng: np.random.Generator) -> None:
    """Deal a hand at every table. One with no match under way starts one, at new rules."""
    count, is_new = len(tables), tables["hands_played"] == 0
    tables[is_new] = rng.choice(_catalogue_tables(), is_new.sum())
    tables["daring"] = (rng.random((count, 4)) < DARING) @ (1 << np.arange(4))
    game.deal(tables, varied_owners(count, rng), rng.integers(4, size=count))
