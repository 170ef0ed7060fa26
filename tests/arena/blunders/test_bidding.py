from tests.arena.blunders.verdicts import committing
from tests.positions import position

ACE_KING_JACK_TEN = "N:Q32.Q86.AK72.Q86 987.J97.QT53.J97 AKJT.AK54..AK543 654.T32.J9864.T2"
KING_QUEEN = "N:A93.Q86.AK72.Q86 J87.J97.QT53.J97 KQ2.AK543..AK543 T654.T2.J9864.T2"


def test_nil_on_the_ace_of_spades():
    assert committing("nil-on-ace-of-spades", position("3 3", cards=ACE_KING_JACK_TEN)) == "0"
    assert committing("nil-on-ace-of-spades", position("3 3")) is None


def test_bidding_less_than_the_sure_spades():
    assert committing("underbid-sure-spades", position("3 3", cards=ACE_KING_JACK_TEN)) == "1 2"
    assert committing("underbid-sure-spades", position("3 3", cards=KING_QUEEN)) == "0"
    assert committing("underbid-sure-spades", position("3 3")) is None


def test_a_low_bid_is_right_once_the_contract_is_high_enough():
    full = position("11 1", cards=ACE_KING_JACK_TEN)
    winning = position("3 3", cards=ACE_KING_JACK_TEN, headers="Score: 460 0")
    assert committing("underbid-sure-spades", full) == "1"
    assert committing("underbid-sure-spades", winning) is None


def losing_last_bid(bids, headers):
    return committing("losing-last-bid", position(bids, dealer="S", headers=headers))


def test_a_last_bid_one_short_of_winning_the_match():
    assert losing_last_bid("2 2 2", "Score: 455 460") == "2"


def test_a_last_bid_that_leaves_the_opponents_their_contract():
    assert losing_last_bid("4 2 4", "Score: 440 490") == "3"


def test_a_last_bid_is_free_when_the_match_goes_on_or_bags_may_save_it():
    assert losing_last_bid("2 2 2", "Score: 455 450") is None
    assert losing_last_bid("2 2 2", "Score: 455 460\nBags: 0 5") is None
    assert losing_last_bid("2 2", "Score: 455 460") is None
