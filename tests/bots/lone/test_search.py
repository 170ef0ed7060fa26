"""Endings that Standard's tactics and the network both get wrong, so that only a search can see.

With best play by all, over 600 layouts, the right card gains 9 points or more on every other.
"""

import pytest

from spades import Match, Rules
from spades.analysis.search import Search
from spades.bots import expert, standard

DRAW = " ".join("keep" if letter == "k" else "discard" for letter in "ddkkdddkkkkddkdkdddkkkdddk")
# The table, the deal number, the moves so far, and the right card.
ENDINGS = [
    (
        "solo",
        97,
        "0 3 3 5 3H KH 2H TH AD 2D TD 9D AH 5H 2S JH QD JD 5D KD AC 2C 4C 6C KC 7C QH TC "
        "4S AS 8S 5S QC 7H JC 3C 9C 4D 7S 5C 4H 6H 6S 3S 8C 6D 8D",
        "KS",
    ),
    (
        "three",
        31,
        "4 6 5 AH 7H 4H KH 9H QH 4D AD 2D AC 5C JC JH 2S 2H KD 6D 5D TC QC 3C TH KS 9C 7D 3D QD "
        "8H 7S TS 8D 9D 8S 8C 3S KC JD 3H 9S 7C 4S 5H TD",
        "AS",
    ),
    (
        "five",
        76,
        "3 0 4 0 0 9C 7C KC JC 6C AD KD 5D 3D 7D AC QC AH 3S TC QD 5C 8D 4D JH 5S 4S QS KH JS "
        "JD 6D 9H QH TH 2S 8C 7S TS 9S",
        "6H",
    ),
    (
        "two",
        31,
        DRAW + " 5 6 TH JH AC 2C KH 4S KC JC 6D 9D AD 5D 4H 6S QD 2D 6C 2S TD 7S",
        "KS",
    ),
]


@pytest.mark.parametrize(("rules", "deal", "moves", "right"), ENDINGS, ids=[e[0] for e in ENDINGS])
def test_expert_finds_the_card(rules, deal, moves, right):
    match = Match.new(deal, Rules.parse(rules), hand_number=2)
    for move in moves.split():
        match = match.play(move)
    view = match.view()
    assert right not in (str(standard(view).move), str(Search(view).moves[0]))
    assert str(expert(view).move) == right
