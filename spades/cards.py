"""Suits, cards and their text forms."""

from enum import IntEnum
from typing import NamedTuple

from spades.errors import NotationError

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANK_LETTERS = dict(enumerate("23456789TJQKA", start=2))
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANK_NAMES = dict(enumerate(_RANK_WORDS.split(), start=2))


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return "CDHS"[self]

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"[self]

    def __str__(self) -> str:
        return self.name.lower()


class Card(NamedTuple):
    """A card. Ranks run from 2 to 14 (the ace), and cards sort by suit, then rank."""

    suit: Suit
    rank: int

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `AS`, or what people type for it: `as`, `A♠`, `10h`."""
        spelling = text.strip().upper().replace("10", "T").translate(_TYPED_SUITS)
        if spelling not in _BY_SPELLING:
            raise NotationError(
                f"{text!r} is not a card: write a rank (2-9, T, J, Q, K, A), "
                "then a suit (C, D, H, S)"
            )
        return _BY_SPELLING[spelling]

    @property
    def name(self) -> str:
        """The card in words, such as `ace of spades`."""
        return f"{_RANK_NAMES[self.rank]} of {self.suit}"

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit.letter

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


DECK = tuple(Card(suit, rank) for suit in Suit for rank in RANK_LETTERS)

_BY_SPELLING = {str(card): card for card in DECK}
# A suit typed as an emoji carries an invisible variation selector.
_TYPED_SUITS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")
