"""The mix of tables that Expert trains at."""

from functools import cache
from random import Random

import numpy as np

from spades.rules import Rules
from spades.rules.rules import OPTIONS, spell_option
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
    "family": 8,
    "family blind-bid=7 blind-set=double unbid-first-hand=off": 2,
    "classic nil-value=0 bidding=team minimum-bid=4": 2,
    "classic nil-pass=1": 2,
    "classic nil-pass=2": 3,
    "classic nil-pass=3": 1,
    "classic nil-pass=4": 1,
    "classic first-trick=lowest-club": 3,
    "classic set-limit=1": 1,
    "classic set-limit=2": 2,
}
HOUSE_SHARE = 20  # Tables that take one of those and try a few changes.
MOST_CHANGES = 6
DARING = 0.3  # How often a seat bids blind when it may. The network only plays it.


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
def _catalogue_tables(only_with: tuple[str, ...]) -> game.Tables:
    def is_wanted(rules: Rules) -> bool:
        return not only_with or any(text in spelt_out(rules) for text in only_with)

    return game.tables_for(list(filter(is_wanted, catalogue())))


def spelt_out(rules: Rules) -> str:
    """Every way in which the table differs from Classic."""
    changes = rules.changes()
    return " ".join(f"{spell_option(n)}={OPTIONS[n].spell(getattr(rules, n))}" for n in changes)


def deal_next(
    tables: game.Tables, rng: np.random.Generator, only_with: tuple[str, ...] = ()
) -> None:
    """Deal a hand at every table. One with no match under way starts one, at new rules.

    `only_with` keeps to the tables that have one of those house rules, such as `nil-pass`.
    """
    count, is_new = len(tables), tables["hands_played"] == 0
    tables[is_new] = rng.choice(_catalogue_tables(only_with), is_new.sum())
    tables["daring"] = (rng.random((count, 4)) < DARING) @ (1 << np.arange(4))
    game.deal(tables, varied_owners(count, rng), rng.integers(4, size=count))
