"""Cards as small integers and suits as bit masks, for the code that must be fast.

A card's code is `suit * 16 + rank`, with the lowest rank 0. Sixteen ranks leave room for decks
with jokers and promoted deuces.
"""

from collections.abc import Iterable
from functools import lru_cache

from spades.cards import Card, Suit
from spades.rules import Rules

RANKS = 16
TRUMPS = int(Suit.SPADES)
NO_CARD = -1
SUITS = tuple((1 << RANKS) - 1 << suit * RANKS for suit in range(4))
"""Each suit's part of a mask that has a bit for every code."""

Masks = tuple[int, int, int, int]
"""One mask of ranks for each suit."""


class Codes:
    """One deck's cards as codes. Its trumps take the ranks from 0 up, whatever their faces."""

    def __init__(self, deck: tuple[Card, ...]) -> None:
        trumps = [card for card in deck if card.suit == TRUMPS]
        self.of = {card: card.suit * RANKS + card.rank - 2 for card in deck}
        self.of |= {card: TRUMPS * RANKS + rank for rank, card in enumerate(trumps)}
        self.card = {code: card for card, code in self.of.items()}
        self.deck = self.masks(deck)

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.of[card] for card in cards)

    def masks(self, cards: Iterable[Card]) -> Masks:
        masks = [0] * 4
        for card in cards:
            masks[card.suit] |= 1 << self.of[card] % RANKS
        return masks[0], masks[1], masks[2], masks[3]


@lru_cache(maxsize=64)
def codes_for(rules: Rules) -> Codes:
    return Codes(rules.deck)


def above(mask: int, rank: int) -> int:
    """How many cards of the mask outrank `rank`."""
    return (mask >> (rank + 1)).bit_count()


def below(mask: int, rank: int) -> int:
    return (mask & ((1 << rank) - 1)).bit_count()


def highest(mask: int) -> int:
    """The top rank of the mask, or -1 if it is empty."""
    return mask.bit_length() - 1


def lowest(mask: int) -> int:
    """The bottom rank of the mask, or -1 if it is empty."""
    return (mask & -mask).bit_length() - 1


def ranks(mask: int) -> list[int]:
    """The ranks of the mask, lowest first."""
    return [rank for rank in range(mask.bit_length()) if mask >> rank & 1]


def top_of_run(mine: int, others: int, rank: int) -> int:
    """The highest of my ranks that no rank of `others` separates from this one."""
    higher = others >> rank << rank
    return highest(mine & (higher & -higher) - 1)


def beats(card: int, best: int) -> bool:
    """Whether `card` takes over a trick that `best` is winning."""
    return card > best if card // RANKS == best // RANKS else card // RANKS == TRUMPS


def sure_trumps(mine: int, unseen: int) -> int:
    """The tricks that these trumps take however the cards lie and whatever anyone plays."""
    sure = held = 0
    while mine:
        rank = highest(mine)
        mine ^= 1 << rank
        held += 1
        sure = max(sure, held - above(unseen, rank))
    return sure
