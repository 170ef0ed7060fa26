"""The counting aid: what anyone who had watched every card would know."""

from typing import NamedTuple

from spades.analysis.knowledge import Knowledge
from spades.cards import Card, Suit
from spades.view import View


class Tally(NamedTuple):
    out: dict[Suit, list[Card]]
    """The cards that the seat has not seen, spades first, each suit from the top."""
    voids: list[list[Suit]]
    """By seat, the suits still out that it is known to lack."""


def tally(view: View) -> Tally:
    unseen = Knowledge(view)
    out = {suit: unseen.in_suit(suit)[::-1] for suit in reversed(Suit)}
    voids = [
        [suit for suit, cards in out.items() if cards and room and not unseen.possible(seat, suit)]
        for seat, room in enumerate(unseen.room[: unseen.pile])
    ]
    return Tally(out, voids)
