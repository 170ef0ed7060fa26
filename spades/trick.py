"""A trick, and who wins it."""

from typing import NamedTuple

from spades.cards import Card, Suit


class Play(NamedTuple):
    seat: int
    card: Card


Trick = tuple[Play, ...]
"""Plays in the order made; the first is the lead."""


def beats(card: Card, best: Card) -> bool:
    """Whether `card` takes over a trick that `best` is winning."""
    return card.rank > best.rank if card.suit == best.suit else card.suit == Suit.SPADES


def winning_play(trick: Trick) -> Play:
    """The highest spade so far, else the highest card of the suit led."""
    best = trick[0]
    for play in trick[1:]:
        if beats(play.card, best.card):
            best = play
    return best
