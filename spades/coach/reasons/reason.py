"""A reason: a kind of claim about a position, with the cards and seats that it is about."""

from typing import NamedTuple

from spades.moves import Move


class Reason(NamedTuple):
    kind: str
    """One of `wording.SENTENCES`, which shows what each of the other fields stands for."""
    moves: tuple[Move, ...] = ()
    """Cards, or bids."""
    seats: tuple[int, ...] = ()
    numbers: tuple[int, ...] = ()
