"""A bot that someone wrote as a Python function, named as `module:function`."""

import re
import reprlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from importlib import import_module
from numbers import Integral
from operator import attrgetter
from pathlib import Path
from traceback import walk_tb
from types import ModuleType

from spades.bots import LEVELS, Bot, Decision
from spades.cards import BIG_JOKER, DECK, LITTLE_JOKER, Card
from spades.errors import IllegalMoveError, NotationError, SpadesError
from spades.limits import shown
from spades.moves import Move, Talk, parse_move, spell_move
from spades.rules import Rules
from spades.view import View

_LONGEST_MESSAGE = 500
_FUNCTION_NAME = re.compile(r"[\w-]+(\.[\w-]+)*:\w+(\.\w+)*")


def names_a_function(text: str) -> bool:
    return bool(_FUNCTION_NAME.fullmatch(text))


def load_bot(name: str) -> Bot:
    """The level or the function of that name. Importing runs code: pass only what a user typed.

    A function's bot gives a legal move, or raises a SpadesError of one line.
    """
    if name in LEVELS:
        return LEVELS[name]
    module_name, function_name = name.split(":")
    try:
        module = _import(module_name)
        return partial(_decide, _function_in(module, function_name), module_name)
    except SpadesError as error:
        raise SpadesError(f"can't load {name!r}: {error}") from error


def _import(module_name: str) -> ModuleType:
    # `python -m spades` searches the current folder, but the installed script does not.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    with _guarded("importing it", module_name):
        try:
            return import_module(module_name)
        except ModuleNotFoundError as error:
            if not f"{module_name}.".startswith(f"{error.name}."):
                raise  # The module is there, and something that it imports is not.
    advice = " (leave out the .py)" if module_name.endswith(".py") else ""
    raise SpadesError(f"no module {module_name!r} is in this folder or installed{advice}")


def _function_in(module: ModuleType, name: str) -> Callable[[View], object]:
    try:
        function: object = attrgetter(name)(module)
    except AttributeError:
        # The file's path shows when another module of the same name was found first.
        where = getattr(module, "__file__", None) or module.__name__
        raise SpadesError(f"{where} has no function {name!r}") from None
    if not callable(function):
        raise SpadesError(f"{name!r} is {_shown(function)}, which is not a function")
    return function


def _decide(function: Callable[[View], object], module_name: str, view: View) -> Decision:
    with _guarded("it", module_name):
        choice = function(view)
        offered, reason = getattr(choice, "move", choice), str(getattr(choice, "reason", "") or "")
    move = _as_move(offered, view.rules)
    if type(move) is int and view.phase == "talk":
        move = Talk(move)
    if move is None:
        raise SpadesError(f"it returned {_shown(offered)}, which is not a move")
    if rule := view.board.objection(move, view.hand):
        raise IllegalMoveError(f"it chose {spell_move(move, view.rules)}, but {rule}")
    return Decision(move, reason=reason)


def _as_move(offered: object, rules: Rules) -> Move | None:
    if isinstance(offered, Card):
        cards = (*rules.deck, *DECK, LITTLE_JOKER, BIG_JOKER)
        return rules.ranked(cards[cards.index(offered)]) if offered in cards else None
    if isinstance(offered, Talk):
        offered = str(offered)
    if isinstance(offered, str):
        try:
            return parse_move(offered, rules)
        except NotationError:
            return None
    if isinstance(offered, bool):
        return None
    # NumPy's integers are Integral without being ints.
    return int(offered) if isinstance(offered, Integral) else None


@contextmanager
def _guarded(subject: str, module_name: str) -> Iterator[None]:
    """Run a bot's own code. Standard output may be carrying JSON, so its prints go elsewhere."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        words = ": ".join(filter(None, [type(error).__name__, _one_line(str(error))]))
        raise SpadesError(f"{subject} raised {words}{_place(error, module_name)}") from error


def _place(error: BaseException, module_name: str) -> str:
    """The last line of the bot's own module or package that the error passed through."""
    package = module_name.partition(".")[0]
    places = [
        f" ({Path(frame.f_code.co_filename).name}, line {line})"
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] == package
    ]
    return places[-1] if places else ""


def _shown(value: object) -> str:
    return _one_line(reprlib.repr(value))


def _one_line(text: str) -> str:
    return shown(" ".join(text.split()), _LONGEST_MESSAGE)
