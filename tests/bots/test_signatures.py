"""One number for each level's moves at each preset, so that a refactor can prove itself.

A change that alters a signature must raise the level's version, and bring an arena result.
"""

from hashlib import sha256

import pytest

from spades import Match, play_out
from spades.bots import LEVELS, VERSIONS
from spades.rules import PRESETS

SIGNED_VERSIONS = {"standard": 1, "expert": 2}
HANDS = {"standard": 6, "expert": 1}
SIGNATURES = {
    "classic": {"standard": "f3fb99de", "expert": "7126900d"},
    "quick": {"standard": "73e73d01", "expert": "7126900d"},
    "blind-nil": {"standard": "44cd55bf", "expert": "152f9c3f"},
    "jokers": {"standard": "2b557d32", "expert": "18bfbbf7"},
    "mirror": {"standard": "f430ae64", "expert": "5756e798"},
    "whiz": {"standard": "8f4db582", "expert": "aebc4c3e"},
    "suicide": {"standard": "d80183d5", "expert": "872ead2c"},
    "solo": {"standard": "1e39bfb2", "expert": "5b53b554"},
    "three": {"standard": "2e39a055", "expert": "7da66368"},
    "five": {"standard": "b18fbe68", "expert": "60512b5a"},
    "two": {"standard": "30db15b7", "expert": "4e8b8c29"},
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
