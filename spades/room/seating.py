"""Who is at the host's table. A person is known by a secret token, which outlasts a connection."""

from dataclasses import dataclass, field

from spades.errors import SpadesError
from spades.rules import Rules
from spades.table.company import LONGEST_NAME, tidy_name

HOST = "@host"
"""The host's own page, as a peer."""
MOST_PEOPLE = 12
STAND_IN_AFTER_MS = 30_000
_LOCKED = "this table is locked. Ask its host to unlock it"


class TurnedAwayError(SpadesError):
    """A refusal that ends someone's visit."""


@dataclass(slots=True)
class Person:
    token: str
    name: str
    seat: int | None = None
    agrees: bool = False
    """To hints and undo."""
    owed: str = ""
    """The last word on a match that ended while they were away."""
    peer: str | None = None
    away_since: int = 0

    def status(self, now: int) -> str:
        if self.peer:
            return "here"
        return "away" if 0 <= now - self.away_since < STAND_IN_AFTER_MS else "stood-in"


@dataclass(slots=True)
class Seating:
    people: list[Person] = field(default_factory=list)
    is_locked: bool = False
    removed: list[str] = field(default_factory=list)
    """Tokens."""
    seen_from: dict[str, int] = field(default_factory=dict)
    """By token, the seat whose cards each person has been shown in this match."""

    @property
    def all_agree(self) -> bool:
        return all(person.agrees for person in self.people if person.seat is not None)

    def on(self, peer: str) -> Person | None:
        return next((person for person in self.people if person.peer == peer), None)

    def in_seat(self, seat: int) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def holding(self, token: str) -> Person | None:
        return next((person for person in self.people if person.token == token), None)

    def admit(self, peer: str, token: str, name: str) -> Person:
        if token in self.removed:
            raise TurnedAwayError("the host has removed you from this table")
        if (present := self.on(peer)) and present.token != token:
            raise SpadesError("you are at this table already")
        person = self.holding(token)
        if person is None:
            if self.is_locked:
                raise TurnedAwayError(_LOCKED)
            if len(self.people) >= MOST_PEOPLE:
                raise TurnedAwayError("this table is full")
            person = Person(token, self._free_name(tidy_name(name) or "Guest"))
            self.people.append(person)
        person.peer = peer
        return person

    def seat(self, person: Person, seat: int, rules: Rules) -> None:
        if self.is_locked and person.seat is None:
            raise SpadesError(_LOCKED)
        if self.in_seat(seat) not in (None, person):
            raise SpadesError("that seat is taken")
        if (seen := self.seen_from.get(person.token, seat)) != seat:
            raise SpadesError(f"you have seen {rules.seat_name(seen)}'s cards in this match")
        person.seat = seat

    def note_cards_shown(self) -> None:
        self.seen_from |= {p.token: p.seat for p in self.people if p.seat is not None}

    def lose(self, peer: str, now: int) -> None:
        """A seat is kept for whoever had it. Anyone else is forgotten."""
        if person := self.on(peer):
            person.peer, person.away_since = None, now
            if person.seat is None:
                self.people.remove(person)

    def _free_name(self, name: str) -> str:
        taken = {"you", *(person.name.casefold() for person in self.people)}
        numbered = (f"{name[: LONGEST_NAME - 3].strip()} {n}" for n in range(2, MOST_PEOPLE + 3))
        return next(each for each in (name, *numbered) if each.casefold() not in taken)
