from math import exp

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades import CLASSIC
from spades.analysis.odds import Standing, logistic, verdict, win_chance
from spades.analysis.position import final_standing
from spades.scoring import NO_LIMIT, match_winner, score_hand
from tests.positions import finished_board, tables


def standing(ours, theirs, our_bags=0, their_bags=0):
    return Standing(ours, theirs, our_bags, their_bags, NO_LIMIT, CLASSIC)


@given(
    rules=tables().filter(lambda rules: rules.has_partners),
    bids=st.tuples(*[st.integers(0, 7)] * 4),
    winners=st.lists(st.integers(0, 3), min_size=13, max_size=13),
    bags=st.tuples(st.integers(0, 4), st.integers(0, 4)),
)
def test_the_bots_score_a_hand_as_the_engine_does(rules, bids, winners, bags):
    won = tuple(winners.count(seat) for seat in range(4))
    board = finished_board(bids, won, str(rules))
    us, them = score_hand(board, bags)
    stakes = tuple(map(board.nil_stake, range(4)))
    after = final_standing(standing(450, 440, *bags)._replace(rules=rules), bids, stakes, won)
    assert after[:4] == (450 + us.points, 440 + them.points, us.bags_after, them.bags_after)
    assert verdict(after) == {None: 0, 0: 1, 1: -1}[match_winner(board, after[:2], NO_LIMIT)]


def test_a_lead_is_worth_more_late_and_bags_count_against_it():
    assert win_chance(standing(200, 200)) == 0.5
    assert 0.5 < win_chance(standing(50, 0)) < win_chance(standing(450, 400)) < 1
    assert win_chance(standing(200, 200, our_bags=9)) < 0.5


@pytest.mark.parametrize("x", [-4, -1, 0, 0.5, 3])
def test_the_portable_logistic_is_close_to_the_real_one(x):
    assert logistic(x) == pytest.approx(1 / (1 + exp(-x)), abs=0.01)
