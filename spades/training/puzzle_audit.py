"""Checks the shipped puzzles on guesses that their mining did not use."""

from collections.abc import Iterator

import numpy as np

from spades.arena.players import Player
from spades.learn.puzzle import Puzzle
from spades.moves import parse_move, spell_move
from spades.training import fast
from spades.training.audit import share_in_words
from spades.training.judge import Judge, error_of
from spades.training.mining import CLEAR_GAP
from spades.training.networks import Policy

SEED = 2
ROUNDS = 120, 280
AS_GOOD = 10  # Points. Between two answers, no more than would make one a mistake.
BIDS_TRIED = 5


def confirmations(policy: Policy, puzzles: list[Puzzle]) -> Iterator[str]:
    for name, own in ("the judge", policy), ("the coach's playouts", None):
        gaps = [_gaps(own, puzzle) for puzzle in puzzles]
        is_right = [gap > 0 and spread < AS_GOOD for gap, spread in gaps]
        is_clear = [gap >= CLEAR_GAP and spread < AS_GOOD for gap, spread in gaps]
        yield f"by {name}, the answers are best in {share_in_words(is_right)}"
        yield f"  and by {CLEAR_GAP} points or more in {share_in_words(is_clear)}"


def _gaps(policy: Policy | None, puzzle: Puzzle) -> tuple[float, float]:
    """From the worst answer down to the best other move, and between the answers."""
    view = puzzle.match.view()
    trials, judge = fast.trials_for(view), Judge(policy, view, SEED)
    answers = {trials.stands_for[parse_move(move, view.rules)] for move in puzzle.answers}
    moves = [*answers, *(move for move in trials.moves if move not in answers)]
    moves = moves[: BIDS_TRIED if view.phase == "bid" else None]
    merits, count = np.empty((len(moves), 0)), len(answers)
    for guesses in ROUNDS:
        merits = np.hstack([merits, judge.merits(judge.on_new_guesses(moves, guesses))])
        means = merits.mean(1)
        gains = merits[means[:count].argmin()] - merits[count + means[count:].argmax()]
        if count == 1 and abs(gains.mean() - CLEAR_GAP) > 2 * error_of(gains):
            break
    return float(gains.mean()), float(np.ptp(means[:count]))


def solved_by(solver: Player, puzzles: list[Puzzle]) -> str:
    """Of the Classic ones, since an outside bot may know no other game."""
    classic = (puzzle for puzzle in puzzles if puzzle.is_classic)
    solved = [
        spell_move(solver.move(puzzle.match.view())) in puzzle.answers
        for puzzle in sorted(classic, key=lambda puzzle: puzzle.rating)
    ]
    third = len(solved) // 3
    easiest, hardest = share_in_words(solved[:third]), share_in_words(solved[-third:])
    return f"solves {easiest} in the easiest third, and {hardest} in the hardest"
