"""`spades play`: open or deal a match, and keep it saved while it is played."""

import os
import secrets
import shlex
from argparse import Namespace
from contextlib import suppress
from datetime import date
from pathlib import Path

from spades.arena.imported import load_bot
from spades.cli import INTERRUPTED
from spades.cli.drawing import plain_console
from spades.cli.files import load_record, save_record, unused_save_path
from spades.cli.seating import seat_bots
from spades.cli.terminal_table import TerminalTable
from spades.errors import SpadesError
from spades.match import Match
from spades.record import Record, write_record
from spades.rules import CLASSIC

_OFFERED_DEALS = 1_000_000


def run(arguments: Namespace) -> int:
    record, path = _open(arguments)
    seating = seat_bots(record, arguments.partner, arguments.opponents)
    bots = {seat: load_bot(name) for seat, name in seating.bots.items()}
    console, trouble = plain_console(), None

    def save(record: Record) -> None:
        nonlocal trouble
        try:
            save_record(record, path)
            trouble = None
        except OSError as error:
            if not trouble:
                console.print(f"Can't save to {path}: {error.strerror}.", style="yellow")
            trouble = error

    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` line editing)
    for notice in seating.notices:
        console.print(notice, style="yellow", soft_wrap=True)
    table = TerminalTable(Record(record.match, seating.headers), bots, console, save)
    status, failure = 0, None
    try:
        table.play()
    except (EOFError, KeyboardInterrupt) as stop:
        console.print()
        status = INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0
    except SpadesError as error:
        seat = table.match.board.turn
        failure = f"{seating.bots[seat]!r} failed as {table.match.rules.seat_name(seat)}: {error}"

    save(table.record)
    if trouble:
        print("Here is the match. Save it to a file, and `spades play FILE` opens it.\n")
        print(write_record(table.record))
    elif table.match.is_over:
        print(f"The record is in {path}")
    else:
        print(f"Saved. To go on: spades play {shlex.join([str(path), *seating.options])}")
    if failure:
        raise SpadesError(failure)
    return status


def _open(arguments: Namespace) -> tuple[Record, Path]:
    """The match to play, and the file to keep it in."""
    if arguments.file and os.path.lexists(arguments.file):
        if arguments.deal is not None or arguments.rules is not None:
            raise SpadesError(f"{arguments.file} exists, and --deal and --rules start a new match")
        record, path = load_record(arguments.file), Path(arguments.file)
        # Saving over a file that someone typed would lose their comments and layout.
        as_written = path.read_text("utf-8", errors="replace") == write_record(record)
        return record, path if as_written else unused_save_path(record.match.deal)
    deal = secrets.randbelow(_OFFERED_DEALS) if arguments.deal is None else arguments.deal
    record = Record(Match.new(deal, arguments.rules or CLASSIC), {"Date": str(date.today())})
    return record, Path(arguments.file) if arguments.file else unused_save_path(deal)
