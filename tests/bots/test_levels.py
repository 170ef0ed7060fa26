"""What holds for every level."""

import random
import re
from dataclasses import replace

import pytest
from hypothesis import assume, given

from spades import Match, SpadesError
from spades.bots import LEVELS
from tests.haste import in_haste
from tests.positions import matches, variant_matches

pytestmark = pytest.mark.parametrize("level", LEVELS)


@in_haste()
@given(match=matches() | variant_matches())
def test_the_move_is_legal_and_its_public_reason_is_one_sentence_naming_no_card(level, match):
    assume(not match.is_over)
    decision = LEVELS[level](match.view())
    assert decision.move in match.legal_moves
    assert re.fullmatch(r"[A-Z][^.]+\.", decision.reason)
    assert not re.search(r"\b[2-9TJQKA][CDHS]\b", decision.reason)
    assert decision.tactic
    assert decision.full_reason


@in_haste()
@given(match=matches() | variant_matches())
def test_the_move_is_unchanged_when_the_hidden_cards_are_swapped(level, match):
    assume(not match.is_over)
    held = list(match.hand.held)
    others = [seat for seat in range(match.rules.seats) if seat != match.turn]
    others += [match.turn] * (match.phase == "blind")
    hidden = [card for seat in others for card in held[seat]] + list(match.hand.stock[1:])
    random.Random(0).shuffle(hidden)
    for seat in others:
        held[seat] = tuple(sorted(hidden.pop() for _ in held[seat]))
    hand = replace(match.hand, held=tuple(held), stock=(*match.hand.stock[:1], *hidden))
    swapped = replace(match, deal=0, hand=hand)
    assert LEVELS[level](swapped.view()) == LEVELS[level](match.view())


def test_a_seat_that_is_not_on_turn_gets_an_error(level):
    match = Match.new(1)
    with pytest.raises(SpadesError, match="turn"):
        LEVELS[level](match.view((match.turn + 1) % 4))
