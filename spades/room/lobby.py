"""Tables as the page lists them: one table's seats, and a line in the public list."""

import re

from spades.errors import SpadesError
from spades.room.guest import Guest
from spades.room.referee import Referee
from spades.room.roster import STATUSES, Roster
from spades.room.wire import LONGEST_FROM_GUEST, PHRASES, index_field, read_message, write_message
from spades.rules import Rules
from spades.rules.rulebook import changes_of, title_of
from spades.table.fields import Json, field
from spades.table.form import description
from spades.words import counted

_CODE = re.compile(r"[0-9a-f]{32}")
_LONGEST_LISTING = 2 * LONGEST_FROM_GUEST


def room_view(guest: Guest) -> Json:
    roster = guest.roster
    view = {
        "is_connected": guest.is_connected,
        "is_behind": guest.is_behind,
        "is_live": _has_a_game_to_play(guest),
        "ending": guest.ending,
    }
    if roster is None:
        return view | {"table": None}
    you = None if roster.you is None else roster.seats[roster.you]
    return view | {
        "table": {
            "rules": description(roster.rules),
            "seats": [_seat(roster, seat) for seat in range(roster.rules.seats)],
            "you": roster.you,
            "is_host": bool(you and you.is_host),
            "agrees": bool(you and you.agrees),
            "all_agree": roster.all_agree,
            "locked": roster.locked,
            "listed": roster.listed,
            "dealt": roster.dealt,
            "in_match": guest.screen is not None,
            "phrases": PHRASES,
        }
    }


def _has_a_game_to_play(guest: Guest) -> bool:
    """Taken to be so until the host says otherwise."""
    is_unseated = guest.roster is not None and guest.roster.you is None
    has_ended = guest.screen is not None and guest.screen.following.deal is not None
    return not (is_unseated or has_ended or guest.ending)


def _seat(roster: Roster, seat: int) -> Json:
    rules, sitter = roster.rules, roster.seats[seat]
    is_free = sitter.status == "free"
    notes = [
        rules.seat_name(seat),
        "you" * (seat == roster.you),
        _partnership(roster, seat),
        "host" * sitter.is_host,
        STATUSES[sitter.status],
        "allows hints and undo" * sitter.agrees,
    ]
    bot = f"{sitter.level.title()} bot" if roster.dealt else "Free seat"
    return {
        "name": bot if is_free else sitter.name,
        "note": " · ".join(filter(None, notes)),
        "status": sitter.status,
        "is_open": is_free and not (roster.dealt and roster.you is not None),
    }


def _partnership(roster: Roster, seat: int) -> str:
    partner = roster.rules.partner_of(seat)
    if partner == seat or partner not in roster.people:
        return ""
    if partner == roster.you:
        return "your partner"
    return "" if seat in roster.people else f"partners {roster.people[partner].name}"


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


def read_listing(text: str) -> Json:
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
