"""The card game Spades. The names exported here and by `spades.bots` are the public API."""

from spades.autoplay import play_out
from spades.cards import Card, Suit
from spades.errors import IllegalMoveError, NotationError, SpadesError
from spades.match import Match
from spades.moves import NIL, Move, Talk
from spades.record import Record, RecordError, read_record, write_record
from spades.rules import CLASSIC, EAST, NORTH, SOUTH, WEST, Rules
from spades.view import View

__all__ = [
    "CLASSIC",
    "EAST",
    "NIL",
    "NORTH",
    "SOUTH",
    "WEST",
    "Card",
    "IllegalMoveError",
    "Match",
    "Move",
    "NotationError",
    "Record",
    "RecordError",
    "Rules",
    "SpadesError",
    "Suit",
    "Talk",
    "View",
    "play_out",
    "read_record",
    "write_record",
]
