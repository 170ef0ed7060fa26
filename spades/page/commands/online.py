"""The commands of online play. The page carries the messages, and reads none of them."""

from typing import Literal, NotRequired, TypedDict

from spades.history.saves import Save, write_save
from spades.page.desk import Commands, Desk, Nothing
from spades.page.presenters import events
from spades.page.presenters.choices import CONTINUE
from spades.page.presenters.coaching import hint_for
from spades.page.presenters.lobby import RoomView, room_view
from spades.page.presenters.online import online_update
from spades.page.presenters.update import Update
from spades.room import Place
from spades.room.guest import Guest, Said
from spades.room.listing import Listing, read_listings
from spades.room.place import Signpost
from spades.room.wire import ANY_SEAT, Outgoing
from spades.rules import Rules
from spades.table.company import DEFAULT_LEVEL
from spades.table.sitting import StaleCommandError


class Now(TypedDict):
    """The page's clock, in milliseconds."""

    now: int


class EnterRequest(Now):
    """With a `ticket`, come back. Otherwise join afresh, or with `rules` be the host.

    A guest may ask for a `seat`, or for any `at_once`. With the ticket of an `earlier` table, its
    match goes on here, and whoever `takes_over` is the host.
    """

    code: str
    name: NotRequired[str]
    portrait: NotRequired[str]
    ticket: NotRequired[object]
    rules: NotRequired[str]
    partner: NotRequired[str]
    opponents: NotRequired[str]
    seat: NotRequired[int]
    at_once: NotRequired[bool]
    is_stranger: NotRequired[bool]
    earlier: NotRequired[object]
    takes_over: NotRequired[bool]


class WearRequest(Now):
    portrait: str


class OnlineMoveRequest(Now):
    move: str


class Asked(TypedDict, total=False):
    seat: int
    phrase: int
    agrees: bool
    listed: bool
    locked: bool
    date: str
    name: str
    clock: int


class AskRequest(Now):
    type: Literal["sit", "agree", "say", "back", "leave", "deal", "answer", "remove", "set"]
    fields: Asked


class PeerRequest(Now):
    """Only a host needs to know which `peer`."""

    peer: NotRequired[str]


class HearRequest(PeerRequest):
    text: str


class NoteRequest(Now):
    text: str


class ListingsRequest(TypedDict):
    texts: list[str]
    rules: str


class Listings(TypedDict):
    tables: list[Listing]


class Wanted(TypedDict):
    """What the table needs of the network.

    A host goes direct only to `friends`, and a guest only if it `may_go_direct`. While a host
    `is_timing`, it is told whenever a relay answers. Notes are read under the table's `secret`.
    """

    friends: list[str]
    may_go_direct: bool
    is_timing: bool
    listing: str
    secret: str
    signpost: Signpost | None


class RoomReply(TypedDict):
    """`save` is the match for History, as far as it is known. The `ticket` is for coming back.

    `notices` may fade, and an `alert` stays until it is read.
    """

    update: Update | None
    outgoing: list[Outgoing]
    wanted: Wanted
    notices: list[str]
    alert: str
    talk: list[Said]
    save: Save | None
    room: RoomView
    is_thinking: bool
    ticket: object


def _enter(desk: Desk, request: EnterRequest) -> RoomReply:
    desk.place = _new_place(request)
    desk.place.wear(request.get("portrait", ""))
    return _reply(desk, request)


def _new_place(request: EnterRequest) -> Place:
    code, name, now = request["code"], request.get("name", ""), request["now"]
    if "rules" in request:
        bots = request.get("partner", DEFAULT_LEVEL), request.get("opponents", DEFAULT_LEVEL)
        return Place.hosting(code, name, Rules.parse(request["rules"]), bots)
    if (ticket := request.get("ticket")) is not None:
        place = Place.from_ticket(code, ticket, now)
    elif (ticket := request.get("earlier")) is not None:
        old = Place.from_ticket("", ticket, now)
        place = (
            old.taken_over(code, now)
            if request.get("takes_over")
            else Place(code, old.guest.elsewhere())
        )
    else:
        place = Place(code, Guest(name))
    place.guest.is_stranger |= request.get("is_stranger", False)
    place.guest.wish = ANY_SEAT if request.get("at_once") else request.get("seat")
    return place


def _watch(desk: Desk, request: Now) -> RoomReply:
    """Show the next thing that has happened."""
    guest = _place(desk).guest
    screen = guest.screen_to_draw()
    if not screen.has_more:
        happened = events.noted(screen.sitting)
    elif before := screen.advance():
        happened = events.moved(before, screen.sitting)
    else:
        happened = events.shown(screen.sitting)
    return _reply(desk, request, online_update(guest, happened))


def _move(desk: Desk, request: OnlineMoveRequest) -> RoomReply:
    guest = _place(desk).guest
    if request["move"] == CONTINUE and guest.sitting.paused:
        guest.screen_to_draw().go_on()
        return _reply(desk, request, online_update(guest, events.shown(guest.sitting)))
    guest.move(request["move"])
    return _reply(desk, request, online_update(guest, events.noted(guest.sitting)))


def _undo(desk: Desk, request: Now) -> RoomReply:
    guest = _place(desk).guest
    guest.undo()
    return _reply(desk, request, online_update(guest, events.noted(guest.sitting)))


def _hint(desk: Desk, request: Now) -> RoomReply:
    guest = _place(desk).guest
    hint = hint_for(desk.bench, guest.sitting_to_help())
    guest.own_up_to_hint()
    desk.hinted = guest.sitting
    return _reply(desk, request, online_update(guest, events.noted(guest.sitting, hint)))


def _hint_ahead(desk: Desk, _request: Nothing) -> Nothing:
    """Leave the hint on the bench, neither shown nor counted."""
    hint_for(desk.bench, _place(desk).guest.sitting_to_help())
    return {}


def _ask(desk: Desk, request: AskRequest) -> RoomReply:
    _place(desk).guest.ask(request["type"], **request["fields"])
    return _reply(desk, request)


def _wear(desk: Desk, request: WearRequest) -> RoomReply:
    _place(desk).wear(request["portrait"])
    return _reply(desk, request)


def _hear(desk: Desk, request: HearRequest) -> RoomReply:
    _place(desk).hear(request.get("peer", ""), request["text"], request["now"])
    return _reply(desk, request)


def _lost(desk: Desk, request: PeerRequest) -> RoomReply:
    _place(desk).lose(request.get("peer", ""), request["now"])
    return _reply(desk, request)


def _met(desk: Desk, request: Now) -> RoomReply:
    _place(desk).guest.meet_host()
    return _reply(desk, request)


def _in_touch(desk: Desk, request: Now) -> RoomReply:
    _place(desk).own_referee().confirm_contact(request["now"])
    return _reply(desk, request)


def _note(desk: Desk, request: NoteRequest) -> RoomReply:
    _place(desk).read_note(request["text"])
    return _reply(desk, request)


def _closed(desk: Desk, request: Now) -> RoomReply:
    _place(desk).guest.hear_of_closing()
    return _reply(desk, request)


def _think(desk: Desk, request: Now) -> RoomReply:
    _place(desk).own_referee().think(request["now"])
    return _reply(desk, request)


def _listings(_desk: Desk, request: ListingsRequest) -> Listings:
    return {"tables": read_listings(request["texts"], Rules.parse(request["rules"]))}


def _place(desk: Desk) -> Place:
    if desk.place is None:
        raise StaleCommandError
    return desk.place


def _reply(desk: Desk, request: Now, update: Update | None = None) -> RoomReply:
    place = _place(desk)
    outgoing = place.deliver(request["now"])
    news = place.guest.take_news()
    desk.sitting = news.revealed or desk.sitting  # So that the coach can review it.
    kept = news.revealed or news.so_far
    return {
        "update": update,
        "outgoing": outgoing,
        "wanted": _wanted(place),
        "notices": [tiding.text for tiding in news.tidings if not tiding.is_lasting],
        "alert": " ".join(tiding.text for tiding in news.tidings if tiding.is_lasting),
        "talk": news.talk,
        "save": write_save(kept) if kept else None,
        "room": room_view(place),
        "is_thinking": place.referee is not None and place.referee.is_thinking,
        "ticket": place.ticket(),
    }


def _wanted(place: Place) -> Wanted:
    guest, referee = place.guest, place.referee
    return {
        "friends": referee.friends if referee else [],
        "may_go_direct": not guest.is_stranger,
        "is_timing": referee is not None and referee.is_timing,
        "listing": place.listing,
        "secret": guest.roster.secret if guest.roster else "",
        "signpost": place.signpost,
    }


COMMANDS: Commands = {
    "online/enter": _enter,
    "online/watch": _watch,
    "online/move": _move,
    "online/undo": _undo,
    "online/hint": _hint,
    "online/hint-ahead": _hint_ahead,
    "online/ask": _ask,
    "online/wear": _wear,
    "online/hear": _hear,
    "online/lost": _lost,
    "online/met": _met,
    "online/in-touch": _in_touch,
    "online/note": _note,
    "online/closed": _closed,
    "online/think": _think,
    "online/listings": _listings,
}
