"""Lead the top of touching cards, and follow with the lowest."""

import pytest
from hypothesis import assume, given

from spades import Card
from spades.bots import standard
from spades.bots.touching import by_convention
from tests.bots.deals import FLAT, LONG
from tests.positions import matches, position, variant_matches


@pytest.mark.parametrize(
    ("cards", "dealer", "moves", "chosen", "played"),
    [
        (LONG, "E", "5 1 3 2", "QH", "KH"),
        (LONG, "E", "5 1 3 2", "3C", "5C"),
        (LONG, "E", "5 1 3 2", "3H", "3H"),  # West's four is still out.
        (LONG, "E", "5 1 3 2, KH 4H 6H 7H", "3H", "5H"),
        (LONG, "N", "2 5 1 3, 7H", "KH", "QH"),
        (LONG, "N", "2 5 1 3, 7C", "5C", "3C"),
        (FLAT, "S", "3 2 1 4, 4H 6H 7H", "5H", "3H"),
        (FLAT, "S", "3 2 1 4, 2H 6H 7H", "5H", "5H"),
    ],
)
def test_equals_give_way_to_the_conventional_card(cards, dealer, moves, chosen, played):
    view = position(*moves.split(", "), cards=cards, dealer=dealer).view()
    assert str(by_convention(view, Card.parse(chosen))) == played


def test_cards_on_either_side_of_the_winning_card_do_not_touch():
    cards = "N:83.A86.AK72.QJ86 J7.J94.QT53.AK97 AKQ92.KQ53.6.543 T654.T72.J984.T2"
    view = position("2 5 1 3", "4H", cards=cards, dealer="N").view()
    assert str(by_convention(view, Card.parse("5H"))) == "5H"


@given(matches() | variant_matches())
def test_standard_keeps_to_it_at_every_table(match):
    assume(match.phase == "play")
    view = match.view()
    card = standard(view).move
    neighbour = Card(card.suit, card.rank + (-1 if view.board.trick else 1))
    assert neighbour not in view.hand
