from hashlib import sha256

import pytest

from spades import CLASSIC, Match, NotationError, SpadesError
from spades.deal import parse_deal_number
from spades.record.pbn import spell_holdings
from tests.positions import play_randomly

# These may never change: every saved match depends on them.
PINNED = [
    (0, 1, "E", "N:432.AQ.K93.K7543 AQT76.43.QJ42.J8 KJ98.8752.7.QT62 5.KJT96.AT865.A9"),
    (2026, 1, "N", "N:AKJT82.J.J32.AJ7 753.K876.A875.94 Q.5432.Q964.T832 964.AQT9.KT.KQ65"),
    (2026, 2, "E", "N:4.QT53.J.AQJT754 KQ9763.J74.64.92 AJT82.A62.8753.K 5.K98.AKQT92.863"),
    (2**128 - 1, 1, "E", "N:AKT.KJ.KJT764.T2 Q85.87642.Q.KJ96 J942.Q5.A8.A8754 763.AT93.9532.Q3"),
]


@pytest.mark.parametrize(("deal", "hand", "dealer", "cards"), PINNED)
def test_deals_are_forever(deal, hand, dealer, cards):
    match = Match.new(deal, hand_number=hand)
    assert CLASSIC.seat_letter(match.board.dealer) == dealer
    assert spell_holdings(CLASSIC, match.hand.dealt) == cards


def documented_draws(deal, hand):
    """The method as the manual gives it, written without the package's code."""
    key = sha256(f"spades/{deal}/{hand}".encode()).digest()
    stream = bytearray(b"".join(sha256(key + bytes([0, 0, 0, n])).digest() for n in range(8)))

    def draw(n):
        while (byte := stream.pop(0)) >= 256 // n * n:
            pass
        return byte % n

    return draw


def test_the_shuffle_is_the_documented_one():
    for deal in range(60):
        deck = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
        draw = documented_draws(deal, 1)
        for i in reversed(range(1, 52)):
            j = draw(i + 1)
            deck[i], deck[j] = deck[j], deck[i]
        match = Match.new(deal)
        dealt = [set(map(str, cards)) for cards in match.hand.dealt]
        assert dealt == [set(deck[13 * seat : 13 * seat + 13]) for seat in range(4)]
        assert match.board.dealer == documented_draws(deal, 0)(4)


def test_the_next_hand_does_not_depend_on_the_play():
    for seed in range(3):
        assert play_randomly(Match.new(9), 56, seed).hand == Match.new(9, hand_number=2).hand


@pytest.mark.parametrize("text", ["1234567", "#1234567", " 1,234,567 ", "1 234 567"])
def test_a_deal_number_reads_as_people_write_it(text):
    assert parse_deal_number(text) == 1234567


@pytest.mark.parametrize("text", ["", "-1", "1.5", "x", "٣", str(2**128), "9" * 5000])
def test_other_text_is_no_deal_number(text):
    with pytest.raises(NotationError, match="not a deal number"):
        parse_deal_number(text)


@pytest.mark.parametrize("deal", [-1, 2**128, 1.0, True, "7"])
def test_other_values_are_no_deal_number(deal):
    with pytest.raises(SpadesError, match="a deal number is a whole number"):
        Match.new(deal)
