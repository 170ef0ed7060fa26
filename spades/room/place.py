"""One page's place at one table. The host's also holds the referee."""

from dataclasses import dataclass

from spades.errors import SpadesError
from spades.fields import Json, field
from spades.room.guest import Guest
from spades.room.listing import write_listing
from spades.room.referee import Referee
from spades.room.seating import HOST
from spades.rules import Rules

TICKET_VERSION = 1
"""A ticket is what a browser keeps so that it can come back to a table."""


@dataclass(slots=True)
class Place:
    code: str
    guest: Guest
    referee: Referee | None

    def __post_init__(self) -> None:
        if self.referee:
            self.guest.meet_host()

    @staticmethod
    def hosting(code: str, name: str, rules: Rules, bots: tuple[str, str]) -> "Place":
        return Place(code, Guest(name or "Host"), Referee(rules, bots))

    @staticmethod
    def joining(code: str, name: str) -> "Place":
        return Place(code, Guest(name), None)

    @staticmethod
    def from_ticket(code: str, ticket: object, now: int) -> "Place":
        if field(ticket, "version", int) != TICKET_VERSION:
            raise SpadesError("this table was joined with a newer version of the game")
        try:
            guest, referee = field(ticket, "guest", dict), field(ticket, "referee", dict, {})
            return Place(code, Guest(**guest), Referee.restored(referee, now) if referee else None)
        except (KeyError, TypeError):
            raise SpadesError("what this browser kept of the table is damaged") from None

    def ticket(self) -> Json:
        referee = self.referee and self.referee.stored()
        return {"version": TICKET_VERSION, "guest": self.guest.stored(), "referee": referee}

    @property
    def listing(self) -> str:
        return write_listing(self.referee, self.code) if self.referee else ""

    def own_referee(self) -> Referee:
        if self.referee is None:
            raise SpadesError("only the host has the referee")
        return self.referee

    def hear(self, peer: str, text: str, now: int) -> None:
        if self.referee:
            self.referee.hear(_checked(peer), text, now)
        else:
            self.guest.hear(text, now)

    def lose(self, peer: str, now: int) -> None:
        if self.referee:
            self.referee.lose(_checked(peer), now)
        else:
            self.guest.lose_host()

    def deliver(self, now: int) -> list[tuple[str, str]]:
        """Pass the host's own messages both ways here, and return those for the network."""
        guest, referee = self.guest, self.referee
        asked, guest.outbox = guest.outbox, []
        if referee is None:
            return [(HOST, text) for text in asked]
        for text in asked:
            referee.hear(HOST, text, now)
        told, referee.outbox = referee.outbox, []
        for text in (text for peer, text in told if peer == HOST):
            guest.hear(text, now)
        return [(peer, text) for peer, text in told if peer != HOST]


def _checked(peer: str) -> str:
    """Peers choose their own ids, so one may try the host's."""
    if peer in (HOST, ""):
        raise SpadesError("no peer may have that id")
    return peer
