"""Grades on the bench, where the review, the analysis board and the rating all share them."""

from spades.bench import Bench
from spades.coach.grades import Grade
from spades.coach.judgement import judging_move
from spades.moves import Move
from spades.view import View

GRADES_KEPT = 600  # Ten hands of four people's decisions, so that a review reopens quickly.


def graded(bench: Bench, view: View, move: Move, hand: int = 1, step: int = 0) -> Grade:
    return Grade(bench.result(judging_move, view, move, keep=GRADES_KEPT), move, hand, step)
