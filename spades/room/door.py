"""The page's commands for online play. The page carries the messages, and reads none of them."""

from spades.errors import SpadesError
from spades.room.guest import Guest
from spades.room.lobby import read_listing, room_view, write_listing
from spades.room.referee import Referee
from spades.room.seating import HOST
from spades.room.wire import write_message
from spades.rules import Rules
from spades.table.fields import Json, field
from spades.table.replies import StaleCommandError, answer_json

TICKET_VERSION = 1
"""A ticket is what a browser keeps so that it can come back to a table."""


class Room:
    """Holds this page's place at one table. The host's also holds the referee."""

    def __init__(self) -> None:
        self._guest: Guest | None = None
        self._referee: Referee | None = None
        self._code = ""

    def handle(self, request: str) -> str:
        return answer_json(self._answer, request)

    def _answer(self, request: Json) -> Json:
        command = field(request, "command", str)
        if command == "listing":
            return read_listing(field(request, "text", str))
        now = field(request, "now", int)
        if command == "enter":
            self._enter(request, now)
        guest = self._guest
        if guest is None:
            raise StaleCommandError
        update = self._obey(guest, command, request, now)
        outgoing = self._deliver(guest, now)
        news, guest.news = guest.news, []
        return {
            "update": update,
            "outgoing": [{"to": peer, "text": text} for peer, text in outgoing],
            "news": news,
            "room": room_view(guest),
            "is_thinking": self._referee is not None and self._referee.is_thinking,
            "listing": write_listing(self._referee, self._code) if self._referee else "",
            "ticket": {
                "version": TICKET_VERSION,
                "guest": guest.stored(),
                "referee": self._referee and self._referee.stored(),
            },
        }

    def _enter(self, request: Json, now: int) -> None:
        """With a `ticket`, come back. Otherwise join afresh, or with `rules` be the host."""
        code, referee = field(request, "code", str), None
        if request.get("ticket") is not None:
            guest, referee = _from_ticket(field(request, "ticket", dict), now)
        else:
            guest = Guest(field(request, "name", str, "") or ("Host" if "rules" in request else ""))
            if "rules" in request:
                bots = field(request, "partner", str), field(request, "opponents", str)
                referee = Referee(Rules.parse(field(request, "rules", str)), bots)
        self._guest, self._referee, self._code = guest, referee, code
        if referee:
            guest.meet_host()

    def _obey(self, guest: Guest, command: str, request: Json, now: int) -> Json | None:
        referee = self._referee
        match command:
            case "next":
                return guest.next()
            case "move":
                return guest.move(field(request, "move", str))
            case "undo":
                return guest.undo()
            case "hint":
                return guest.hint(ahead=field(request, "ahead", bool, False))
            case "ask":
                fields = field(request, "fields", dict, {})
                guest.outbox.append(write_message(field(request, "type", str), **fields))
            case "met" if not referee:
                guest.meet_host()
            case "hear" if referee:
                referee.hear(_peer(request), field(request, "text", str), now)
            case "hear":
                guest.hear(field(request, "text", str), now)
            case "lost" if referee:
                referee.lose(_peer(request), now)
            case "lost":
                guest.lose_host()
            case "tick" if referee:
                referee.tick(now)
            case "think" if referee:
                referee.think(now)
            case "enter":
                pass
            case _:
                raise SpadesError(f"{command!r} is not a command")
        return None

    def _deliver(self, guest: Guest, now: int) -> list[tuple[str, str]]:
        """Pass the host's own messages both ways here, and return those for the network."""
        asked, guest.outbox = guest.outbox, []
        if self._referee is None:
            return [(HOST, text) for text in asked]
        for text in asked:
            self._referee.hear(HOST, text, now)
        told, self._referee.outbox = self._referee.outbox, []
        for text in (text for peer, text in told if peer == HOST):
            guest.hear(text, now)
        return [(peer, text) for peer, text in told if peer != HOST]


def _peer(request: Json) -> str:
    """Peers choose their own ids, so one may try the host's."""
    if (peer := field(request, "peer", str)) in (HOST, ""):
        raise SpadesError("no peer may have that id")
    return peer


def _from_ticket(ticket: Json, now: int) -> tuple[Guest, Referee | None]:
    if field(ticket, "version", int) != TICKET_VERSION:
        raise SpadesError("this table was joined with a newer version of the game")
    try:
        guest, referee = ticket["guest"], ticket["referee"]
        return Guest(**guest), referee and Referee.restored(referee, now)
    except (KeyError, TypeError):
        raise SpadesError("what this browser kept of the table is damaged") from None
