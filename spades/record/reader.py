"""Reading a record: its headers set up a match, and its hands are played through the engine."""

from collections.abc import Callable, Generator
from functools import partial
from itertools import takewhile
from typing import Any

from spades.deal import parse_deal_number
from spades.limits import LONGEST_RECORD, check_size, quoted, shown
from spades.match import Match
from spades.record.boards import DEALER_TAG, boards_as_record, has_deal_tag, without_tags
from spades.record.hands import HAND_KEYWORDS, parse_number, play_hands, words
from spades.record.headers import read_value
from spades.record.lines import (
    HEADER_NAME,
    Line,
    RecordError,
    blame,
    decode,
    is_reserved,
    read_lines,
)
from spades.record.record import SETS, VERSION, Record
from spades.record.slices import LINES_A_SLICE, Progress, spanning
from spades.rules import Rules
from spades.slices import finish

_NEEDED = {"rules": "Rules: classic", "deal": "Deal: 2026"}
# The share of the work that is done once the lines are split, the record is found among them,
# and its headers are read.
_SPLIT, _FOUND, _HEADED = 0.12, 0.13, 0.14


def read_record(source: str | bytes) -> Record:
    """Read a record from its text, or from a file's bytes in any common encoding.

    Every move is checked. Raises RecordError, naming the line, the move and the rule.
    """
    return finish(reading_record(source))


def reading_record(
    source: str | bytes, *, longest: int = LONGEST_RECORD
) -> Generator[float, None, Record]:
    """`read_record`, pausing with the share done after about every 30 hands' worth of work."""
    with blame(Line(1, "")):
        check_size(source, longest, "the record")
    text = source if isinstance(source, str) else decode(source)
    lines = yield from spanning(0, _SPLIT, read_lines(text))
    first, *lines = yield from spanning(_SPLIT, _FOUND, _find_record(lines))
    opening = list(takewhile(lambda line: line.keyword not in HAND_KEYWORDS, lines))
    headers, hands = _with_tagged_dealer(opening, lines[len(opening) :])
    own, extra = yield from spanning(_FOUND, _HEADED, _read_headers(headers))
    match = yield from spanning(_HEADED, 1, play_hands(_set_up(first, own, headers), hands))
    if match.rules.set_limit:
        extra = {name: value for name, value in extra.items() if name.casefold() != SETS}
    if resignation := own.get("resigned"):
        with blame(resignation):
            match = match.resign(match.rules.parse_side(resignation.value))
    return Record(match, extra)


def _find_record(lines: list[Line]) -> Progress[list[Line]]:
    """The record's lines from its version line on, or those that a PBN file stands for."""
    versions = [line for line in lines if line.keyword == "spades"]
    has_headers = versions and any(line.keyword in _NEEDED for line in lines)
    if not has_headers and any(map(has_deal_tag, lines)):
        return (yield from boards_as_record(lines))
    if (start := _version_line(lines)) is not None:
        found = []
        for at in range(start, len(lines), LINES_A_SLICE):
            if at > start:
                yield at / len(lines)
            found += [own for line in lines[at : at + LINES_A_SLICE] for own in without_tags(line)]
        return found
    if versions:
        raise RecordError(
            versions[0].number,
            f"this program reads version {VERSION} of the record format, "
            f"not version {shown(versions[0].value)}: try a newer release",
        )
    problem = "this is not a Spades record" if lines else "the record is empty"
    raise RecordError(1, f"{problem}: one starts with the line 'Spades {VERSION}'")


def _version_line(lines: list[Line]) -> int | None:
    """Where the record starts. A title such as `Spades #1` looks the same, but heads no record."""
    start, version = None, str(VERSION)
    lacking = set(_NEEDED)
    for at, line in enumerate(lines):
        if line.keyword == "spades" and line.value == version:
            if start is not None and not lacking:
                raise RecordError(line.number, "a second record starts here: keep one to a file")
            start, lacking = at, set(_NEEDED)
        lacking.discard(line.keyword)
    return start


def _with_tagged_dealer(opening: list[Line], hands: list[Line]) -> tuple[list[Line], list[Line]]:
    """The headers and the hands. A first hand's `[Dealer "N"]` stands in for a missing header."""
    headers = [line for line in opening if line.keyword != DEALER_TAG]
    if hands:
        hands = [hands[0], *(line for line in opening if line.keyword == DEALER_TAG), *hands[1:]]
    if all(line.keyword != "dealer" for line in headers):
        first_hand = takewhile(lambda line: line.keyword != "hand", hands[1:])
        tags = [line for line in (*opening, *first_hand) if line.keyword == DEALER_TAG]
        headers += [line._replace(keyword="dealer") for line in tags[:1]]
    return headers, hands


def _read_headers(lines: list[Line]) -> Progress[tuple[dict[str, Line], dict[str, str]]]:
    """The format's own headers by keyword, and the others by name."""
    own: dict[str, Line] = {}
    extra: dict[str, tuple[str, list[str]]] = {}
    for count, line in enumerate(lines, start=1):
        if count % LINES_A_SLICE == 0:
            yield count / len(lines)
        name, colon, value = line.text.partition(":")
        name = " ".join(name.split())
        if line.keyword in own:
            earlier = own[line.keyword].number
            raise RecordError(line.number, f"line {earlier} already gave {shown(name)}")
        if line.keyword and line.keyword != "spades":
            own[line.keyword] = line
        elif colon and HEADER_NAME.fullmatch(name) and not is_reserved(name):
            extra.setdefault(name.casefold(), (name, []))[1].append(read_value(value))
        else:
            raise RecordError(
                line.number,
                f"expected a header ('Name: value') or 'Hand 1', not {quoted(line.text)}",
            )
    return own, {name: "\n".join(values) for name, values in extra.values()}


def _set_up(first: Line, own: dict[str, Line], headers: list[Line]) -> Match:
    for keyword, example in _NEEDED.items():
        if keyword not in own:
            raise RecordError(first.number, f"the headers need a line such as '{example}'")
    with blame(own["rules"]):
        rules = Rules.parse(own["rules"].value)
    with blame(own["deal"]):
        new_match = partial(Match.new, parse_deal_number(own["deal"].value), rules)
    options: dict[str, tuple[str, Callable[[str], Any]]] = {
        "first hand": ("hand_number", parse_number),
        "dealer": ("dealer", rules.parse_seat),
        "score": ("scores", _parse_numbers),
        "bags": ("bags", _parse_numbers),
        SETS: ("sets", _parse_numbers),
    }
    own = own | (_sets_line(headers) if rules.set_limit else {})
    start = {}
    for keyword, (argument, parse) in options.items():
        if line := own.get(keyword):
            with blame(line):
                start[argument] = parse(line.value)
                new_match(**start)  # Checked one by one, so that an error names its own line.
    return new_match(**start)


def _sets_line(headers: list[Line]) -> dict[str, Line]:
    found = [line for line in headers if line.text.partition(":")[0].strip().casefold() == SETS]
    if found[1:]:
        raise RecordError(found[1].number, f"line {found[0].number} already gave Sets")
    if not found:
        return {}
    return {SETS: found[0]._replace(value=read_value(found[0].text.partition(":")[2]))}


def _parse_numbers(text: str) -> list[int]:
    return [parse_number(word) for word in words(text)]
