"""What people are told of each other. The host names the kind, and each page has the words."""

from typing import Literal, NamedTuple

from spades.errors import SpadesError
from spades.fields import Json, field
from spades.room.wire import index_field
from spades.table.company import tidy_name
from spades.words import counted

Kind = Literal[
    "sat",
    "took-over",
    "left",
    "gave-way",
    "removed",
    "dropped",
    "back",
    "stood-in",
    "timed-out",
    "idle",
    "took-back",
    "you-timed-out",
    "you-missed",
]

_WORDS: dict[Kind, str] = {
    "sat": "{name} has sat down.",
    "took-over": "{name} has taken over from a bot.",
    "left": "{name} has left the table.",
    "gave-way": "{name} has left the table, and a bot has their seat.",
    "removed": "The host has removed {name}.",
    "dropped": "{name} is disconnected.",
    "back": "{name} is back.",
    "stood-in": "A bot is playing for {name} until they are back.",
    "timed-out": "{name} ran out of time, so a bot moved for them.",
    "idle": "{name} ran out of time again, so a bot will play until they are back.",
    "took-back": "{name} took back a move, and all that followed it.",
    "you-timed-out": "You ran out of time, so a bot moved for you.",
    "you-missed": "A bot made {moves} for you while you were away.",
}


class Tiding(NamedTuple):
    text: str
    is_lasting: bool
    """The reader may not be looking, so it must not fade."""


def read_tiding(message: Json) -> Tiding:
    about = field(message, "about", str)
    words = next((words for kind, words in _WORDS.items() if kind == about), None)
    if words is None:
        raise SpadesError("that is no news that a host can give")
    name, count = tidy_name(field(message, "name", str)), index_field(message, "moves", 10**9)
    return Tiding(words.format(name=name, moves=counted(count, "move")), about.startswith("you-"))
