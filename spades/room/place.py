"""One page's place at one table. The host's also holds the referee."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict

from spades.errors import SpadesError
from spades.fields import Json, field
from spades.room.guest import Guest
from spades.room.hosted import Hosted
from spades.room.listing import write_listing
from spades.room.referee import Referee
from spades.room.seating import HOST
from spades.room.succession import Successor, inherit, read_note, write_note
from spades.room.wire import Outgoing, urgent
from spades.rules import Rules
from spades.table.company import levels_around

TICKET_VERSION = 2
"""A ticket is what a browser keeps so that it can come back to a table."""


class Signpost(TypedDict):
    """A note for those who share an earlier table's `secret`."""

    secret: str
    text: str


@dataclass(slots=True)
class Place:
    code: str
    guest: Guest
    referee: Referee | None = None
    signpost: Signpost | None = None
    _successors: tuple[Successor, ...] = ()

    def __post_init__(self) -> None:
        if self.referee:
            self.guest.meet_host()

    @staticmethod
    def hosting(code: str, name: str, rules: Rules, bots: tuple[str, str]) -> "Place":
        table = Hosted(rules, bots, levels_around(rules, rules.south, *bots))
        return Place(code, Guest(name or "Host"), Referee(table))

    @staticmethod
    def from_ticket(code: str, ticket: object, now: int) -> "Place":
        if field(ticket, "version", int) > TICKET_VERSION:
            raise SpadesError("this table was joined with a newer version of the game")
        try:
            guest, table = field(ticket, "guest", dict), field(ticket, "referee", dict, {})
            referee = Referee(Hosted.restored(table, now)) if table else None
            note = field(ticket, "signpost", dict, {})
            signpost = Signpost(secret=note["secret"], text=note["text"]) if note else None
            return Place(code, Guest.restored(guest), referee, signpost)
        except (KeyError, TypeError):
            raise SpadesError("what this browser kept of the table is damaged") from None

    def wear(self, portrait: str) -> None:
        """A guest who is not connected says it on meeting the host."""
        self.guest.portrait = portrait
        if self.referee or self.guest.is_connected:
            self.guest.ask("wear", portrait=portrait)

    def taken_over(self, code: str, now: int) -> "Place":
        """A new table, hosted here, at which this one's match goes on."""
        roster, following = self.guest.roster, self.guest.following
        if not (roster and following):
            raise SpadesError("there is no match to go on with")
        referee = Referee(inherit(roster, following, now))
        signpost = Signpost(secret=roster.secret, text=write_note(code, roster, following))
        return Place(code, self.guest.elsewhere(), referee, signpost)

    def ticket(self) -> Json:
        is_open = self.referee and not self.referee.table.is_closed
        return {
            "version": TICKET_VERSION,
            "guest": self.guest.stored(),
            "referee": self.referee.table.stored() if self.referee and is_open else None,
            "signpost": self.signpost,
        }

    @property
    def listing(self) -> str:
        return write_listing(self.referee.table, self.code) if self.referee else ""

    @property
    def successor(self) -> Successor | None:
        """Whoever has taken the match over, unless this table has plainly gone on without them."""
        guest, following = self.guest, self.guest.following
        if following is None or (guest.is_connected and not self.referee):
            return None
        return next((each for each in self._successors if each.carries_on(following)), None)

    def own_referee(self) -> Referee:
        if self.referee is None:
            raise SpadesError("only the host has the referee")
        return self.referee

    def hear(self, peer: str, text: str, now: int) -> None:
        if self.referee:
            self.referee.hear(_checked(peer), text, now)
        else:
            self.guest.hear(text)

    def read_note(self, text: str) -> None:
        with suppress(SpadesError):
            # In order, so that everyone follows the same one if two took over at once.
            self._successors = tuple(sorted({*self._successors, read_note(text)}))

    def lose(self, peer: str, now: int) -> None:
        if self.referee:
            self.referee.lose(_checked(peer), now)
        else:
            self.guest.lose_host()

    def deliver(self, now: int) -> list[Outgoing]:
        """Pass the host's own messages both ways here, and return those for the network."""
        guest, referee = self.guest, self.referee
        asked, guest.outbox = guest.outbox, []
        if referee is None:
            return [urgent(HOST, text) for text in asked]
        for text in asked:
            referee.hear(HOST, text, now)
        told = referee.table.teller.take()
        for message in (each for each in told if each["to"] == HOST):
            guest.hear(message["text"])
        return [message for message in told if message["to"] != HOST]


def _checked(peer: str) -> str:
    """Peers choose their own ids, so one may try the host's."""
    if peer in (HOST, ""):
        raise SpadesError("no peer may have that id")
    return peer
