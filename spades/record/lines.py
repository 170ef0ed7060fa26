"""From a file as people type, save and paste it to a record's lines."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from spades.errors import SpadesError
from spades.record.slices import LINES_A_SLICE, Progress

HEADER_NAME = re.compile(r"\w[\w.'’/()-]*(?: [\w.'’/()-]+)*")

_NAMED = re.compile(
    r"(?P<keyword>rules|deal|dealer|score|bags|first hand|resigned|cards|bids|trick)"
    r"(?:(?<=trick) ?\d+|(?<=score)s)? ?:(?P<value>.*)"
)
# Outside a hand these are free to name a header, as they always have been.
_IN_A_HAND = re.compile(r"(?P<keyword>draws|pass) ?:(?P<value>.*)")
_NUMBERED = re.compile(r"(?P<keyword>spades|hand) ?:? ?#?(?P<value>\d+)[ :,]*(?:#.*)?")
_COMMENT = re.compile(r"#.*")
_DEAL_COMMENT = re.compile(r"(?<=\d)\s*#.*")  # A deal number may itself start with `#`.
_IN_QUOTES = re.compile(r"""(?:\[? ?deal ?)?["'“”„\u2018’«](.*)["'“”\u2018’»](?: ?\])?""")
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0e\ufe0f"
_TYPED = str.maketrans("−–—\u2010", "----", _INVISIBLE)
_INDENT = re.compile(rf"^[\s>{_INVISIBLE}]+")
_FENCE_LINE = re.compile(r"(?:```+|~~~+) ?[\w-]*")


class Line(NamedTuple):
    """A line that says something. `keyword` is empty unless it is one of the format's own."""

    number: int
    text: str
    keyword: str = ""
    value: str = ""


class RecordError(SpadesError):
    """A record that can't be read. `line` counts from 1; the message names it too."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(line, problem)
        self.line = line

    def __str__(self) -> str:
        return "line {}: {}".format(*self.args)


@contextmanager
def blame(line: Line) -> Iterator[None]:
    """Report whatever goes wrong as an error in this line."""
    try:
        yield
    except SpadesError as error:
        raise RecordError(line.number, str(error)) from error


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with or without a BOM, or else Windows-1252."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


def split_keyword(text: str, *, in_a_hand: bool = False) -> tuple[str, str] | None:
    """The keyword and value of one of the format's own lines, in lower case."""
    plain = " ".join(unicodedata.normalize("NFKC", text).translate(_TYPED).lower().split())
    found = _NAMED.fullmatch(plain) or _NUMBERED.fullmatch(plain)
    found = found or (_IN_A_HAND.fullmatch(plain) if in_a_hand else None)
    if not found:
        return None
    comment = _DEAL_COMMENT if found["keyword"] == "deal" else _COMMENT
    value = comment.sub("", found["value"]).strip(" ,")
    in_quotes = _IN_QUOTES.fullmatch(value)
    return found["keyword"], in_quotes[1].strip() if in_quotes else value


def is_reserved(name: str) -> bool:
    """Whether a header of this name could be taken for one of the format's own lines."""
    return split_keyword(f"{name}:") is not None or split_keyword(f"{name}: 1") is not None


def read_lines(source: str) -> Progress[list[Line]]:
    """Every line but blanks, comments, code fences and the chat that follows a closed fence."""
    started = closed = in_a_hand = False
    lines, raw_lines = [], source.splitlines()
    for number, raw in enumerate(raw_lines, start=1):
        if number % LINES_A_SLICE == 0:
            yield number / len(raw_lines)
        text = _INDENT.sub("", raw).rstrip()
        if _FENCE_LINE.fullmatch(text):
            closed = started
            continue
        line = Line(number, text.strip("`").strip())
        if own := split_keyword(line.text, in_a_hand=in_a_hand):
            started = started or own[0] == "spades"
            in_a_hand = own[0] != "spades" and (in_a_hand or (started and own[0] == "hand"))
            closed = False
            lines.append(Line(number, line.text, *own))
        elif line.text.strip(", \t\x1a") and not line.text.startswith("#") and not closed:
            lines.append(line)
        closed = closed or (started and text.endswith("```"))
    return lines
