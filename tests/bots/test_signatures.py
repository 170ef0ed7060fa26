"""One number for each level's moves at each preset, so that a refactor can prove itself.

A change that alters a signature must raise the level's version, and bring an arena result.
"""

from hashlib import sha256

import pytest

from spades import Match, play_out
from spades.bots import LEVELS, VERSIONS
from spades.rules import PRESETS

SIGNED_VERSIONS = {"beginner": 1, "casual": 1, "standard": 2, "expert": 3}
HANDS = {"beginner": 6, "casual": 6, "standard": 6, "expert": 1}
# By level, in the order above.
SIGNATURES = {
    "classic": "9849af81 4f121754 a50dcd06 c1fc174d",
    "quick": "3a4a503b 03070ba9 38893194 7f48e275",
    "blind-nil": "1a707865 7ca07208 08fc1cf1 e80bcd52",
    "jokers": "131c7e4d 9c697349 f4580ab9 9775ea30",
    "family": "602e3f21 d23f9084 4015b765 e9f60c57",
    "mirror": "b8091b7e 341e33d3 60a82e35 3e30a9a0",
    "whiz": "b8091b7e 341e33d3 86d7a68f aa16e2b6",
    "suicide": "2e85affc 2166b43b d0978643 4d4e03c6",
    "solo": "521c9aba f2369f16 6d506047 b7f51b0b",
    "three": "bff42028 d41d80d1 b3b03604 102487a3",
    "five": "48b17b42 a7cb3a25 21f56d38 d6f23f8c",
    "two": "6616f193 a44b7dfa b0fd7b1f 79d04355",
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
    signed = dict(zip(SIGNED_VERSIONS, SIGNATURES[preset].split(), strict=True))
    assert signature(level, preset) == signed[level]
