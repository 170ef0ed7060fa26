from spades import NIL
from spades.bots import standard
from tests.bots.deals import FLAT, LONG, WEAK
from tests.positions import ONE_SUIT_EACH, position


def bid(bids, cards, headers=""):
    decision = standard(position(bids, cards=cards, headers=headers, dealer="S").view())
    return decision.move, decision.tactic


def test_it_counts_aces_kings_and_spades():
    assert bid("3 3 3", FLAT) == (3, "count-winners")
    assert bid("2 3 2", LONG) == (5, "count-winners")


def test_it_bids_less_after_strong_bids_by_the_opponents():
    assert bid("5 2 5", FLAT)[0] < bid("1 2 1", FLAT)[0]


def test_it_bids_nil_on_low_cards_when_partner_can_cover():
    assert bid("2 6 3", WEAK) == (NIL, "bid-nil")
    assert bid("2 nil 3", WEAK) == (1, "count-winners")


def test_near_ten_bags_a_doubtful_trick_is_bid():
    auctions = [f"{west} {north} 3" for west in range(1, 6) for north in range(1, 5)]
    pairs = [(bid(bids, FLAT), bid(bids, FLAT, "Bags: 9 0")) for bids in auctions]
    raised = [(near[0] - usual[0], near[1]) for usual, near in pairs if near != usual]
    assert set(raised) == {(1, "bid-up-for-bags")}


def test_it_stretches_when_only_that_can_win_the_match():
    assert bid("3 3 2", FLAT, "Score: 440 455") == (4, "bid-for-the-match")


def test_it_takes_the_team_over_thirteen_only_with_a_bid_of_one():
    every_spade = ONE_SUIT_EACH.replace("N:", "S:")
    assert bid("1 9 1", every_spade)[0] == 4
    assert bid("1 13 1", every_spade)[0] == 1
