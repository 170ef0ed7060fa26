from spades import CLASSIC, NIL, Match
from spades.bots import standard
from spades.record.pbn import spell_holdings
from tests.bots.deals import FLAT, LONG, WEAK
from tests.positions import ONE_SUIT_EACH, position

DEALS = [spell_holdings(CLASSIC, Match.new(deal).hand.dealt) for deal in range(30)]


def bid(bids, cards, headers=""):
    decision = standard(position(bids, cards=cards, headers=headers, dealer="S").view())
    return decision.move, decision.tactic


def test_it_counts_aces_kings_and_spades():
    assert bid("3 3 3", FLAT) == (4, "count-winners")
    assert bid("2 3 2", LONG) == (6, "count-winners")


def test_it_bids_less_after_strong_bids_by_the_opponents():
    changes = [bid("5 2 5", cards)[0] - bid("2 2 2", cards)[0] for cards in DEALS]
    assert sum(changes) < 0


def test_it_bids_nil_on_low_cards_when_partner_can_cover():
    assert bid("2 6 3", WEAK) == (NIL, "bid-nil")
    assert bid("2 nil 3", WEAK) == (1, "count-winners")


def test_near_ten_bags_a_doubtful_trick_is_bid():
    pairs = [(bid("3 3 3", cards), bid("3 3 3", cards, "Bags: 9 0")) for cards in DEALS]
    raised = [(near[0] - usual[0], near[1]) for usual, near in pairs if near != usual]
    assert set(raised) == {(1, "bid-up-for-bags")}


def test_it_stretches_when_only_that_can_win_the_match():
    assert bid("3 3 2", FLAT, "Score: 430 455") == (5, "bid-for-the-match")


def test_it_takes_the_team_over_thirteen_only_with_a_bid_of_one():
    every_spade = ONE_SUIT_EACH.replace("N:", "S:")
    assert bid("1 9 1", every_spade)[0] == 4
    assert bid("1 13 1", every_spade)[0] == 1
