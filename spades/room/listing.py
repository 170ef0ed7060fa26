"""A table's line in the public list."""

import re
from typing import TypedDict

from spades.errors import SpadesError
from spades.fields import field
from spades.room.referee import Referee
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


def write_listing(referee: Referee, code: str) -> str:
    """Empty unless the table is listed and has room. It holds no text of anyone's choosing."""
    rules, seating = referee.rules, referee.seating
    free = sum(seating.in_seat(seat) is None for seat in range(rules.seats))
    is_open = free and not (seating.is_locked or referee.is_closed)
    if not (referee.is_listed and is_open and (referee.is_playing or not referee.game)):
        return ""
    return write_message(
        "listing", code=code, rules=str(rules), free=free, dealt=referee.is_playing
    )


def read_listing(text: str) -> Listing:
    _, message = read_message(text, _LONGEST_LISTING)
    code, rules = field(message, "code", str), Rules.parse(field(message, "rules", str))
    if not _CODE.fullmatch(code):
        raise SpadesError("that is not a table's code")
    free = counted(index_field(message, "free", rules.seats), "free seat")
    stage = "under way" if field(message, "dealt", bool) else "waiting to deal"
    return {
        "code": code,
        "title": title_of(rules),
        "changes": changes_of(rules),
        "note": f"{free} of {rules.seats}, {stage}",
    }
