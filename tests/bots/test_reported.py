"""One position of each kind that players reported, found by `python -m tools.reported`."""

from itertools import islice
from random import Random

import pytest

from spades import Match, Rules
from spades.arena.blunders.unseen import Unseen
from tests.bots.levels import STRONG
from tools.reported.kinds import KINDS, Choice
from tools.reported.layouts import layouts
from tools.reported.playouts import clear_gap
from tools.reported.positions import Found, read_line, write_line


def played(deal, moves, rules="classic", **start):
    """The deal after these bids and tricks, which run from the dealer's left."""
    match = Match.new(deal, Rules.parse(rules), **start)
    for move in moves.replace(",", " ").split():
        match = match.play(move)
    return match


# Each kind, a position, and its right moves.
POSITIONS = {
    "low-lead-under-nil": (
        played(
            417,
            """nil 2 4 5, 4C 2C AC 7C, QC 5C 9C KC, 3D QD KD JD, 4D 5D 8D 2D, 5H QH KH 7H,
            6H 3H JH 2H, 9H 4S TH 3S, JC AH TC 2S, 9D 7D TD 6D, JS 6S 5S KS""",
        ),
        "8C",
    ),
    "no-bags-ducks": (
        played(
            1829,
            """nil 1 3 6, 5D 4D JD AD, 6D 2D 9D QD, AC JS KC 7C, TD 3D 7D 2C, 8D KD AH 7S,
            AS 6S 5S 9S, KS 4S 2S TS, JH QH 7H 2H, 8H 4H QC""",
            rules="classic bag-penalty=0",
        ),
        "9H",
    ),
    "wins-trick-loses-match": (
        played(
            670,
            """3 5 2 2, 5C TC KC AC, 3C 2D QC 2C, 8D 4D AD 3D, QD KD 7S 5D, 9H AH 2H 3H,
            4C 6C 2S 8S, KH 6H 4H 5H, 8H 8C TH QH, 9D 7H 6D 3S, JC 7D JH""",
            scores=(440, 250),
            bags=(6, 0),
        ),
        "TD JD",
    ),
    "lets-nil-off": (
        played(
            352,
            """2 4 nil 3, AH QH TH 9H, 9D 8D 7D JD, 2D 2S AD TD, 7H 2H 3H 9S, 9C 2C 7C 6C,
            KC 4C JC TC, 4D 4S 3D 5D, 5C 8C 3C 6D, QS 8S 7S 5S, JS 6S 3S KS, 6H QC 8H""",
        ),
        "QD KD",
    ),
    "third-hand-low": (
        played(
            1985,
            """0 3 8 2, 3H 5H 6S 4H, BJ 3S 8S 5S, LJ 4D JS 9S, 7D 8D 9D AD, 5D QD KD 3D,
            3C 4C AC 8C, 9H 6D""",
            rules="jokers",
        ),
        "JH AH",
    ),
    "spends-nil-cover": (
        played(
            451,
            """nil 2 3 5, 4C AC 3C 9C, 5C KC JS QC, 2H TH 9H KH, JC 8S 2C TS, 4H 5H 8H QD,
            5D 3D 8D 2D, 4D 6D JD 6C, 9S 5S 6S 4S, AD 7C 9D 7D, KD 8C TD""",
        ),
        "6H 7H",
    ),
    "pulls-partners-trump": (
        played(
            1226,
            """2 5 2 3, AC 3C 6C 5C, KC JC TC 7C, 2H 3H AH 7H, 4H 9H KH 5H, 8H 6H 4S TH,
            3D 5D JD QD, 7S 2S AS 3S, 8S 7D TS 9S, KS 2D 5S 8D""",
        ),
        "4D AD",
    ),
    "bids-up-to-13": (
        played(1223, "2 8 nil"),
        "1 2 3 4",
    ),
}


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize("kind", POSITIONS)
def test_the_level_finds_a_right_move(kind, level):
    match, right = POSITIONS[kind]
    assert str(STRONG[level](match.view()).move) in right.split()


def test_standard_gives_up_its_contract_when_only_their_bags_can_save_the_match():
    match, _ = POSITIONS["wins-trick-loses-match"]
    assert STRONG["standard"](match.view()).tactic == "keep-the-match-alive"


@pytest.mark.parametrize("kind", KINDS)
def test_the_search_knows_the_kind_by_its_shape(kind):
    match, right = POSITIONS[kind]
    assert " ".join(map(str, KINDS[kind].choice(match.view()).right)) == right


def test_playouts_confirm_a_gap_but_not_its_reverse():
    kind, (match, _) = KINDS["lets-nil-off"], POSITIONS["lets-nil-off"]
    right, wrong = kind.choice(match.view())
    assert clear_gap(match, kind, Choice(right, wrong)) >= kind.gap
    assert clear_gap(match, kind, Choice(wrong, right)) is None


def test_layouts_differ_only_in_hidden_cards_and_keep_the_voids():
    match, _ = POSITIONS["pulls-partners-trump"]
    unseen, sample = Unseen(match.view()), list(islice(layouts(match, Random(0)), 5))
    assert len({layout.hand.held for layout in sample}) == len(sample)
    for layout in sample:
        assert layout.view() == match.view()
        for seat in set(range(4)) - {match.turn}:
            assert all(unseen.possible(seat, card.suit) for card in layout.hand.held[seat])


@pytest.mark.parametrize("kind", KINDS)
def test_a_saved_position_reads_back(kind):
    match, right = POSITIONS[kind]
    found = Found(kind, match.deal, 50.0, right.split(), match.view())
    assert read_line(write_line(found)) == found
