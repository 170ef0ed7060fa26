"""`spades play`: open or deal a match, and keep it saved while it is played."""

import os
import secrets
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from spades.arena.imported import load_bot
from spades.bots import Bot, Decision
from spades.cli import INTERRUPTED
from spades.cli.drawing import plain_console
from spades.cli.files import load_record, unused_save_path
from spades.cli.saving import Saver
from spades.cli.seating import seat_bots
from spades.cli.shell import command_line
from spades.cli.streams import printable, standard_input
from spades.cli.terminal_table import TerminalTable
from spades.errors import SpadesError
from spades.limits import shown
from spades.match import Match
from spades.record import Record, write_record
from spades.rules import CLASSIC
from spades.table.sitting import Sitting
from spades.view import View

_OFFERED_DEALS = 1_000_000
_LONGEST_WORD = 200  # Of a notice, which may name a function that only the record gives.


def run(arguments: Namespace) -> int:
    standard_input()  # Without it nobody can play, so no file should be made.
    record, path = _open(arguments)
    seating = seat_bots(Sitting.read(record), arguments.partner, arguments.opponents)
    bots = {seat: (name, partial(_decide, load_bot(name))) for seat, name in seating.bots.items()}
    console = plain_console()
    warn = partial(console.print, style="yellow", soft_wrap=True)
    saver = Saver(record, path, warn)

    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` line editing)
    for notice in seating.notices:
        warn(" ".join(shown(word, _LONGEST_WORD) for word in notice.split()))
    table = TerminalTable(seating.sitting, bots, console, lambda after: saver.save(after.record))
    status, failure = 0, None
    try:
        table.play()
    except (EOFError, KeyboardInterrupt) as stop:
        console.print()
        status = INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0
    except SpadesError as error:
        seat = table.match.board.turn
        failure = f"{seating.bots[seat]!r} failed as {table.match.rules.seat_name(seat)}: {error}"

    saver.save(table.sitting.record)
    _say_where(saver, table.sitting.record, seating.options)
    if failure:
        raise SpadesError(failure)
    return status


def _decide(bot: Bot, view: View) -> Decision:
    """The bot's decision, with a reason that is fit for `why` to print."""
    decision = bot(view)
    return replace(decision, reason=printable(" ".join(decision.reason.split())))


def _say_where(saver: Saver, record: Record, options: list[str]) -> None:
    if saver.trouble:
        cut = " less some of its last hands," * isinstance(saver.trouble, SpadesError)
        print(f"Here is the match. Save it to a file,{cut} and `spades play FILE` opens it.\n")
        print(write_record(record))
    elif record.match.is_over:
        print(f"The record is in {printable(str(saver.path))}")
    else:
        words = ["spades", "play", _as_file(str(saver.path)), *options]
        print(f"Saved. To go on: {command_line(words)}")


def _as_file(name: str) -> str:
    """The name, spelt so that it can't be taken for an option or for standard input."""
    return f"{os.curdir}{os.sep}{name}" if name.startswith("-") else name


def _open(arguments: Namespace) -> tuple[Record, Path]:
    """The match to play, and the file to keep it in."""
    if arguments.file and os.path.lexists(arguments.file):
        if arguments.deal is not None or arguments.rules is not None:
            name = printable(arguments.file)
            raise SpadesError(f"{name} exists, and --deal and --rules start a new match")
        record, path = load_record(_as_file(arguments.file)), Path(arguments.file)
        # Saving over a file that someone typed would lose their comments and layout.
        as_written = path.read_text("utf-8", errors="replace") == write_record(record)
        return record, path if as_written else unused_save_path(record.match.deal)
    deal = secrets.randbelow(_OFFERED_DEALS) if arguments.deal is None else arguments.deal
    record = Record(Match.new(deal, arguments.rules or CLASSIC), {"Date": str(date.today())})
    return record, Path(arguments.file) if arguments.file else unused_save_path(deal)
