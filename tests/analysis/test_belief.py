from itertools import islice
from math import log2

import pytest
from hypothesis import assume, given

from spades import EAST, NORTH, SOUTH, WEST, Card, SpadesError
from spades.analysis import Belief
from spades.analysis.knowledge import Knowledge
from spades.analysis.layouts import Layouts
from tests.analysis.positions import played_by_standard
from tests.positions import position, variant_matches

ACE = Card.parse("AS")


@given(variant_matches())
def test_however_oddly_people_play_the_real_cards_keep_a_chance(match):
    assume(not match.is_over)
    belief = Belief(match.view())
    for seat, held in enumerate(match.hand.held):
        assert all(belief.chance(seat, card) > 1e-4 for card in held)
        assert sum(belief.chance(seat, card) for card in match.rules.deck) == pytest.approx(
            len(held)
        )
    for deal in islice(belief.deals(), 3):
        assert list(map(len, deal)) == list(map(len, match.hand.held))
        assert set(match.view().hand) <= set(deal[match.turn])


def test_the_top_spade_is_with_the_high_bidder_and_not_with_a_nil():
    belief = Belief(position("nil 7 2 2", dealer="S").view(EAST))
    assert belief.chance(WEST, ACE) < 0.05
    assert belief.chance(NORTH, ACE) > 0.7


def test_a_player_who_let_a_trick_go_probably_could_not_win_it():
    before, after = (
        Belief(position("4 2 3 4", trick, dealer="S").view(NORTH)).chance(SOUTH, Card.parse("KH"))
        for trick in ("", "2H 6H JH 3H")
    )
    assert after < before / 2


@pytest.mark.parametrize("rules", ["classic", "solo", "two"])
def test_it_knows_more_than_the_voids_tell(rules):
    gains = []
    for deal in range(25):
        match = played_by_standard(rules, deal, 6)
        belief, even = Belief(match.view()), Layouts(Knowledge(match.view()))
        by_voids = dict(zip(even.cards, even.chances(), strict=True))
        gains += [
            log2(belief.chance(seat, card) / by_voids[card][seat])
            for seat, held in enumerate(match.hand.held)
            for card in held
            if seat != match.turn
        ]
    assert sum(gains) / len(gains) > 0.1


def test_cards_that_are_seen_are_certain():
    belief = Belief(position("3 3 3 3", "AD").view(NORTH))
    assert [belief.chance(seat, ACE) for seat in range(4)] == [1, 0, 0, 0]
    assert not any(belief.chance(seat, Card.parse("AD")) for seat in range(4))
    with pytest.raises(SpadesError, match="from 0 to 3, not 4"):
        belief.chance(4, ACE)
