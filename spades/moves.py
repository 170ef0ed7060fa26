"""A move is a bid (a whole number, with Nil as 0) or a card."""

from spades.cards import Card
from spades.errors import NotationError

Move = int | Card

NIL = 0


def spell_move(move: Move) -> str:
    """The move as a record spells it: `3`, `nil` or `AS`."""
    return "nil" if move == NIL else str(move)


def parse_move(text: str) -> Move:
    """Read a bid or a card, in any letter case."""
    word = text.strip().lower()
    if word == "nil":
        return NIL
    if word.isascii() and word.isdigit() and len(word) <= 3:
        return int(word)
    try:
        return Card.parse(word)
    except NotationError:
        raise NotationError(
            f"{text!r} is neither a bid (nil or a number) nor a card (such as AS or TH)"
        ) from None
