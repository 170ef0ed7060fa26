"""An online table's seats, switches and connection."""

from typing import TypedDict

from spades.page.presenters.choices import Step, step
from spades.page.presenters.form import TableRules, description
from spades.room import Place
from spades.room.clocks import TURN_SECONDS
from spades.room.guest import Guest
from spades.room.roster import STATUSES, Roster, Visitor
from spades.room.wire import PHRASES


class RoomSeat(TypedDict):
    name: str
    compass: str
    portrait: str
    note: str
    status: str
    is_open: bool


class RoomVisitor(TypedDict):
    """`question` is for the host, if they have asked for a seat."""

    name: str
    question: str


class Onward(TypedDict):
    """A new host's table, to which the match has moved."""

    code: str
    name: str


class RoomTable(TypedDict):
    """`status` says what the lobby is waiting for."""

    rules: TableRules
    seats: list[RoomSeat]
    visitors: list[RoomVisitor]
    status: str
    deal_label: str
    host_name: str
    clock: int
    clocks: list[int]
    is_public: bool
    is_asking: bool
    is_idle: bool
    is_hurried: bool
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
    """`next` catches up with the host. `ending` says why the visit is over, if it is.

    `fresh_start` says how the match would go on without its host, if it can.
    """

    is_connected: bool
    was_connected: bool
    is_closed: bool
    is_your_turn: bool
    fresh_start: str
    successor: Onward | None
    is_live: bool
    next: Step | None
    ending: str
    cost_of_stepping_away: str
    table: RoomTable | None


def room_view(place: Place) -> RoomView:
    guest, roster, successor = place.guest, place.guest.roster, place.successor
    # A person's move is shown the moment that it arrives.
    is_paced = guest.screen is not None and guest.screen.is_at_a_bots_move
    return {
        "is_connected": guest.is_connected,
        "was_connected": guest.was_connected,
        "is_closed": guest.is_closed,
        "is_your_turn": _is_your_turn(guest),
        "fresh_start": "" if place.referee else _fresh_start(guest),
        "successor": {"code": successor.code, "name": successor.name} if successor else None,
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
        "visitors": [_visitor(roster, each) for each in roster.visitors if roster.is_hosts],
        "status": _status(roster),
        "deal_label": _deal_label(roster),
        "host_name": roster.host_name,
        "clock": roster.clock,
        "clocks": list(TURN_SECONDS),
        "is_public": roster.public,
        "is_asking": _is_asking(roster),
        "is_idle": roster.you is not None and roster.seats[roster.you].status == "idle",
        "is_hurried": roster.hurry,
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


def _visitor(roster: Roster, visitor: Visitor) -> RoomVisitor:
    if visitor.wants is None:
        return {"name": visitor.name, "question": ""}
    seat = roster.rules.seat_name(visitor.wants)
    question = f"{visitor.name} will take the {seat} seat at the next deal, or now if you agree."
    return {"name": visitor.name, "question": question}


def _is_asking(roster: Roster) -> bool:
    return roster.you is None and any(visitor.wants is not None for visitor in roster.visitors)


def _status(roster: Roster) -> str:
    is_full = len(roster.people) == roster.rules.seats
    goes_on = f"The match goes on from hand {roster.resumes}, with fresh cards. " * bool(
        roster.resumes
    )
    if roster.is_hosts and roster.listed and not (is_full or goes_on):
        return "Your table is listed. Wait for people, or start with bots and let them join later."
    if roster.is_hosts:
        return f"{goes_on}Deal when everyone is here."
    if roster.you is not None:
        return f"{goes_on}Waiting for the host to deal."
    if _is_asking(roster):
        return "You will be seated at the next deal, or sooner if the host agrees."
    if is_full:
        return "Every seat is taken."
    return "Ask to take over from a bot." if roster.dealt else "Choose a seat."


def _deal_label(roster: Roster) -> str:
    if roster.resumes:
        return f"Deal hand {roster.resumes}"
    return "Deal" if len(roster.people) == roster.rules.seats else "Deal with bots"


def _is_your_turn(guest: Guest) -> bool:
    """At the host's table. The screen may be behind, or showing a score."""
    following = guest.following
    if not (following and guest.is_connected) or following.deal is not None or guest.has_just_moved:
        return False
    return following.seat in set(following.latest.board.movers) - set(following.agreed)


def _fresh_start(guest: Guest) -> str:
    following = guest.following
    if following is None or following.deal is not None:
        return ""
    if not following.latest.history:
        return "No hand has been scored yet, so the match starts again with fresh cards."
    number = following.latest.hand.number
    return f"Every scored hand is kept, and hand {number} starts again with fresh cards."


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
    is_asked_for = roster.you is None and any(each.wants == seat for each in roster.visitors)
    may_sit = roster.you is None or not (roster.dealt or roster.resumes)
    notes = [
        rules.seat_name(seat),
        "you" * (seat == roster.you),
        "you have asked for it" * is_asked_for,
        _partnership(roster, seat),
        "host" * sitter.is_host,
        STATUSES[sitter.status if roster.dealt or sitter.status != "stood-in" else "away"],
        "allows hints and undo" * sitter.agrees,
    ]
    bot = f"{sitter.level.title()} bot" if roster.dealt or roster.resumes else "Free seat"
    return {
        "name": bot if is_free else sitter.name,
        "compass": rules.seat_name(seat),
        "portrait": sitter.portrait,
        "note": " · ".join(filter(None, notes)),
        "status": sitter.status,
        "is_open": is_free and may_sit and not is_asked_for,
    }


def _partnership(roster: Roster, seat: int) -> str:
    partner = roster.rules.partner_of(seat)
    if partner == seat or partner not in roster.people:
        return ""
    if partner == roster.you:
        return "your partner"
    return "" if seat in roster.people else f"partners {roster.people[partner].name}"
