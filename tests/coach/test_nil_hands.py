"""Hands with a Nil, where one card swings the most. The audit's judge found each best card."""

import pytest

from spades import Card, Match
from spades.analysis.search import Search
from spades.analysis.trials import CardTrials
from spades.coach.grades import grade
from spades.coach.judgement import NOISE
from spades.slices import finish


def after(deal, moves):
    match = Match.new(deal)
    for move in moves.split():
        match = match.play(move)
    return match.view()


# South's Nil can throw a diamond away, or trump a trick that West may not take over.
THROW_OR_TRUMP = after(
    3700127,
    "2 nil 5 2 4C 2C AC QC 3C KC TC 9C KH 6H TH AH 3H QH 4H JH 9H 8S 2H 6S 3D 2D KD 4D"
    " 6C 7S 7C 5C 8H 5D 8D TS JD TD 7D 6D 4S 9S 3S 2S 7H 8C",
)
TWO_NILS = after(3700348, "3 nil nil 7 AC JC TC 6C KC 5C 3C 7D QC 7C 4C TD 9C 8C")
# Both cards end alike on the first few guesses.
RARE_SWING = after(
    3700402,
    "nil 2 2 8 4C 3C 5C QC 9C 7C KC 2C 3D AD TD 7D AH TH 9H 2H QD KD 5D 2D KH JH 5H 3H AS TS",
)


@pytest.mark.parametrize(
    ("view", "right", "wrong"),
    [(THROW_OR_TRUMP, "9D", "5S"), (TWO_NILS, "KD", "TS"), (RARE_SWING, "8S", "2S")],
    ids=["throw-or-trump", "two-nils", "rare-swing"],
)
def test_the_right_card_passes_and_the_blunder_is_flagged(view, right, wrong):
    assert grade(view, Card.parse(right)).cost < NOISE
    assert grade(view, Card.parse(wrong)).is_mistake


def test_late_around_a_nil_each_layout_is_both_played_out_and_solved():
    once, twice = (CardTrials(THROW_OR_TRUMP, minds_nils=minds) for minds in (False, True))
    halves = [(layout, chance / 2) for layout, chance in once.every_guess()]
    assert twice.every_guess()[::2] == twice.every_guess()[1::2] == halves != []
    search, trump = Search(THROW_OR_TRUMP, twice), Card.parse("5S")
    finish(search.deepen(search.moves, 1))
    assert search.endings[trump][::2] != search.endings[trump][1::2]
