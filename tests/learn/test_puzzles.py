from collections import Counter

import pytest

from spades import SOUTH
from spades.learn.exercise import Exercise
from spades.learn.practice import FIRST_RATING
from spades.learn.puzzle import shipped_puzzles
from spades.learn.themes import THEMES
from spades.moves import parse_move, spell_move
from tests.learn.pupil import Pupil
from tools.truth.questioning import checked

PUZZLES = list(shipped_puzzles().values())


def wrong_move(puzzle):
    return list(puzzle.losses)[1]


def test_there_are_enough_of_every_theme_and_most_are_classic():
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert (len(PUZZLES) >= 2000, themes.keys(), min(themes.values()) >= 100) == (
        True,
        THEMES.keys(),
        True,
    )
    assert sum(puzzle.is_classic for puzzle in PUZZLES) >= 0.75 * len(PUZZLES)


def test_each_stops_at_souths_turn_with_a_clear_gap_between_right_and_wrong():
    for puzzle in PUZZLES:
        match = puzzle.match
        legal = {spell_move(move, match.rules) for move in match.legal_moves}
        assert (match.turn, puzzle.losses.keys()) == (SOUTH, legal)
        wrong = [puzzle.losses[move] for move in legal - set(puzzle.answers)]
        assert min(wrong) - max(map(puzzle.losses.get, puzzle.answers)) >= 19


@pytest.mark.parametrize("theme", THEMES)
def test_what_is_said_of_a_right_or_a_wrong_move_is_true(theme):
    for puzzle in [each for each in PUZZLES if each.theme == theme][:8]:
        answer = puzzle.answers[-1]
        wrong = (puzzle.why_wrong(move) for move in puzzle.losses if move not in puzzle.answers)
        reasons = (*puzzle.why_right(answer), *wrong)
        move = parse_move(answer, puzzle.match.rules)
        assert checked("hints", puzzle.match, move, reasons).objections == ()
        assert Exercise(puzzle).words.endswith(".")


def test_any_equally_good_card_is_accepted():
    puzzle = next(each for each in PUZZLES if len(each.answers) > 1)
    assert all(Exercise(puzzle).after(move).is_solved for move in puzzle.answers)


def test_only_the_first_try_moves_the_rating():
    pupil, (first, second, third) = Pupil(), PUZZLES[:3]

    def rating_after(puzzle, *moves):
        pupil.send("puzzle", puzzle=puzzle.id)
        for move in moves:
            pupil.answer(move)
        return pupil.send("progress")["puzzle_rating"]

    up = rating_after(first, first.answers[0])
    down = rating_after(second, wrong_move(second), second.answers[0])
    assert FIRST_RATING < up > down == rating_after(second, second.answers[0])
    assert rating_after(third, None) < down


def test_the_next_puzzle_is_new_near_the_rating_and_of_the_theme_asked_for():
    pupil, seen = Pupil(), []
    for _ in range(3):
        pupil.send("puzzle", theme="cover")
        seen.append(shipped_puzzles()[pupil.teaching["address"]["puzzle"]])
        assert abs(seen[-1].rating - pupil.send("progress")["puzzle_rating"]) < 100
        pupil.answer(seen[-1].answers[0])
    assert (len({each.id for each in seen}), {each.theme for each in seen}) == (3, {"cover"})
    assert "no puzzle" in pupil.send("puzzle", puzzle="0")["error"]
