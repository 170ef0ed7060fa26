from dataclasses import replace

import pytest

from spades import CLASSIC, Match
from spades.arena.measure import HAND_LIMIT, hand_margin, margin_per_hand, match_result, win_rate
from spades.scoring import score_hand
from tests.positions import finished_board


@pytest.mark.parametrize("bags", [(0, 0), (9, 0)])
def test_a_bag_counts_minus_nine_whether_or_not_it_brings_the_penalty(bags):
    sides = score_hand(finished_board((3, 4, 2, 0), (4, 3, 3, 3)), bags)
    assert hand_margin(CLASSIC, sides, 0) == (50 - 2 * 9) - (-40 - 100 - 3 * 9)


@pytest.mark.parametrize(
    ("scores", "hands", "result"),
    [
        ((-199, 300), 5, None),
        ((-200, -199), 5, 0),
        ((-210, -250), 5, 1),
        ((-250, -250), 5, None),
        ((10, 0), HAND_LIMIT - 1, None),
        ((10, 0), HAND_LIMIT, 1),
        ((10, 10), HAND_LIMIT, 0.5),
    ],
)
def test_the_floor_and_the_hand_limit_end_a_match(scores, hands, result):
    match = replace(Match.new(1, scores=scores), history=(None,) * hands)
    assert match_result(match, 0) == result


def test_the_margins_interval_is_students_over_duplicates():
    # Ten duplicates of 30 or -10 a hand: a standard error of 20/3, and t(9) is 2.262.
    estimate = margin_per_hand([60, -20] * 5, [2] * 10)
    assert estimate == pytest.approx((10, 10 - 15.08, 10 + 15.08), abs=0.03)
    assert margin_per_hand([60], [2]) == (30, None, None)


def test_every_hand_of_a_match_weighs_the_same():
    assert margin_per_hand([100, 0], [10, 30]).value == 2.5


def test_a_clean_sweep_still_has_an_interval():
    assert win_rate([1] * 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)


def test_duplicates_that_split_narrow_the_interval():
    assert win_rate([1, 0] * 50) == pytest.approx((0.5, 0.403, 0.597), abs=1e-3)
    assert win_rate([1, 0] * 10 + [0.5] * 80) == pytest.approx((0.5, 0.456, 0.544), abs=1e-3)


def test_a_lone_players_margin_is_over_the_mean_of_the_others():
    board = finished_board((3, 4, 2, 4), (3, 4, 3, 3), "solo")
    assert hand_margin(board.rules, score_hand(board, (0,) * 4), 0) == 30 - (40 + 11 - 40) / 3
