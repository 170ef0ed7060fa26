"""Every command's arguments. They are public: add to them, but change none."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from functools import partial
from importlib import metadata
from typing import NoReturn, TypeVar

from spades.analysis.report import BUDGET
from spades.arena.imported import names_a_function
from spades.bots import LEVELS
from spades.cli.streams import printable
from spades.deal import parse_deal_number
from spades.errors import SpadesError
from spades.rules import CLASSIC, PRESETS, Rules

_T = TypeVar("_T")
_LARGEST_COUNT = 10_000_000
_LONGEST_TIMEOUT = 86_400
_BOTS = f"a level ({', '.join(LEVELS)}) or module:function"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # The message may repeat an argument, such as a file's name that a wildcard found.
        super().error(printable(message))


def _version() -> str:
    try:
        return metadata.version("spades")
    except metadata.PackageNotFoundError:
        return "unreleased"


def build_parser() -> ArgumentParser:
    # No abbreviations: each would be a name that a later flag could break.
    parser = _Parser("spades", description="The card game Spades.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"spades {_version()}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary, add_arguments in (
        ("play", "play a match in the terminal", _play),
        ("replay", "check a record and show where it ends", _replay),
        ("review", "grade one seat's bids and cards in a record", _review),
        ("analyse", "show what each move is worth, where a record ends", _analyse),
        ("puzzles", "list the puzzles", _puzzles),
        ("bot", "answer bot-protocol requests, one JSON line each", _bot),
        ("arena", "measure one bot against another, in duplicate", _arena),
    ):
        add_arguments(
            commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        )
    return parser


def _play(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="a record to resume, or where to save a new match")
    add("--deal", type=_deal, metavar="N", help="the deal number (default: a random one)")
    add("--rules", type=_rules, help=f"{', '.join(PRESETS)}, then any changes: 'jokers target=300'")
    add("--partner", type=_bot_name, metavar="BOT", help=f"North: {_BOTS} (default: standard)")
    add("--opponents", type=_bot_name, metavar="BOT", help="the opponents, likewise")


def _replay(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print the last position as JSON")


def _review(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the record, or - for standard input")
    parser.add_argument("--seat", default="South", help="whose play to grade (default: South)")
    parser.add_argument("--json", action="store_true", help="print every grade as JSON")


def _analyse(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="the record, or - for standard input")
    add(
        "--budget",
        type=_count,
        metavar="N",
        default=BUDGET,
        help="how many cards to play in playouts (default: %(default)s)",
    )
    add("--json", action="store_true", help="print the figures as JSON")


def _puzzles(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print each puzzle as a line of JSON")


def _bot(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--level", type=_bot_name, default="standard", help=f"{_BOTS} (default: standard)"
    )


def _arena(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("a", metavar="A", help=f"{_BOTS}, or a bot's command line in quotes")
    add("b", metavar="B", help="its opponent, likewise")
    add("--partner-a", metavar="BOT", help="A's partner (default: another A)")
    add("--partner-b", metavar="BOT", help="B's partner (default: another B)")
    size = parser.add_mutually_exclusive_group().add_argument
    size(
        "--deals",
        type=_count,
        metavar="N",
        default=1000,
        help="play N hands, twice each (default: 1000)",
    )
    size("--matches", type=_count, metavar="N", help="play N whole matches, twice each")
    add("--first-deal", type=_deal, metavar="N", default=1, help="count up from N (default: 1)")
    add("--rules", type=_rules, default=CLASSIC, help="(default: classic)")
    add("--jobs", type=_count, metavar="N", help="how many processes play (default: one a core)")
    add(
        "--timeout",
        type=_seconds,
        metavar="SECONDS",
        default=60,
        help="the limit on one move (default: 60)",
    )
    add(
        "--examples",
        type=_count,
        metavar="N",
        default=0,
        help="show up to N records of each blunder, per side",
    )
    add("--json", action="store_true", help="print the report as JSON")


def _bot_name(text: str) -> str:
    """A level may be in any letter case, but Python's names keep theirs."""
    if text.lower() in LEVELS:
        return text.lower()
    if names_a_function(text):
        return text
    raise ArgumentTypeError(f"{text!r} is not {_BOTS}")


def _parsed(parse: Callable[[str], _T], text: str) -> _T:
    try:
        return parse(text)
    except SpadesError as error:
        raise ArgumentTypeError(str(error)) from None


def _positive(kind: Callable[[str], float], noun: str, most: int, text: str) -> float:
    try:
        if 0 < (number := kind(text)) <= most:
            return number
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not {noun} above 0 and at most {most}")


_deal = partial(_parsed, parse_deal_number)
_rules = partial(_parsed, Rules.parse)
_seconds = partial(_positive, float, "a number of seconds", _LONGEST_TIMEOUT)
_count = partial(_positive, int, "a whole number", _LARGEST_COUNT)
