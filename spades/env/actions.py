"""Moves as action numbers. Trained agents depend on them, so a number never changes its move."""

from functools import cache

from spades.cards import BIG_JOKER, DECK, LITTLE_JOKER, Card
from spades.moves import MOST_POSSIBLES, Call, Move, Talk
from spades.rules import Rules

FACES = (*DECK, LITTLE_JOKER, BIG_JOKER)
_CALLS = (Call.KEEP, Call.DISCARD, Call.LOOK, Call.BLIND)
_FACE_NUMBERS = {face: number for number, face in enumerate(FACES)}


@cache
def moves_by_action(rules: Rules) -> tuple[Move, ...]:
    """The bids and any talk come last, since only their count differs from table to table."""
    bids = range(rules.tricks + 1)
    talks = (Talk(n, more) for n in bids for more in range(MOST_POSSIBLES + 1) if rules.has_talk)
    return (*map(rules.ranked, FACES), *_CALLS, *bids, *talks)


@cache
def actions_by_move(rules: Rules) -> dict[Move, int]:
    return {move: action for action, move in enumerate(moves_by_action(rules))}


def face_number(card: Card) -> int:
    """A card's action, and its place in any row of cards. A promoted deuce keeps its face's."""
    return _FACE_NUMBERS[card.printed]
