import pytest

from spades import EAST, NORTH, SOUTH, Card, IllegalMoveError, Suit
from tests.positions import ONE_SUIT_EACH, cards, play_randomly, position

BIDS = "3 3 3 3"
NORTH_ALL_SPADES_BUT_ONE = "N:KQJT98765432.A.. A.KQJT9876543.2. .2.AKQJT9876543. ...AKQJT98765432"


def test_bidding_and_the_first_lead_start_at_the_dealers_left():
    assert position(dealer="N").turn == EAST
    match = position("1 2 3 nil", dealer="N")
    assert (match.turn, match.board.bids) == (EAST, (0, 1, 2, 3))


def test_any_bid_is_legal_whatever_partner_bid():
    assert position("13 1").legal_moves == tuple(range(14))


def test_a_player_who_can_follow_suit_may_not_trump():
    match = position(BIDS, "AD")
    assert match.legal_moves == cards("3D 5D TD QD")
    with pytest.raises(IllegalMoveError, match=r"East can't play JS: .*diamonds must follow suit"):
        match.play("JS")


def test_a_void_player_may_play_anything_on_the_first_trick():
    match = position(BIDS, "AD 3D")
    assert match.legal_moves == match.hand.held[SOUTH]


@pytest.mark.parametrize(
    ("trick", "winner"), [("2D TD AH 9D", EAST), ("AD QD 2S JD", SOUTH), ("7D 5D KC 6D", NORTH)]
)
def test_the_highest_spade_wins_or_else_the_highest_of_the_suit_led(trick, winner):
    match = position(BIDS, trick)
    assert (match.turn, match.board.won[winner]) == (winner, 1)


def test_spades_may_not_be_led_until_one_has_trumped():
    with pytest.raises(IllegalMoveError, match="until they are broken"):
        position(BIDS, "AD 3D 3H 4D").play("AS")
    assert Card.parse("KS") in position(BIDS, "AD 3D 2S 4D").legal_moves


def test_a_player_with_only_spades_may_lead_them_unbroken():
    match = position(BIDS, "AH 3H 2H 2C", cards=NORTH_ALL_SPADES_BUT_ONE)
    assert not match.board.spades_broken
    assert match.legal_moves == match.hand.held[NORTH]


def test_a_forced_lead_does_not_break_spades():
    east_has_two = "N:QJT98765432.AK.. AK.QJT9876543.2. .2.AKQJT9876543. ...AKQJT98765432"
    match = position(BIDS, "AH 3H 2H 2C", "KH 4H 3D 3C", "2S KS 4D 4C", cards=east_has_two)
    assert match.turn == EAST
    assert match.legal_moves == cards("2D 5H 6H 7H 8H 9H TH JH QH")


def test_the_next_hand_has_the_next_dealer_and_unbroken_spades():
    match = play_randomly(position(BIDS, "2H 2D 2C 2S", cards=ONE_SUIT_EACH, dealer="N"), 48 + 4)
    assert match.history[0].hand.board.spades_broken
    assert (match.board.dealer, match.turn) == (EAST, SOUTH)
    plain = tuple(card for card in match.hand.held[SOUTH] if card.suit != Suit.SPADES)
    assert match.legal_moves == plain != match.hand.held[SOUTH]


@pytest.mark.parametrize(
    ("bids", "move", "rule"),
    [
        ("", 14, "a bid is nil or a whole number from 1 to 13"),
        ("", -1, "a bid is nil or"),
        ("", True, "a bid is nil or"),
        ("", None, "a bid is nil or"),
        ("3", "JH", "everyone bids before a card is played"),
        (BIDS, 3, "the bidding is over"),
        (BIDS, "AH", "in their own hand"),
        (BIDS, Card(Suit.SPADES, 1), "the deck has no card"),
    ],
)
def test_an_illegal_move_names_its_rule(bids, move, rule):
    with pytest.raises(IllegalMoveError, match=rule):
        position(bids).play(move)


def test_a_nil_bidders_tricks_leave_the_contract_needing_as_many():
    board = position("nil 3 4 3", "AD 3D 3H 4D").board
    assert (board.contract(0), board.needed(0), board.nil_alive(NORTH)) == (4, 4, False)
