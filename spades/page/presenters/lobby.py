"""An online table's seats, switches and connection."""

from typing import TypedDict

from spades.page.presenters.choices import Step, step
from spades.page.presenters.form import TableRules, description
from spades.room.guest import Guest
from spades.room.roster import STATUSES, Roster
from spades.room.wire import PHRASES


class RoomSeat(TypedDict):
    name: str
    note: str
    status: str
    is_open: bool


class RoomTable(TypedDict):
    rules: TableRules
    seats: list[RoomSeat]
    you: int | None
    is_host: bool
    agrees: bool
    all_agree: bool
    locked: bool
    listed: bool
    dealt: bool
    in_match: bool
    phrases: list[str]


class RoomView(TypedDict):
    """`next` catches up with the host. `ending` says why the visit is over, if it is."""

    is_connected: bool
    is_live: bool
    next: Step | None
    ending: str
    cost_of_stepping_away: str
    table: RoomTable | None


def room_view(guest: Guest) -> RoomView:
    roster = guest.roster
    # A person's move is shown the moment that it arrives.
    is_paced = guest.screen is not None and guest.screen.is_at_a_bots_move
    return {
        "is_connected": guest.is_connected,
        "is_live": _has_a_game_to_play(guest),
        "next": step("advance", pause="usual" if is_paced else "none") if guest.is_behind else None,
        "ending": guest.ending,
        "cost_of_stepping_away": _cost_of_stepping_away(guest),
        "table": None if roster is None else _table(roster, in_match=guest.screen is not None),
    }


def _table(roster: Roster, *, in_match: bool) -> RoomTable:
    return {
        "rules": description(roster.rules),
        "seats": [_seat(roster, seat) for seat in range(roster.rules.seats)],
        "you": roster.you,
        "is_host": roster.is_hosts,
        "agrees": roster.you is not None and roster.seats[roster.you].agrees,
        "all_agree": roster.all_agree,
        "locked": roster.locked,
        "listed": roster.listed,
        "dealt": roster.dealt,
        "in_match": in_match,
        "phrases": list(PHRASES),
    }


def _has_a_game_to_play(guest: Guest) -> bool:
    """Taken to be so until the host says otherwise."""
    is_unseated = guest.roster is not None and guest.roster.you is None
    return not (is_unseated or guest.revealed_deal is not None or guest.ending)


def _cost_of_stepping_away(guest: Guest) -> str:
    if guest.ending:
        return ""
    if guest.roster and guest.roster.is_hosts:
        return "The table stops for everyone until you rejoin it."
    if guest.revealed_deal is not None:
        return "The others may start the next match without you."
    return "Your seat is kept, and a bot stands in until you rejoin."


def _seat(roster: Roster, seat: int) -> RoomSeat:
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
