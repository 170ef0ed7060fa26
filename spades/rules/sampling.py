"""Rule sets drawn at random, to train and test on."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from spades.errors import SpadesError
from spades.rules.rules import OPTIONS, Rules


def with_random_changes(rules: Rules, changes: int, chance: Random) -> Rules:
    """Tries that many changes, and keeps those that make sense. The players stay as they are."""
    for name in chance.sample([name for name in OPTIONS if name != "game"], changes):
        others = [value for value in OPTIONS[name].offered if value != getattr(rules, name)]
        with suppress(SpadesError):
            rules = replace(rules, **{name: chance.choice(others)})  # type: ignore[arg-type]
    return rules
