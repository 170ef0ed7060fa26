"""A move is a bid (a whole number, with Nil as 0), a card, or one of a variant's calls."""

from enum import StrEnum

from spades.cards import Card
from spades.errors import NotationError
from spades.limits import quoted
from spades.rules import CLASSIC, Rules

NIL = 0


class Call(StrEnum):
    """A choice that is neither a number nor a card. Each equals its spelling."""

    BLIND = "blind"
    LOOK = "look"
    KEEP = "keep"
    DISCARD = "discard"


Move = int | Card | Call


def spell_move(move: Move, rules: Rules = CLASSIC) -> str:
    """The move as a record spells it: `3`, `nil` or `AS`."""
    return "nil" if move == NIL and rules.nil_value else str(move)


def parse_move(text: str, rules: Rules = CLASSIC) -> Move:
    """Read a move, in any letter case."""
    word = text.strip().lower()
    if word == "nil":
        if not rules.nil_value:
            raise NotationError("this table has no Nil: write 0 for a bid of no tricks")
        return NIL
    if word in tuple(Call):
        return Call(word)
    if word.isascii() and word.isdigit() and len(word) <= 3:
        return int(word)
    try:
        return rules.ranked(Card.parse(word))
    except NotationError:
        raise NotationError(
            f"{quoted(text)} is neither a bid (nil or a number) nor a card (such as AS or TH)"
        ) from None
