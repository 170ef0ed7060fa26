"""A move is a bid (a whole number, with Nil as 0), a card, or a variant's call or talk."""

import re
from dataclasses import dataclass
from enum import StrEnum

from spades.cards import Card
from spades.errors import NotationError
from spades.limits import quoted
from spades.rules import CLASSIC, Rules
from spades.words import counted

NIL = 0


class Call(StrEnum):
    """A choice that is neither a number nor a card. Each equals its spelling."""

    BLIND = "blind"
    LOOK = "look"
    KEEP = "keep"
    DISCARD = "discard"


MOST_POSSIBLES = 2
_TALK = re.compile(r"([0-9]{1,2})\+([0-9])")


@dataclass(frozen=True, slots=True, order=True)
class Talk:
    """What the first partner says of their hand in team bidding. It is spelt as in `3+1`."""

    books: int
    possibles: int = 0

    def __str__(self) -> str:
        return f"{self.books}+{self.possibles}"

    @property
    def name(self) -> str:
        """As it is said: `3 and a possible`."""
        books = counted(self.books, "book") if self.books else "no books"
        if self.possibles == 1:
            return f"{self.books or books} and a possible"
        return f"{books} and {self.possibles} possibles" if self.possibles else books


Move = int | Card | Call | Talk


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
    if talk := _TALK.fullmatch("".join(word.split())):
        return Talk(*map(int, talk.groups()))
    try:
        return rules.ranked(Card.parse(word))
    except NotationError:
        if rules.has_talk:
            raise NotationError(
                f"{quoted(text)} is not talk (such as 3+1), a contract or a card (such as AS or TH)"
            ) from None
        raise NotationError(
            f"{quoted(text)} is neither a bid (nil or a number) nor a card (such as AS or TH)"
        ) from None
