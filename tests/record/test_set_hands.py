"""Cards that were set for hands which the record does not play."""

import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades import Match, RecordError, read_record, write_record
from spades.deal import deal_cards
from tests.positions import ONE_SUIT_EACH, SOUTH_VOID, play_randomly, position, record_text, tables

OPENING = "Spades 1\nRules: classic\nDeal: 1\nFirst hand: 2\nDealer: W\n"


def cards_for(number, cards=SOUTH_VOID):
    return f"\nHand {number}\nCards: {cards}\n"


@given(tables(), st.integers(0, 10**6))
def test_any_match_survives_writing_and_reading(rules, seed):
    chance = random.Random(seed)
    match = Match.new(seed, rules)
    while len(match.history) < 3 and not match.is_over:
        if not match.hand.moves and chance.random() < 0.7:
            match = match.with_cards(deal_cards(rules, chance.randbytes(8)))
        match = play_randomly(match, 1, chance.random())
    again = match.restart(chance.randint(1, match.hand.number))
    for start in match.undo(), again, replace(again, history=()):
        later = play_randomly(start, chance.choice((0, 5, 90)), seed)
        for each in later, later if later.is_over else later.resign(0):
            assert read_record(write_record(each)).match == each


def test_earlier_and_later_hands_are_written_in_order_with_only_their_cards():
    text = OPENING + cards_for(1) + "\nHand 2\nBids: 3\n" + cards_for(3) + cards_for(7)
    assert write_record(read_record(text)) == text


def test_cards_given_ahead_are_dealt_when_the_record_reaches_their_hand():
    played = write_record(play_randomly(read_record(OPENING + cards_for(3)).match, 60))
    ahead = played.replace(f"Cards: {SOUTH_VOID}\n", "").replace(OPENING, OPENING + cards_for(3))
    assert read_record(ahead) == read_record(played)


def test_a_header_named_after_cards_is_still_a_header():
    record = read_record(record_text(headers=f"Cards 2: {ONE_SUIT_EACH}"))
    assert (record.match, record.headers) == (position(), {"Cards 2": ONE_SUIT_EACH})


@pytest.mark.parametrize(
    ("hands", "problem"),
    [
        (cards_for(3) + cards_for(3), "already been given"),
        (cards_for(3) + "Bids: 3", "hand 2 comes next, not hand 3"),
        (cards_for(0), "not hand 0"),
        (cards_for(3, SOUTH_VOID.replace("AQ3", "AK3")), "line 8: KS is dealt twice"),
    ],
    ids=["twice", "with moves", "hand 0", "no deal"],
)
def test_such_cards_are_checked(hands, problem):
    with pytest.raises(RecordError, match=problem):
        read_record(OPENING + hands)
