import pytest

from spades import Match, Rules, SpadesError, play_out
from spades.bots import standard


def highest(view):
    return view.legal_moves[-1]


def test_bots_that_return_moves_or_decisions_play_to_the_end():
    match = play_out(Match.new(1, Rules(target=100)), [highest, standard, highest, standard])
    assert match.winner == 1


def test_a_match_that_would_never_end_stops_at_the_limit():
    match = play_out(Match.new(1), [highest] * 4, hands=2)
    assert (match.scores, match.is_over) == ((-520, -520), False)
    assert len(play_out(match, [highest] * 4, hands=1).history) == 3


def test_every_seat_needs_a_bot():
    with pytest.raises(SpadesError, match="seats 4 bots, not 2"):
        play_out(Match.new(1), [highest] * 2)
