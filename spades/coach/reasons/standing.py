"""How a card ranks among those of its suit that the player has not seen."""

from typing import NamedTuple

from spades.analysis.knowledge import Knowledge
from spades.cards import Card, Suit
from spades.view import View


class Standing(NamedTuple):
    noun: str
    higher: int
    lower: int

    def __str__(self) -> str:
        noun, higher, lower = self
        if not higher:
            return f"no higher {noun} is out" if lower else f"nobody else has a {noun}"
        if not lower:
            return f"every {noun} still out is higher"
        verb = "is" if higher == 1 else "are"
        return f"{higher} of the {higher + lower} {noun}s still out {verb} higher"


def standing(view: View, card: Card) -> Standing:
    out = Knowledge(view).in_suit(card.suit)
    higher = sum(other > card for other in out)
    return Standing(noun_of(card), higher, len(out) - higher)


def may_trump(view: View, seat: int, lead: Card) -> bool:
    unseen = Knowledge(view)
    return not unseen.possible(seat, lead.suit) and bool(unseen.possible(seat, Suit.SPADES))


def noun_of(card: Card) -> str:
    return str(card.suit)[:-1]


def own_suit(view: View, card: Card) -> list[Card]:
    """The player's cards of that card's suit, from the lowest."""
    return [held for held in view.hand if held.suit == card.suit]
