"""Bridge's PBN files: a board's tags inside a record, and a whole file in place of one.

Only the `Deal` and `Dealer` tags mean anything to Spades.
"""

import re
from collections.abc import Iterator
from hashlib import sha256

from spades.match import checked_holdings
from spades.record.lines import Line, RecordError, blame
from spades.record.pbn import parse_holdings, spell_holdings
from spades.record.record import VERSION
from spades.record.slices import LINES_A_SLICE, Progress
from spades.rules import CLASSIC

DEALER_TAG = "dealer tag"
"""The keyword of a `[Dealer "N"]` inside a record."""

_TAG = r'\[\s*(?P<name>\w+)\s*["“”„](?P<value>(?:[^"“”\\]|\\.)*)["“”]\s*\]'
_TOKEN = re.compile(
    rf"{_TAG}|(?P<damaged>\[\s*deal(?:er)?\b)|(?P<commentary>\{{[^}}]*\}}?)|;.*", re.IGNORECASE
)
_DEAL_TAG = re.compile(r"\[\s*deal\b", re.IGNORECASE)
_KEYWORDS = {"deal": "cards", "dealer": DEALER_TAG}
_ONCE_A_BOARD = ("event", "board", "dealer", "deal")
_NOT_GIVEN = ("", "?", "#")  # `#` stands for the last board's value.
_DEAL_NUMBERS = 1_000_000


def has_deal_tag(line: Line) -> bool:
    return bool(_DEAL_TAG.search(line.text))


def without_tags(line: Line) -> list[Line]:
    """What a line of a record says, with any pasted tags as the record's own lines."""
    if line.keyword or not line.text.startswith(("[", "%")):
        return [line]
    if line.text.startswith("%"):
        return []
    tags = [token for token in _TOKEN.finditer(line.text) if token["name"]]
    if not tags or _TOKEN.sub("", line.text).partition("#")[0].strip():
        return [line]  # It is refused as any other stray line is.
    return [
        line._replace(keyword=_KEYWORDS[name], value=tag["value"].strip())
        for tag in tags
        if (name := tag["name"].lower()) in _KEYWORDS and tag["value"].strip() not in _NOT_GIVEN
    ]


def boards_as_record(lines: list[Line]) -> Progress[list[Line]]:
    """The lines of a Classic match whose hands are the file's boards, in order."""
    boards: list[dict[str, Line]] = [{}]
    moves = []
    for count, line in enumerate(_tags_and_moves(lines), start=1):
        if line.keyword in _ONCE_A_BOARD:
            if line.keyword in boards[-1]:
                boards.append({})
            boards[-1][line.keyword] = line
        elif line.keyword:
            moves.append(line)
        if count % LINES_A_SLICE == 0:
            yield line.number / lines[-1].number
    dealt = _distinct(boards)
    if not dealt:
        raise RecordError(1, "this PBN file has no board whose Deal tag gives the cards")
    if moves and len(dealt) > 1:
        raise RecordError(moves[0].number, "bids and tricks can follow one PBN board, not several")
    record = _opening(dealt[0])
    for number, board in enumerate(dealt, start=1):
        cards = board["deal"]
        record += cards._replace(keyword="hand", value=str(number)), cards._replace(keyword="cards")
    return record + moves


def _tags_and_moves(lines: list[Line]) -> Iterator[Line]:
    """One line or more for each of `lines`. Whatever says nothing to Spades has no keyword."""
    commentary = None
    for line in lines:
        yield line._replace(keyword="")
        text = line.text
        if commentary:
            _, closed, text = text.partition("}")
            commentary = None if closed else commentary
        elif text.startswith("%") or line.keyword == "spades":
            continue
        elif line.keyword in ("bids", "trick"):
            yield line
            continue
        elif line.keyword:
            raise RecordError(
                line.number, f"this line belongs in a record, which starts with 'Spades {VERSION}'"
            )
        for token in _TOKEN.finditer(text):
            if token["damaged"]:
                raise RecordError(line.number, 'a tag must be whole on one line: [Name "value"]')
            if (name := (token["name"] or "").lower()) in _ONCE_A_BOARD:
                yield line._replace(keyword=name, value=token["value"].strip())
            if token["commentary"] and not token["commentary"].endswith("}"):
                commentary = line
    if commentary:
        raise RecordError(commentary.number, "the comment that opens here with '{' never closes")


def _distinct(boards: list[dict[str, Line]]) -> list[dict[str, Line]]:
    """A file of results gives a board again for each table that played it."""
    by_cards: dict[str, dict[str, Line]] = {}
    for board in boards:
        if "deal" in board and board["deal"].value not in _NOT_GIVEN:
            by_cards.setdefault(board["deal"].value, board)
    return list(by_cards.values())


def _opening(board: dict[str, Line]) -> list[Line]:
    cards, dealer = board["deal"], board.get("dealer")
    with blame(cards):
        spelt = spell_holdings(
            CLASSIC, checked_holdings(CLASSIC, parse_holdings(CLASSIC, cards.value))
        )
    if dealer is None or dealer.value in _NOT_GIVEN:
        dealer = cards._replace(keyword="dealer", value=cards.value.partition(":")[0])
    # With one deal number for every file, a player would soon know the hands after the boards.
    deal = int.from_bytes(sha256(spelt.encode()).digest(), "big") % _DEAL_NUMBERS
    headers = {"spades": str(VERSION), "rules": "classic", "deal": str(deal)}
    return [*(cards._replace(keyword=name, value=text) for name, text in headers.items()), dealer]
