"""Moves as one character each, for links: its place among the legal moves. It shows no card."""

from collections.abc import Iterable
from string import ascii_letters, digits

from spades.errors import NotationError
from spades.match import Match
from spades.moves import Move

_PLACES = ascii_letters + digits


def spell_compactly(start: Match, moves: Iterable[Move]) -> str:
    match, letters = start, []
    for move in moves:
        letters.append(_PLACES[match.legal_moves.index(move)])
        match = match.play(move)
    return "".join(letters)


def play_compact(start: Match, text: str) -> Match:
    match = start
    for number, letter in enumerate(text, 1):
        if letter not in _PLACES[: len(match.legal_moves)]:
            raise NotationError(f"move {number} is not one that could have been made")
        match = match.play(match.legal_moves[_PLACES.index(letter)])
    return match
