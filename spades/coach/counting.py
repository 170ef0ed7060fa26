"""The counting aid: what anyone who had watched every card would know."""

from typing import NamedTuple

from spades.cards import Card, Suit
from spades.unseen import Unseen
from spades.view import View


class Tally(NamedTuple):
    out: dict[Suit, list[Card]]
    """The cards that the seat has not seen, spades first, each suit from the top."""
    voids: list[list[Suit]]
    """By seat, the suits still out that it has shown it lacks."""


def tally(view: View) -> Tally:
    unseen = Unseen(view)
    out = {suit: unseen.in_suit(suit)[::-1] for suit in reversed(Suit)}
    voids = [
        [suit for suit, cards in out.items() if cards and not unseen.possible(seat, suit)]
        for seat in range(view.rules.seats)
    ]
    voids[view.seat] = []
    return Tally(out, voids)
