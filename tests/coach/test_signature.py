"""One number for a fixed run of grades, so that a refactor can prove that it changed none."""

from hashlib import sha256

from spades import SOUTH, Match
from spades.coach.grades import grade_hand
from tests.positions import play_randomly

SIGNATURE = "ba826fa9"  # If it changes on purpose, raise `judgement.VERSION` too.


def signature():
    starts = Match.new(0), Match.new(3, scores=(440, 420), bags=(8, 3))
    grades = [
        (str(each.best), round(each.loss, 1), round(each.cost, 1))
        for start in starts
        for each in grade_hand(play_randomly(start, 56), 1, SOUTH)
    ]
    return sha256(repr(grades).encode()).hexdigest()[:8]


def test_the_grades_are_unchanged():
    assert signature() == SIGNATURE
