"""Cards as small integers and suits as bit masks, for the code that must be fast.

A card's code is `suit * 16 + rank`, with the lowest rank 0. Sixteen ranks leave room for decks
with jokers and promoted deuces.
"""

from spades.cards import Card, Suit

RANKS = 16
TRUMPS = int(Suit.SPADES)
NO_CARD = -1
WHOLE_SUIT = (1 << 13) - 1

Masks = tuple[int, int, int, int]
"""One mask of ranks for each suit."""


def code_of(card: Card) -> int:
    return card.suit * RANKS + card.rank - 2


def card_of(code: int) -> Card:
    return Card(Suit(code // RANKS), code % RANKS + 2)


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
