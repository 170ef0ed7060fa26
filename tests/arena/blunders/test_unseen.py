from spades import NORTH, SOUTH, Match, Suit
from spades.arena.blunders.unseen import Unseen
from tests.positions import ONE_SUIT_EACH, cards, play_randomly, position


def test_a_player_who_showed_out_holds_none_of_the_suit():
    unseen = Unseen(position("3 3 3 3", "AD 3D 3H 4D").view(NORTH))
    assert unseen.in_suit(Suit.DIAMONDS) == list(cards("5D 6D 8D 9D TD JD QD"))
    assert unseen.possible(SOUTH, Suit.DIAMONDS) == []
    assert unseen.possible(SOUTH, Suit.HEARTS) == unseen.in_suit(Suit.HEARTS)


def test_an_unbroken_spade_lead_shows_that_only_spades_are_held():
    unseen = Unseen(position("3 3 3 3", "2S", cards=ONE_SUIT_EACH).view())
    assert [len(unseen.possible(NORTH, suit)) for suit in Suit] == [0, 0, 0, 12]


def test_the_true_cards_are_among_the_layouts():
    counts = set()
    for deal in range(12):
        match = play_randomly(Match.new(deal), 48 + deal % 4)
        layouts = list(Unseen(match.view()).layouts())
        assert layouts.count(match.hand.held) == 1
        counts.add(len(layouts))
    assert 1 < max(counts) <= 90
