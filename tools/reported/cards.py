"""Plain card sense, kept apart from the bots' so that it can check them."""

from collections.abc import Iterable
from functools import cache

from spades import Card, Rules, Suit, View

_HONOUR_TRICKS = (1.0, 0.7, 0.3)  # A suit's best three cards, each if it has its guards.


def unseen_above(view: View, card: Card) -> int:
    """How many cards of its suit that outrank `card` are in the other hands."""
    seen = {*view.hand, *(play.card for play in view.board.plays)}
    return sum(other not in seen for other in _suits(view.rules)[card.suit] if other > card)


def rough_tricks(rules: Rules, hand: Iterable[Card]) -> float:
    """A club player's count: guarded honours, long spades, and short suits to trump."""
    held, lengths = set(hand), [0] * len(Suit)
    for card in held:
        lengths[card.suit] += 1
    tricks = 0.0
    for length, cards in zip(lengths, _suits(rules), strict=True):
        honours = zip(cards[:length], _HONOUR_TRICKS, strict=False)
        tricks += sum(worth for card, worth in honours if card in held)
    spades = lengths.pop(Suit.SPADES)
    ruffs = min(sum(max(2 - length, 0) for length in lengths), spades)
    return tricks + 0.9 * max(spades - 3, 0) + 0.5 * ruffs


@cache
def _suits(rules: Rules) -> list[list[Card]]:
    """Each suit's cards, from the top down."""
    return [sorted((c for c in rules.deck if c.suit == suit), reverse=True) for suit in Suit]
