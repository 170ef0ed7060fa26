import pytest

from spades import NIL, Card, NotationError, Suit
from spades.cards import DECK
from spades.moves import parse_move, spell_move


def test_every_card_reads_back_from_its_text_and_its_repr():
    assert len(set(DECK)) == 52
    for card in DECK:
        assert Card.parse(str(card)) == eval(repr(card)) == card


@pytest.mark.parametrize("text", ["TH", "th", "10h", " 10♥ ", "T♥\ufe0f", "t♡", "HT", "h10", "♥10"])
def test_a_card_reads_as_people_type_it(text):
    assert Card.parse(text) == Card(Suit.HEARTS, 10)


@pytest.mark.parametrize("text", ["", "A", "1S", "11S", "AX", "ASS", "SS", "JB"])
def test_other_text_is_no_card(text):
    with pytest.raises(NotationError, match="is not a card"):
        Card.parse(text)


def test_a_card_has_a_name():
    assert Card.parse("QD").name == "queen of diamonds"


@pytest.mark.parametrize(
    ("typed", "move", "spelling"),
    [("Nil", NIL, "nil"), ("0", NIL, "nil"), ("10", 10, "10"), ("as", Card(Suit.SPADES, 14), "AS")],
)
def test_a_move_is_a_bid_or_a_card(typed, move, spelling):
    assert parse_move(typed) == move
    assert spell_move(move) == spelling


@pytest.mark.parametrize("text", ["", "-1", "2.5", "²", "pass", "9" * 5000])
def test_other_text_is_no_move(text):
    with pytest.raises(NotationError, match="neither a bid"):
        parse_move(text)
