"""Who is at the host's table. A person is known by a secret token, which outlasts a connection."""

from dataclasses import dataclass, field
from hashlib import sha256

from spades.errors import SpadesError
from spades.rules import Rules
from spades.table.company import LONGEST_NAME, tidy_name

HOST = "@host"
"""The host's own page, as a peer."""
MOST_PEOPLE = 12
_LOCKED = "this table is locked. Ask its host to unlock it"


class TurnedAwayError(SpadesError):
    """A refusal that ends someone's visit."""


@dataclass(slots=True)
class Person:
    token: str
    """Empty for someone who is expected from an earlier host's table."""
    name: str
    seat: int | None = None
    agrees: bool = False
    """To hints and undo."""
    owed: str = ""
    """The last word on an earlier match, in case they missed its end."""
    peer: str | None = None
    away_since: int = 0
    claim: str = ""
    """A hash of the token, by which another host would know them."""
    wants: int | None = None
    """The seat that they have asked for in the middle of a hand."""
    has_moved: bool = False
    missed: int = 0
    """The moves that a bot has made for them since they were last here."""
    timeouts: int = 0
    """How many turns in a row they have let the clock run out."""
    is_missed: bool = False
    """Whether the others have been told that they are gone."""
    is_given_up: bool = False
    """Nobody waits for a host whose table has gone on without them."""
    portrait: str = ""

    def __post_init__(self) -> None:
        self.claim = self.claim or claim_of(self.token)

    @property
    def is_idle(self) -> bool:
        return self.timeouts >= 2


@dataclass(slots=True)
class Seating:
    people: list[Person] = field(default_factory=list)
    """In the order that they came."""
    is_locked: bool = False
    removed: list[str] = field(default_factory=list)
    """Tokens."""
    seen_from: dict[str, int] = field(default_factory=dict)
    """By token, the seat whose cards each person has been shown in this match."""

    @property
    def seated(self) -> list[Person]:
        return [person for person in self.people if person.seat is not None]

    @property
    def visitors(self) -> list[Person]:
        return [person for person in self.people if person.seat is None]

    @property
    def all_agree(self) -> bool:
        return all(person.agrees for person in self.seated)

    def on(self, peer: str) -> Person | None:
        return next((person for person in self.people if person.peer == peer), None)

    def in_seat(self, seat: int) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def holding(self, token: str) -> Person | None:
        return next((person for person in self.people if person.claim == claim_of(token)), None)

    def visitor(self, name: str) -> Person:
        if found := next((person for person in self.visitors if person.name == name), None):
            return found
        raise SpadesError("that visitor has gone")

    def free_seats(self, rules: Rules) -> list[int]:
        return [seat for seat in range(rules.seats) if self.in_seat(seat) is None]

    def admit(self, peer: str, token: str, name: str) -> Person:
        if token in self.removed:
            raise TurnedAwayError("the host has removed you from this table")
        if (present := self.on(peer)) and present.token != token:
            raise SpadesError("you are at this table already")
        person = self.holding(token)
        if person is None:
            if self.is_locked:
                raise TurnedAwayError(_LOCKED)
            person = Person(token, self._free_name(tidy_name(name) or "Guest"))
            self.people.append(person)
        person.peer, person.token = peer, token
        return person

    def make_way(self) -> Person | None:
        """If there are too many, take out whoever has stood about longest."""
        if len(self.people) <= MOST_PEOPLE:
            return None
        longest = min(self.visitors[:-1], key=lambda person: person.wants is not None)
        self.people.remove(longest)
        return longest

    def check_may_sit(self, person: Person, seat: int, rules: Rules) -> None:
        if self.is_locked and person.seat is None:
            raise SpadesError(_LOCKED)
        if self.in_seat(seat) not in (None, person):
            raise SpadesError("that seat is taken")
        if (seen := self.seen_from.get(person.token, seat)) != seat:
            raise SpadesError(f"you have seen {rules.seat_name(seen)}'s cards in this match")

    def note_cards_shown(self) -> None:
        self.seen_from |= {p.token: p.seat for p in self.people if p.seat is not None}

    def _free_name(self, name: str) -> str:
        taken = {"you", *(person.name.casefold() for person in self.people)}
        numbered = (f"{name[: LONGEST_NAME - 3].strip()} {n}" for n in range(2, MOST_PEOPLE + 3))
        return next(each for each in (name, *numbered) if each.casefold() not in taken)


def claim_of(token: str) -> str:
    return sha256(f"claim/{token}".encode(errors="replace")).hexdigest()[:24]
