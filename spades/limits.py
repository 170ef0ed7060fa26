"""How much input is read, and how much of it is shown again.

Each limit is far above real use, and is checked before any parsing.
"""

import re
from collections.abc import Sized
from itertools import accumulate

from spades.errors import SpadesError

LONGEST_RECORD = 2_000_000  # Bytes or characters: some 8,000 hands.
LARGEST_BACKUP = 50_000_000  # Bytes: some 15,000 matches.
LONGEST_RULES = 2000  # Characters, as in a link. Every option together takes under 500.
DEEPEST_JSON = 32  # Lists and objects inside one another. Parsing uses the stack for each level.

_LONGEST_QUOTE = 60
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', re.DOTALL)


def check_size(content: Sized, most: int, noun: str) -> None:
    if len(content) > most:
        unit = "characters" if isinstance(content, str) else "bytes"
        raise SpadesError(f"{noun} is too long: the limit is {most:,} {unit}")


def check_nesting(json_text: str, noun: str) -> None:
    """In a browser, the parser's own guard comes too late: the stack overflows and Python dies."""
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", json_text))
    if any(depth > DEEPEST_JSON for depth in accumulate(steps)):
        raise SpadesError(f"{noun} is nested too deeply: the limit is {DEEPEST_JSON} levels")


def quoted(text: str) -> str:
    """Someone's text, fit to go in an error message."""
    return repr(_cut(text, _LONGEST_QUOTE))


def shown(text: str, most: int = _LONGEST_QUOTE) -> str:
    """Someone's text as one short line, with whatever a terminal might obey spelt out."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in _cut(text, most))


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."
