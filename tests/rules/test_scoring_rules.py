"""A worked example of each rule of scoring and of winning."""

import pytest

from spades import Match, Rules
from spades.scoring import NO_LIMIT, match_winner, score_hand
from tests.positions import ONE_SUIT_EACH, finished_board, play_randomly, position


def points(changes, bids, won, bags=0, blind=()):
    """North-South's."""
    by_seat = (bids[0], 1, bids[1], 1), (won[0], 13 - sum(won), won[1], 0)
    return score_hand(finished_board(*by_seat, f"classic {changes}", blind), (bags, 0))[0].points


@pytest.mark.parametrize(
    ("changes", "bids", "won", "score"),
    [
        ("nil-value=50", (0, 4), (0, 4), 90),
        ("nil-value=50", (0, 4), (1, 4), -9),
        ("nil-value=off", (0, 4), (2, 3), 41),
        ("double-nil=together", (0, 0), (0, 0), 400),
        ("double-nil=together", (0, 0), (0, 1), -199),
        ("double-nil=together", (0, 4), (0, 4), 140),
        ("failed-nil=helps", (0, 4), (2, 3), -59),
        ("failed-nil=helps", (0, 4), (1, 2), -140),
        ("ten-for-200=on", (5, 5), (6, 5), 201),
        ("ten-for-200=on", (5, 4), (6, 5), 92),
        ("ten-for-200=on", (6, 5), (5, 5), -200),
        ("ten-for-200=usual-set", (6, 5), (5, 5), -110),
        ("ten-for-200=usual-set set-cost=short", (6, 5), (5, 5), -10),
        ("set-cost=bid", (2, 2), (2, 1), -40),
        ("set-cost=short", (2, 2), (2, 1), -10),
        ("set-cost=nothing", (2, 2), (2, 1), 0),
        ("bag-limit=5 bag-penalty=50", (1, 1), (4, 3), -25),
        ("bag-penalty=off", (1, 1), (7, 6), 31),
        ("bag-penalty=off bag-value=minus", (2, 2), (4, 3), 37),
    ],
)
def test_worked_scores(changes, bids, won, score):
    assert points(changes, bids, won) == score


def test_blind_nil_is_worth_two_nils():
    assert points("blind-nil=always", (0, 4), (0, 4), blind=(0,)) == 240
    assert points("blind-nil=always nil-value=50", (0, 4), (1, 4), blind=(0,)) == -59
    assert points("blind-nil=always double-nil=together", (0, 0), (0, 0), blind=(0,)) == 600


def test_lone_players_keep_their_own_scores_and_bags():
    sides = score_hand(finished_board((0, 4, 5, 2), (0, 6, 4, 3), "solo"), (0, 9, 0, 1))
    assert [(side.points, side.bags_after) for side in sides] == [
        (50, 0),
        (-58, 1),
        (-50, 0),
        (21, 2),
    ]


@pytest.mark.parametrize(
    ("rules", "scores", "winner"),
    [
        ("classic target=120", (120, 119), 0),
        ("mirror", (-200, 40), 1),
        ("mirror", (-199, 40), None),
        ("mirror", (-230, -230), None),
        ("solo", (310, 300, 0, 0), 0),
        ("solo", (310, 310, 0, 0), None),
        ("solo floor=-100", (-100, 20, 90, 0), 2),
        ("solo floor=-100", (-100, 90, 90, 0), None),
    ],
)
def test_the_target_and_the_floor(rules, scores, winner):
    assert match_winner(finished_board((3,) * 4, (4, 3, 3, 3), rules), scores, NO_LIMIT) == winner


def test_a_hand_limit_ends_the_match_unless_the_top_is_shared():
    start = {"rules": "classic hand-limit=1", "cards": ONE_SUIT_EACH}
    assert play_randomly(position("13 1 nil 1", **start), 52).winner == 0
    level = play_randomly(position("13 1 nil 1", headers="Score: 0 250", **start), 52)
    assert (level.scores, level.winner) == ((230, 230), None)
    assert play_randomly(level, 56).is_over
    assert len(play_randomly(Match.new(1, Rules.parse("quick target=9999")), 999).history) == 4


def test_a_boston_wins_whatever_the_score():
    start = {"cards": ONE_SUIT_EACH, "headers": "Score: 0 900"}
    assert play_randomly(position("2 1 2 1", rules="classic boston=on", **start), 52).winner == 0
    assert play_randomly(position("2 1 2 1", **start), 52).winner == 1
