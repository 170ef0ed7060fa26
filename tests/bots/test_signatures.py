"""One number for each level's moves at each preset, so that a refactor can prove itself.

A change that alters a signature must raise the level's version, and bring an arena result.
"""

from hashlib import sha256

import pytest

from spades import Match, play_out
from spades.bots import LEVELS, VERSIONS
from spades.rules import PRESETS

SIGNED_VERSIONS = {"standard": 2, "expert": 3}
HANDS = {"standard": 6, "expert": 1}
SIGNATURES = {
    "classic": {"standard": "a50dcd06", "expert": "c1fc174d"},
    "quick": {"standard": "38893194", "expert": "7f48e275"},
    "blind-nil": {"standard": "08fc1cf1", "expert": "e80bcd52"},
    "jokers": {"standard": "f4580ab9", "expert": "9775ea30"},
    "family": {"standard": "4015b765", "expert": "e9f60c57"},
    "mirror": {"standard": "60a82e35", "expert": "3e30a9a0"},
    "whiz": {"standard": "86d7a68f", "expert": "aa16e2b6"},
    "suicide": {"standard": "d0978643", "expert": "4d4e03c6"},
    "solo": {"standard": "6d506047", "expert": "b7f51b0b"},
    "three": {"standard": "b3b03604", "expert": "102487a3"},
    "five": {"standard": "21f56d38", "expert": "d6f23f8c"},
    "two": {"standard": "b0fd7b1f", "expert": "79d04355"},
}


def signature(level, preset):
    """The first side starts 100 behind, which opens Blind Nil to it."""
    rules = PRESETS[preset]
    start = Match.new(2026, rules, scores=[0] + [100] * (rules.sides - 1), hand_number=2)
    match = play_out(start, [LEVELS[level]] * rules.seats, hands=HANDS[level])
    moves = " ".join(str(move) for hand in match.hands for move in hand.moves)
    return sha256(moves.encode()).hexdigest()[:8]


def test_the_signatures_are_those_of_todays_versions():
    assert VERSIONS == SIGNED_VERSIONS


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("preset", PRESETS)
def test_the_moves_are_unchanged(preset, level):
    assert signature(level, preset) == SIGNATURES[preset][level]
