"""For tests of what must hold however little the engine thinks."""

from contextlib import contextmanager
from unittest.mock import patch

from spades.bots.expert import choice
from spades.coach import judgement


@contextmanager
def in_haste():
    with (
        patch.multiple(choice, BUDGET=500, MIDDLE_BUDGET=500, EARLY_BUDGET=500),
        patch.multiple(judgement, FIRST_LOOK=300, BUDGET=500),
    ):
        yield
