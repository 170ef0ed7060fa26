"""Endings where the usual tactic loses 15 points or more, which only a search can see."""

import pytest

from spades import Match, Rules
from spades.bots import expert

DRAW = "discard " * 7 + "keep discard keep " + "discard " * 3 + "keep " + "discard " * 3
# The table, the deal number, the moves so far, and the right cards.
ENDINGS = [
    (
        "solo",
        26,
        "0 5 3 4 2D 7D 4D JD AC QC 8C 3C AD 3D 8D 6D 5D 4C QD 9D AH 3H 7H 9H KC 9C 5C 2C "
        "JH QH KH 8H 6C 6H TC 7S 5H TH 4H 2S",
        "TS JC",
    ),
    (
        "three",
        3,
        "6 7 3 AH 2H 6H AC 7C 3C 3H KH 7H JD AD 4D QH 2S 4H KD 3S 2D AS 5S 4S KS 8H 6S 9C KC 6C "
        "3D 5D 8S TC 4C QC QS 9S 7D 6D JS TD 5H 5C 7S TS 9H",
        "8C JC",
    ),
    (
        "five",
        18,
        "0 3 3 2 1 4D 3D TD AD 5D JC 9C 7C AC 3C 8C 4C 3S 5S KC 6D 8D 2S QD 9D 4S 7S KS QS 6S "
        "2H 3H 5H 8H 8S KD JD 7D AH TC",
        "9S JS",
    ),
    (
        "two",
        6,
        DRAW + "keep keep keep keep keep discard keep discard keep "
        "5 7 9D JD KH 3H AC 2C AD 5S 7C 4C QC 2S KD 7S 7H 3S 4S 9S",
        "KS AS",
    ),
]


@pytest.mark.parametrize(("rules", "deal", "moves", "right"), ENDINGS, ids=[e[0] for e in ENDINGS])
def test_expert_finds_the_card(rules, deal, moves, right):
    match = Match.new(deal, Rules.parse(rules))
    for move in moves.split():
        match = match.play(move)
    assert str(expert(match.view()).move) in right.split()
