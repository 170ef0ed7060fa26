import pytest

from spades import Match, play_out
from spades.bots import beginner, casual, standard
from tests.positions import position

each_novice = pytest.mark.parametrize("bot", [beginner, casual])


@each_novice
@pytest.mark.parametrize(
    ("bids", "tricks", "right"),
    [
        ("4 2 5 2", ["AD 3D"], "3C 3H"),  # It does not trump partner's ace.
        ("4 2 5 2", ["2D QD"], "2S"),
        ("nil 2 5 2", ["AD 3D"], "2S"),
        ("4 nil 5 2", ["2D QD"], "AC AH KC KH"),
        ("4 2 nil 2", ["2D QD"], "AC AH KC KH"),
    ],
)
def test_it_plays_no_nonsense(bot, bids, tricks, right):
    assert str(bot(position(bids, *tricks).view()).move) in right.split()


@each_novice
def test_it_takes_no_notice_of_the_score_or_the_bags(bot):
    def moves(**standing):
        return play_out(Match.new(4, **standing), [bot] * 4, hands=1).history[0].hand.moves

    assert moves() == moves(scores=(480, 470), bags=(9, 9))


def test_each_level_outscores_the_one_below():
    def lead(ours, theirs):
        tables = ((0, [ours, theirs] * 2), (1, [theirs, ours] * 2))
        played = ((s, play_out(Match.new(d), t, hands=1)) for d in range(60) for s, t in tables)
        return sum(match.scores[side] - match.scores[1 - side] for side, match in played)

    assert min(lead(casual, beginner), lead(standard, casual)) > 0
