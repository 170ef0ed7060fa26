"""Counting a hand's tricks card by card, as a player does before bidding."""

from math import comb
from typing import NamedTuple

from spades.analysis.knowledge import Knowledge
from spades.cards import Card, Suit
from spades.view import View

LIKELY, POSSIBLE = 0.6, 0.3
SIDE_DOUBT, TRUMP_DOUBT = 0.72, 0.75  # What each higher card against it leaves of a card's chance.
LONG_TRUMP, RUFF = 0.7, 0.5
SHORT_SUIT = 3  # A suit with fewer cards than this gives a ruff for each that it lacks.


class Winners(NamedTuple):
    sure: tuple[Card, ...]
    """Trumps that nothing can beat."""
    likely: tuple[Card, ...]
    possible: tuple[Card, ...]


def winners(view: View) -> Winners:
    unseen = Knowledge(view).cards
    chances = _trumps(view, unseen)
    for suit in Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS:
        chances |= _side_suit(view, unseen, suit)
    return Winners(
        tuple(card for card, chance in chances.items() if chance == 1),
        tuple(card for card, chance in chances.items() if LIKELY <= chance < 1),
        tuple(card for card, chance in chances.items() if POSSIBLE <= chance < LIKELY),
    )


def _from_the_top(view: View, unseen: list[Card], suit: Suit) -> list[tuple[Card, int]]:
    """Each card held, with the number of unseen ones above it."""
    own = [card for card in reversed(view.hand) if card.suit == suit]
    return [(card, sum(o.suit == suit and o > card for o in unseen)) for card in own]


def _side_suit(view: View, unseen: list[Card], suit: Suit) -> dict[Card, float]:
    """A card needs guards to outlast the higher ones, and rivals who can still follow by then."""
    own, chances = _from_the_top(view, unseen, suit), {}
    rivals = view.rules.seats - len(view.rules.seats_of(view.side))
    for place, (card, higher) in enumerate(own):
        rounds = place + higher + 1
        follows = _holds_at_least(view, unseen, suit, rounds) ** rivals
        chances[card] = min(follows, 0.99) * SIDE_DOUBT**higher * (rounds <= len(own))
    return chances


def _trumps(view: View, unseen: list[Card]) -> dict[Card, float]:
    own, chances = _from_the_top(view, unseen, Suit.SPADES), {}
    lengths = (sum(card.suit == suit for card in view.hand) for suit in Suit if suit != Suit.SPADES)
    usual = view.rules.tricks * SHORT_SUIT // 13
    ruffs = sum(max(usual - length, 0) for length in lengths)
    trumps = sum(card.suit == Suit.SPADES for card in view.rules.deck)
    average = trumps * view.rules.tricks // len(view.rules.deck)
    for place, (card, higher) in enumerate(own):
        is_guarded = place + higher < len(own)
        is_long = _holds_at_least(view, unseen, Suit.SPADES, len(own)) < POSSIBLE
        chances[card] = max(
            TRUMP_DOUBT**higher * is_guarded,
            LONG_TRUMP * (is_long and place < len(own) - average),
            RUFF * (len(own) - place <= ruffs or len(own) > average),
        )
    return chances


def _holds_at_least(view: View, unseen: list[Card], suit: Suit, count: int) -> float:
    """The chance for any one other seat."""
    out, size = sum(card.suit == suit for card in unseen), view.rules.tricks
    ways = (comb(out, n) * comb(len(unseen) - out, size - n) for n in range(count, size + 1))
    return sum(ways) / comb(len(unseen), size)
