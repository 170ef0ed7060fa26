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
from spades.room.guest import Said
from spades.room.listing import Listing, read_listing
from spades.rules import Rules
from spades.table.company import DEFAULT_LEVEL
from spades.table.sitting import StaleCommandError


class Now(TypedDict):
    """The page's clock, in milliseconds."""

    now: int


class EnterRequest(Now):
    """With a `ticket`, come back. Otherwise join afresh, or with `rules` be the host."""

    code: str
    name: NotRequired[str]
    ticket: NotRequired[object]
    rules: NotRequired[str]
    partner: NotRequired[str]
    opponents: NotRequired[str]


class OnlineMoveRequest(Now):
    move: str


class Asked(TypedDict, total=False):
    seat: int
    phrase: int
    agrees: bool
    listed: bool
    locked: bool
    date: str


class AskRequest(Now):
    type: Literal["sit", "agree", "say", "leave", "deal", "remove", "set"]
    fields: Asked


class PeerRequest(Now):
    """Only a host needs to know which `peer`."""

    peer: NotRequired[str]


class HearRequest(PeerRequest):
    text: str


class ListingRequest(TypedDict):
    text: str


class Outgoing(TypedDict):
    to: str
    text: str


class RoomReply(TypedDict):
    """`save` is the match, once the host has revealed it. The `ticket` is for coming back."""

    update: Update | None
    outgoing: list[Outgoing]
    notices: list[str]
    talk: list[Said]
    save: Save | None
    room: RoomView
    is_thinking: bool
    listing: str
    ticket: object


def _enter(desk: Desk, request: EnterRequest) -> RoomReply:
    code, name = request["code"], request.get("name", "")
    if (ticket := request.get("ticket")) is not None:
        desk.place = Place.from_ticket(code, ticket, request["now"])
    elif "rules" in request:
        bots = request.get("partner", DEFAULT_LEVEL), request.get("opponents", DEFAULT_LEVEL)
        desk.place = Place.hosting(code, name, Rules.parse(request["rules"]), bots)
    else:
        desk.place = Place.joining(code, name)
    return _reply(desk, request)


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
    return _reply(desk, request, online_update(guest, events.noted(guest.sitting, hint)))


def _hint_ahead(desk: Desk, _request: Nothing) -> Nothing:
    """Leave the hint on the bench, neither shown nor counted."""
    hint_for(desk.bench, _place(desk).guest.sitting_to_help())
    return {}


def _ask(desk: Desk, request: AskRequest) -> RoomReply:
    _place(desk).guest.ask(request["type"], **request["fields"])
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


def _tick(desk: Desk, request: Now) -> RoomReply:
    _place(desk).own_referee().tick(request["now"])
    return _reply(desk, request)


def _think(desk: Desk, request: Now) -> RoomReply:
    _place(desk).own_referee().think(request["now"])
    return _reply(desk, request)


def _listing(_desk: Desk, request: ListingRequest) -> Listing:
    return read_listing(request["text"])


def _place(desk: Desk) -> Place:
    if desk.place is None:
        raise StaleCommandError
    return desk.place


def _reply(desk: Desk, request: Now, update: Update | None = None) -> RoomReply:
    place = _place(desk)
    outgoing = place.deliver(request["now"])
    news = place.guest.take_news()
    desk.sitting = news.revealed or desk.sitting  # So that the coach can review it.
    return {
        "update": update,
        "outgoing": [{"to": peer, "text": text} for peer, text in outgoing],
        "notices": news.notices,
        "talk": news.talk,
        "save": write_save(news.revealed) if news.revealed else None,
        "room": room_view(place.guest),
        "is_thinking": place.referee is not None and place.referee.is_thinking,
        "listing": place.listing,
        "ticket": place.ticket(),
    }


COMMANDS: Commands = {
    "online/enter": _enter,
    "online/watch": _watch,
    "online/move": _move,
    "online/undo": _undo,
    "online/hint": _hint,
    "online/hint-ahead": _hint_ahead,
    "online/ask": _ask,
    "online/hear": _hear,
    "online/lost": _lost,
    "online/met": _met,
    "online/tick": _tick,
    "online/think": _think,
    "online/listing": _listing,
}
