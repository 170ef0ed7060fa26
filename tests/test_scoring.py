import pytest

from spades import NIL
from spades.scoring import NO_LIMIT, match_winner, score_hand
from tests.positions import ONE_SUIT_EACH, finished_board, position


@pytest.mark.parametrize(
    ("before", "bids", "tricks", "after"),
    [
        ((0, 0), (4, 3), (2, 6), (71, 1)),
        ((0, 0), (3, 2), (2, 1), (-50, 0)),
        ((0, 0), (NIL, 4), (0, 5), (141, 1)),
        ((0, 0), (NIL, 4), (2, 3), (-138, 2)),
        ((0, 0), (NIL, 4), (1, 5), (-58, 2)),
        ((0, 0), (NIL, NIL), (0, 2), (2, 2)),
        ((458, 8), (3, 2), (4, 4), (411, 1)),
        ((109, 9), (1, 1), (7, 6), (-60, 0)),
        ((0, 0), (7, 7), (7, 6), (-140, 0)),
    ],
)
def test_worked_scores(before, bids, tricks, after):
    board = finished_board((bids[0], 1, bids[1], 1), (tricks[0], 13 - sum(tricks), tricks[1], 0))
    score, _ = score_hand(board, bags=(before[1], 0))
    assert (before[0] + score.points, score.bags_after) == after


@pytest.mark.parametrize(
    ("scores", "winner"), [((499, 0), None), ((500, 499), 0), ((501, 502), 1), ((510, 510), None)]
)
def test_the_higher_score_from_500_wins(scores, winner):
    assert match_winner(finished_board((3,) * 4, (4, 3, 3, 3)), scores, NO_LIMIT) == winner


def finished(bids, score="0 0", bags="0 0"):
    """North takes 5 tricks, the last among them; East 3, South 2 and West 3."""
    tricks = """TH 3H 6H 4H, JD 5D TD 7D, JH 9H 5H QH, 8D 3D 2D 6D, 9C 2C 3C JC, 8H KC QD 2H,
        AH 6C 9S 5S, AS 4S TS 8S, 4D 7S 7H 9D, 2S KH KS QS, KD 8C 6S QC, JS AC AD 3S, 5C 7C 4C TC"""
    return position(
        bids,
        *map(str.strip, tricks.split(",")),
        cards="N:AQ93.JT.QJ43.T82 J76542.932.52.53 T.AK8765.T6.AQJ7 K8.Q4.AK987.K964",
        headers=f"Score: {score}\nBags: {bags}",
    )


def test_the_last_trick_counts_toward_the_contract():
    match = finished("5 3 2 3")
    assert (match.scores, match.bags) == ((70, 60), (0, 0))
    assert (match.hand.number, match.phase) == (2, "bid")


def test_a_failed_nils_tricks_are_bags_and_no_help_to_partner():
    match = finished("6 3 nil 3")
    assert (match.scores[0], match.bags[0]) == (-60 - 100 + 2, 2)


def test_bags_are_not_the_scores_last_digit():
    match = finished("3 3 2 3", score="-88 0", bags="2 0")
    assert (match.scores[0], match.bags[0]) == (-36, 4)


def test_the_bag_penalty_comes_before_the_check_for_a_winner():
    match = finished("3 3 2 3", score="478 0", bags="8 0")
    assert (match.scores[0], match.bags[0], match.winner) == (430, 0, None)


def test_a_bags_point_can_decide_the_match():
    match = finished("4 3 2 3", score="450 450")
    assert (match.scores, match.winner, match.phase) == ((511, 510), 0, "over")


def test_an_exact_tie_plays_on():
    match = finished("5 3 2 3", score="440 450")
    assert (match.scores, match.winner, match.phase) == ((510, 510), None, "bid")


def test_no_score_is_low_enough_to_end_the_match():
    match = finished("9 3 4 3", score="-900 0")
    assert (match.scores[0], match.winner, match.phase) == (-1030, None, "bid")


def test_one_hand_can_bring_two_bag_penalties():
    tricks = [f"{rank}S {rank}H {rank}D {rank}C" for rank in "23456789TJQKA"]
    match = position("1 1 1 1", *tricks, cards=ONE_SUIT_EACH, headers="Bags: 9 0")
    assert (match.scores, match.bags) == ((20 + 11 - 200, -20), (0, 0))
