"""For tests of what must hold however little the engine thinks."""

from contextlib import contextmanager
from unittest.mock import patch

from spades.bots.expert import choice
from spades.coach import chances, grades, why


@contextmanager
def in_haste():
    with (
        patch.multiple(choice, BUDGET=500, MIDDLE_BUDGET=500, EARLY_BUDGET=500),
        patch.multiple(chances, NUMBER_TRIALS=4, NIL_TRIALS=4, HOPELESS_TRIALS=4),
        patch.object(grades, "BUDGET", 500),
        patch.object(why, "_BUDGET", 500),
    ):
        yield
