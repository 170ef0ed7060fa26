"""From a command's JSON to its reply's. A refused or unfinished command changes nothing."""

import json
from importlib import import_module
from typing import TypedDict

from spades.bench import UnfinishedError
from spades.errors import SpadesError
from spades.fields import Json, field, parse_json
from spades.limits import quoted
from spades.page.commands import ahead, coaching, history, opening, playing, transfer
from spades.page.desk import Commands, Desk
from spades.page.shapes import check_shape, shapes_of
from spades.table.sitting import StaleCommandError
from spades.words import sentence

_AT_HOME: Commands = (
    ahead.COMMANDS
    | opening.COMMANDS
    | playing.COMMANDS
    | coaching.COMMANDS
    | history.COMMANDS
    | transfer.COMMANDS
)


_APART = ("online", "board", "learn")


class Refused(TypedDict):
    """A `stale` command answered a position that has passed."""

    error: str
    stale: bool


class More(TypedDict):
    """Send the command again. `share` is how much of its work is done, if that is known."""

    more: bool
    share: float | None


class Door:
    def __init__(self) -> None:
        self._desk = Desk()

    def handle(self, request: str) -> str:
        try:
            reply = self._answer(parse_json(request))
        except UnfinishedError as pause:
            reply = More(more=True, share=pause.share)
        except SpadesError as error:
            reply = Refused(error=sentence(str(error)), stale=isinstance(error, StaleCommandError))
        return json.dumps(reply)

    def _answer(self, request: Json) -> object:
        name = field(request, "command", str)
        command = _AT_HOME.get(name) or _apart(name.partition("/")[0]).get(name)
        if command is None:
            raise SpadesError(f"{quoted(name)} is not a command")
        check_shape(request, shapes_of(command).request, "the command")
        return command(self._desk, request)


def _apart(family: str) -> Commands:
    """These are imported only when they are wanted, so that the first deal comes sooner."""
    return import_module(f"spades.page.commands.{family}").COMMANDS if family in _APART else {}


def all_commands() -> Commands:
    return _AT_HOME | {name: each for family in _APART for name, each in _apart(family).items()}
