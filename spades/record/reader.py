"""Reading a record: its headers set up a match, and its hands are played through the engine."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from typing import Any

from spades.cards import Card
from spades.deal import parse_deal_number
from spades.errors import NotationError, SpadesError
from spades.limits import LONGEST_RECORD, check_size, quoted
from spades.match import Match
from spades.moves import Call, parse_move
from spades.record.headers import read_value
from spades.record.lines import HEADER_NAME, Line, decode, is_reserved, read_lines
from spades.record.pbn import parse_holdings
from spades.record.record import VERSION, Record
from spades.rules import Rules

_HAND_KEYWORDS = ("hand", "cards", "draws", "bids", "pass", "trick")
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")


class RecordError(SpadesError):
    """A record that can't be read. `line` counts from 1; the message names it too."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(line, problem)
        self.line = line

    def __str__(self) -> str:
        return "line {}: {}".format(*self.args)


def read_record(source: str | bytes) -> Record:
    """Read a record from its text, or from a file's bytes in any common encoding.

    Every move is checked. Raises RecordError, naming the line, the move and the rule.
    """
    with _blame(Line(1, "")):
        check_size(source, LONGEST_RECORD, "the record")
    first, *lines = _from_version_line(source if isinstance(source, str) else decode(source))
    opening = list(takewhile(lambda line: line.keyword not in _HAND_KEYWORDS, lines))
    own, extra = _read_headers(opening)
    match = _play_hands(_set_up(first, own), lines[len(opening) :])
    if resignation := own.get("resigned"):
        with _blame(resignation):
            match = match.resign(match.rules.parse_side(resignation.value))
    return Record(match, extra)


@contextmanager
def _blame(line: Line) -> Iterator[None]:
    try:
        yield
    except SpadesError as error:
        raise RecordError(line.number, str(error)) from error


def _from_version_line(text: str) -> list[Line]:
    """The record's lines, without any title above them."""
    lines = list(read_lines(text))
    versions = [line for line in lines if line.keyword == "spades"]
    known = [line for line in versions if line.value == str(VERSION)]
    if len(known) > 1:
        raise RecordError(known[1].number, "a second record starts here: keep one to a file")
    if known:
        return lines[lines.index(known[0]) :]
    if versions:
        raise RecordError(
            versions[0].number,
            f"this program reads version {VERSION} of the record format, "
            f"not version {versions[0].value}: try a newer release",
        )
    problem = "this is not a Spades record" if lines else "the record is empty"
    raise RecordError(1, f"{problem}: one starts with the line 'Spades {VERSION}'")


def _read_headers(lines: list[Line]) -> tuple[dict[str, Line], dict[str, str]]:
    """The format's own headers by keyword, and the others by name."""
    own: dict[str, Line] = {}
    extra: dict[str, tuple[str, list[str]]] = {}
    for line in lines:
        name, colon, value = line.text.partition(":")
        name = " ".join(name.split())
        if line.keyword in own:
            raise RecordError(line.number, f"line {own[line.keyword].number} already gave {name}")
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


def _set_up(first: Line, own: dict[str, Line]) -> Match:
    for keyword, example in ("rules", "Rules: classic"), ("deal", "Deal: 2026"):
        if keyword not in own:
            raise RecordError(first.number, f"the headers need a line such as '{example}'")
    with _blame(own["rules"]):
        rules = Rules.parse(own["rules"].value)
    with _blame(own["deal"]):
        new_match = partial(Match.new, parse_deal_number(own["deal"].value), rules)
    options: dict[str, tuple[str, Callable[[str], Any]]] = {
        "first hand": ("hand_number", _parse_number),
        "dealer": ("dealer", rules.parse_seat),
        "score": ("scores", _parse_numbers),
        "bags": ("bags", _parse_numbers),
    }
    start = {}
    for keyword, (argument, parse) in options.items():
        if line := own.get(keyword):
            with _blame(line):
                start[argument] = parse(line.value)
                new_match(**start)  # Checked one by one, so that an error names its own line.
    return new_match(**start)


def _play_hands(match: Match, lines: list[Line]) -> Match:
    open_hand = None
    for line in lines:
        with _blame(line):
            if line.keyword not in _HAND_KEYWORDS:
                raise NotationError(
                    f"expected Hand, Cards, Draws, Bids, Pass or Trick, not {quoted(line.text)} "
                    "(headers go above the first hand, and a comment starts with '#')"
                )
            if match.is_over:
                raise SpadesError(f"{quoted(line.text)} comes after the end of the match")
            if line.keyword == "hand":
                open_hand = _open_hand(match, _parse_number(line.value), open_hand)
            elif open_hand != match.hand.number:
                finished = f"hand {open_hand} is over, so " if open_hand else ""
                raise SpadesError(
                    f"{finished}{quoted(line.text)} needs 'Hand {match.hand.number}' above it"
                )
            else:
                match = _STEPS[line.keyword](match, line.value)
    return match


def _open_hand(match: Match, number: int, open_hand: int | None) -> int:
    due = match.hand.number
    if open_hand == due:
        raise SpadesError(f"hand {number} can't start: hand {due} is not finished")
    if number != due:
        hint = "" if open_hand else f" (to start there, add the header 'First hand: {number}')"
        raise SpadesError(f"hand {due} comes next, not hand {number}{hint}")
    return number


def _set_cards(match: Match, text: str) -> Match:
    if match.hand.number in dict(match.set_hands):
        raise SpadesError("this hand's cards have already been given")
    return match.with_cards(parse_holdings(match.rules, text))


def _draw_cards(match: Match, text: str) -> Match:
    for word in _words(text):
        if match.phase != "draw":
            raise SpadesError(f"{quoted(word)} is a draw, but there is no card to draw now")
        match = match.play(word)
    return match


def _make_bids(match: Match, text: str) -> Match:
    for word in _words(text):
        if match.phase in ("pass", "play") and match.board.has_bidding:
            raise SpadesError(f"{word.upper()} is one bid too many: each player bids once")
        if match.phase == "blind" and word not in tuple(Call):
            match = match.play(Call.LOOK)  # An open bid says that the player looked.
        if match.phase in ("draw", "play") and not isinstance(parse_move(word), int):
            raise SpadesError(f"{word.upper()} is not a bid, and no bid is due")
        match = match.play(word)
    return match


def _pass_cards(match: Match, text: str) -> Match:
    for word in _words(text):
        if match.phase != "pass":
            raise SpadesError(f"{word.upper()} can't be passed: no exchange is due")
        match = match.play(Card.parse(word.upper()))
    return match


def _play_trick(match: Match, text: str) -> Match:
    cards, seats = [Card.parse(word.upper()) for word in _words(text)], match.rules.seats
    if cards and match.phase == "pass":
        raise SpadesError("the Blind Nil's exchange comes first, on a 'Pass:' line")
    if played := len(match.board.trick):
        raise SpadesError(f"a new trick can't start: the last has {played} of its {seats} cards")
    if len(cards) > seats:
        raise SpadesError(f"{cards[seats]} is one card too many: a trick has {seats} cards")
    for card in cards:
        match = match.play(card)
    return match


_STEPS = {
    "cards": _set_cards,
    "draws": _draw_cards,
    "bids": _make_bids,
    "pass": _pass_cards,
    "trick": _play_trick,
}


def _words(text: str) -> list[str]:
    return text.replace(",", " ").replace(";", " ").split()


def _parse_number(text: str) -> int:
    if not _WHOLE_NUMBER.fullmatch(text):
        raise NotationError(f"{quoted(text)} is not a whole number of at most 18 digits")
    return int(text)


def _parse_numbers(text: str) -> list[int]:
    return [_parse_number(word) for word in _words(text)]
