"""A command line that can be pasted into the platform's shell."""

import os
import re
import shlex
import sys
from collections.abc import Iterable

from spades.cli.streams import printable

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\-]+")


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(_for_windows if sys.platform == "win32" else _for_posix, words))


def _for_windows(word: str) -> str:
    # Only double quotes work in both cmd and PowerShell, and no file's name there holds one.
    return word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{printable(word)}"'


def _for_posix(word: str) -> str:
    if word.isprintable():
        return shlex.quote(word)
    # In this form of quoting, a control character can be spelt out and still name the file.
    return "$'{}'".format("".join(map(_escaped, word)))


def _escaped(char: str) -> str:
    if char.isprintable() and char not in "'\\":
        return char
    return "".join(f"\\{byte:03o}" for byte in os.fsencode(char))
