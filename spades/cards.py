"""Suits, cards and their text forms."""

from enum import IntEnum
from typing import NamedTuple

from spades.errors import NotationError
from spades.limits import quoted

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
    """A card. Ranks run from 2 to 14 (the ace), and cards sort by suit, then rank.

    A joker or a promoted deuce is a spade with a rank above the ace's.
    """

    suit: Suit
    rank: int

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `AS`, or what people type for it: `as`, `A♠`, `10h`, or the suit first, `SA`."""
        spelling = text.strip().upper().replace("10", "T").translate(_TYPED_SUITS)
        if spelling not in _BY_SPELLING:
            raise NotationError(
                f"{quoted(text)} is not a card: write a rank (2-9, T, J, Q, K, A), "
                "then a suit (C, D, H, S); the jokers are BJ and LJ"
            )
        return _BY_SPELLING[spelling]

    @property
    def printed(self) -> "Card":
        """The card that this one looks like, which differs only for a promoted deuce."""
        return _PRINTED.get(self, self)

    @property
    def name(self) -> str:
        """The card in words, such as `ace of spades`."""
        suit, rank = self.printed
        return _JOKERS[self][1] if self in _JOKERS else f"{_RANK_NAMES[rank]} of {suit}"

    def __str__(self) -> str:
        suit, rank = self.printed
        return _JOKERS[self][0] if self in _JOKERS else RANK_LETTERS[rank] + suit.letter

    def __repr__(self) -> str:
        return f"Card(Suit.SPADES, {self.rank})" if self in _PRINTED else f"Card.parse('{self}')"


DECK = tuple(Card(suit, rank) for suit in Suit for rank in RANK_LETTERS)

HIGH_DEUCES = tuple(Card(Suit.SPADES, rank) for rank in range(15, 19))
TOP_DIAMOND = Card(Suit.SPADES, 19)
"""The two of diamonds where it outranks the two of spades."""
LITTLE_JOKER, BIG_JOKER = Card(Suit.SPADES, 20), Card(Suit.SPADES, 21)

_PRINTED = {
    promoted: Card(Suit("CDHS".index(letter)), 2)
    for promoted, letter in zip((*HIGH_DEUCES, TOP_DIAMOND), "HCDSD", strict=True)
}
_JOKERS = {LITTLE_JOKER: ("LJ", "little joker"), BIG_JOKER: ("BJ", "big joker")}
_BY_SPELLING = {str(card): card for card in (*DECK, *_JOKERS)}
# No letter is both a rank and a suit, so either order is safe.
_BY_SPELLING |= {str(card)[::-1]: card for card in DECK}
# A suit typed as an emoji carries an invisible variation selector.
_TYPED_SUITS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")
