from dataclasses import replace

from hypothesis import assume, given

from spades import EAST, NORTH, SOUTH, WEST, Card, Suit
from spades.analysis.knowledge import Knowledge
from tests.analysis.positions import real_layout
from tests.positions import ONE_SUIT_EACH, cards, position, variant_matches


@given(variant_matches())
def test_the_real_cards_always_fit_it(match):
    assume(not match.is_over)
    known, layout = Knowledge(match.view()), real_layout(match)
    assert known.can_be_dealt()
    assert known.room == [layout.count(holder) for holder in range(len(known.room))]
    assert all(map(known.may_hold, layout, known.cards[::-1]))
    for seat, spades in known.spades.items():
        assert spades == sum(card.suit == Suit.SPADES for card in match.hand.held[seat])


def test_a_player_who_showed_out_holds_none_of_the_suit():
    known = Knowledge(position("3 3 3 3", "AD 3D 3H 4D").view(NORTH))
    assert known.possible(SOUTH, Suit.DIAMONDS) == []
    assert known.possible(EAST, Suit.DIAMONDS) == list(cards("5D 6D 8D 9D TD JD QD"))


def test_an_unbroken_spade_lead_shows_that_only_spades_are_held():
    known = Knowledge(position("3 3 3 3", "2S", cards=ONE_SUIT_EACH).view())
    assert [len(known.possible(NORTH, suit)) for suit in Suit] == [0, 0, 0, 12]


def test_mirror_bids_count_the_spades_and_each_one_played_is_taken_off():
    match = position("3 3 3 4", "AD 3D 2S 4D", rules="mirror")
    assert Knowledge(match.view(NORTH)).spades == {EAST: 3, SOUTH: 2, WEST: 4}


def test_a_whiz_nil_says_nothing_of_the_spades():
    assert Knowledge(position("3 nil 3 4", rules="whiz").view()).spades == {SOUTH: 3, WEST: 4}


def test_a_seat_that_has_played_the_spades_that_it_bid_has_no_more():
    match = position("3 3 3 4", "AD 3D 2S 4D", "KS 4S 3S 7S", "9S 5S QS 8S", rules="mirror")
    known = Knowledge(match.view(NORTH))
    assert (known.possible(SOUTH, Suit.SPADES), known.voids[SOUTH]) == ([], {Suit.DIAMONDS})


def test_a_passed_card_is_partners_unless_it_came_back():
    match = position("blind 3 4 3", rules="blind-nil", headers="Score: 0 100")
    for move in ("AS", "QS", "QS", "3C"):
        match = match.play(move)
    known, ace = Knowledge(match.view(NORTH)), Card.parse("AS")
    assert [seat for seat in range(4) if known.may_hold(seat, ace)] == [SOUTH]
    assert Card.parse("QS") not in known.cards


def test_bids_that_count_too_many_spades_fit_no_deal():
    view = position("3 3 3 4", rules="mirror").view()
    assert not Knowledge(replace(view, board=view.board._replace(bids=(3, 3, 4, 4)))).can_be_dealt()
