import pytest
from hypothesis import given

from spades import NORTH, SOUTH, IllegalMoveError, Match, Rules, SpadesError
from spades.analysis import analyse
from spades.bots import expert, standard
from spades.cards import DECK
from tests.positions import matches, play_randomly, position


@given(matches())
def test_cards_are_conserved(match):
    for hand in match.hands:
        assert sorted(card for cards in hand.dealt for card in cards) == list(DECK)
        for seat, dealt in enumerate(hand.dealt):
            played = [card for by, card in hand.board.plays if by == seat]
            assert sorted([*hand.held[seat], *played]) == list(dealt)
        assert sum(hand.board.won) == len(hand.board.tricks)


@given(matches())
def test_there_is_a_legal_move_until_the_end_and_no_other_is_accepted(match):
    assert bool(match.legal_moves) != match.is_over
    for move in (*range(15), *DECK):
        if move in match.legal_moves:
            assert match.play(move) != match
        else:
            with pytest.raises(IllegalMoveError):
                match.play(move)


@given(matches())
def test_undo_takes_back_any_move(match):
    for move in match.legal_moves[:2]:
        assert match.play(move).undo() == match


@pytest.mark.parametrize("scores", [(0, 0), (900, 0)])
def test_undo_takes_back_the_card_that_ended_a_hand_or_the_match(scores):
    before = play_randomly(Match.new(4, scores=scores), 55)
    after = before.play(before.legal_moves[0])
    assert (len(after.history), after.is_over) == (1, scores[0] > 0)
    assert after.undo() == before


def test_a_new_match_has_nothing_to_undo():
    with pytest.raises(SpadesError, match="no move to undo"):
        Match.new(1).undo()


def test_restart_returns_to_the_deal_of_any_hand():
    first = Match.new(3, Rules(target=5000), scores=(10, 20), bags=(1, 2))
    second = play_randomly(first, 56)
    later = play_randomly(second, 70)
    assert (later.restart(), later.restart(2)) == (first, second)
    with pytest.raises(SpadesError, match="hand 4 has not been dealt"):
        later.restart(4)


def test_resigning_gives_the_other_side_the_match_unscored():
    match = position("3 3", headers="Score: 400 0")
    resigned = match.resign(0)
    assert (resigned.winner, resigned.scores, resigned.turn) == (1, (400, 0), None)
    assert resigned.undo() == match
    with pytest.raises(IllegalMoveError, match="the match is over"):
        resigned.play(3)


def test_a_view_is_the_same_however_the_hidden_cards_lie():
    match = Match.new(1, dealer=NORTH)
    north, east, south, west = match.hand.dealt
    other = Match.new(2, dealer=NORTH).with_cards((west, north, south, east))
    assert match.play(3).view() == other.play(3).view(SOUTH)
    assert match.view(SOUTH).legal_moves == ()


@pytest.mark.parametrize(
    ("start", "problem"),
    [
        ({"dealer": 4}, "the dealer is a number from 0 to 3"),
        ({"dealer": 1.0}, "the dealer is a number"),
        ({"scores": [1]}, "one whole number as its score"),
        ({"scores": [10**10, 0]}, "a score is from"),
        ({"bags": [10, 0]}, "0 to 9 bags"),
        ({"hand_number": 0}, "numbered from 1"),
        ({"hand_number": 1.5}, "numbered from 1"),
    ],
)
def test_an_impossible_start_is_refused(start, problem):
    with pytest.raises(SpadesError, match=problem):
        Match.new(1, **start)


@pytest.mark.parametrize("ask", [analyse, standard, expert])
def test_a_resigned_match_offers_no_move_to_any_seat(ask):
    match = Match.new(1).resign(0)
    for view in map(match.view, range(4)):
        assert (view.phase, view.legal_moves) == ("over", ())
        with pytest.raises(SpadesError, match="turn"):
            ask(view)
    assert match.undo().view() == Match.new(1).view()
