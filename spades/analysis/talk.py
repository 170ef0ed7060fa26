"""Putting a hand into the words of team bidding."""

from math import floor

from spades.analysis.bits import TRUMPS, Masks, codes_for, sure_trumps
from spades.analysis.valuation import holding_with, weights_for
from spades.moves import Talk
from spades.rules import Rules

BENEFIT_OF_DOUBT = 0.1  # A hand that is expected to take 2.9 has three books.
POSSIBLES_FROM = (0.25, 0.68)  # The tricks beyond its books at which a hand has one, and two.


def expected_books(rules: Rules, hand: Masks) -> float:
    return weights_for(rules).expected_tricks(holding_with(rules, hand, []))


def honest_talk(rules: Rules, hand: Masks) -> Talk:
    """It goes by the cards alone, so that partner can rely on it whatever the score."""
    tricks = expected_books(rules, hand)
    sure = sure_trumps(hand[TRUMPS], codes_for(rules).deck[TRUMPS] & ~hand[TRUMPS])
    books = min(max(floor(tricks + BENEFIT_OF_DOUBT), sure), rules.tricks)
    possibles = sum(tricks - books >= least for least in POSSIBLES_FROM)
    return Talk(books, min(possibles, rules.tricks - books))
