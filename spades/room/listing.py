"""A table's line in the public list."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import TypedDict

from spades.errors import SpadesError
from spades.fields import Json, field
from spades.room.hosted import Hosted
from spades.room.wire import LONGEST_FROM_GUEST, index_field, read_message, write_message
from spades.rules import Rules
from spades.rules.rulebook import changes_of, title_of
from spades.words import counted

_CODE = re.compile(r"[0-9a-f]{32}")
_LONGEST_LISTING = 2 * LONGEST_FROM_GUEST


class Listing(TypedDict):
    code: str
    title: str
    changes: str
    note: str
    has_your_rules: bool


def write_listing(table: Hosted, code: str) -> str:
    """Empty unless the table is listed and has room. It holds no text of anyone's choosing."""
    free = len(table.seating.free_seats(table.rules))
    is_open = free and not (table.seating.is_locked or table.is_closed)
    if not (table.is_listed and is_open and (table.live_game or not table.game)):
        return ""
    is_dealt = bool(table.game or table.inherited)
    return write_message("listing", code=code, rules=str(table.rules), free=free, dealt=is_dealt)


def read_listings(texts: Iterable[str], yours: Rules) -> list[Listing]:
    """The likeliest first: at your rules, yet to be dealt, and nearly full.

    One that is damaged, or from another version, is left off.
    """
    ranked = {}
    for text in texts:
        with suppress(SpadesError):
            rank, listing = _read(text, yours)
            ranked[listing["code"]] = rank, listing
    return [listing for _, listing in sorted(ranked.values(), key=lambda each: each[0])]


def code_field(message: Json) -> str:
    if not _CODE.fullmatch(code := field(message, "code", str)):
        raise SpadesError("that is not a table's code")
    return code


def _read(text: str, yours: Rules) -> tuple[tuple[bool, bool, int], Listing]:
    _, message = read_message(text, _LONGEST_LISTING)
    rules, is_dealt = Rules.parse(field(message, "rules", str)), field(message, "dealt", bool)
    free = index_field(message, "free", rules.seats)
    stage = "under way" if is_dealt else "waiting to deal"
    return (rules != yours, is_dealt, free), {
        "code": code_field(message),
        "title": title_of(rules),
        "changes": changes_of(rules),
        "note": f"{counted(free, 'free seat')} of {rules.seats}, {stage}",
        "has_your_rules": rules == yours,
    }
