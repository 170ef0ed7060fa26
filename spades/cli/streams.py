"""The standard streams, any of which may be closed or full, and what is fit to write to them."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from spades.errors import SpadesError
from spades.limits import shown

_LONGEST_LINE = 2000  # Room for a long path, or for a bot's request.


def prepare_streams() -> None:
    """Raises SpadesError if there is nowhere to print. Python gives a closed stream as None."""
    if sys.stderr is None:
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115 (it lasts as long as the process)
    if sys.stdout is None:
        raise SpadesError("standard output is closed")
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise SpadesError("standard input is closed")
    return sys.stdin.buffer


def printable(text: str) -> str:
    """One line of someone's text, which a terminal will show and not obey."""
    return shown(text, _LONGEST_LINE)


def complain(message: str) -> None:
    with suppress(OSError):
        print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def drop_unwritable(stream: TextIO | None) -> None:
    """Give up on output that can't be written, or Python's last flush would complain of it."""
    if stream is None:
        return
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
