"""The table as the host last described it: its rules, its seats and its switches."""

from dataclasses import replace
from typing import NamedTuple

from spades.bots import LEVELS
from spades.errors import SpadesError
from spades.fields import Json, field
from spades.room.wire import index_field, portrait_field
from spades.rules import Rules
from spades.table.company import Company, Way, tidy_name

STATUSES = {
    "free": "",
    "here": "",
    "away": "away",
    "stood-in": "away: a bot is standing in",
    "idle": "out of time: a bot is standing in",
}
_SWITCHES = ("locked", "listed", "public", "closed", "dealt", "hurry")


class Sitter(NamedTuple):
    status: str
    level: str
    """Of the bot that plays here when no person does."""
    name: str
    agrees: bool
    is_host: bool
    claim: str
    portrait: str


class Visitor(NamedTuple):
    name: str
    wants: int | None


class Roster(NamedTuple):
    rules: Rules
    you: int | None
    seats: tuple[Sitter, ...]
    visitors: tuple[Visitor, ...]
    """Those without a seat. The host is told of them all, and a visitor only of themselves."""
    resumes: int
    """The hand from which an earlier host's match will go on, or 0."""
    clock: int
    secret: str
    locked: bool
    listed: bool
    public: bool
    closed: bool
    dealt: bool
    hurry: bool
    """Whether the reader's time is nearly up."""

    @property
    def host_name(self) -> str:
        return next((each.name for each in self.seats if each.is_host), "The host")

    @property
    def people(self) -> dict[int, Sitter]:
        return {seat: each for seat, each in enumerate(self.seats) if each.status != "free"}

    @property
    def all_agree(self) -> bool:
        return all(person.agrees for person in self.people.values())

    @property
    def is_hosts(self) -> bool:
        return self.you is not None and self.seats[self.you].is_host

    def news_since(self, before: "Roster") -> list[str]:
        """What the reader should hear of the switches that somebody else has changed."""
        return list(filter(None, [self._news_of_help(before), self._news_of_clock(before)]))

    def _news_of_clock(self, before: "Roster") -> str:
        if self.clock == before.clock or self.is_hosts:
            return ""
        if not self.clock:
            return "The turn clock is off."
        return f"The turn clock is on: a bot moves for anyone who takes over {self.clock} seconds."

    def _news_of_help(self, before: "Roster") -> str:
        refused = {each.name for each in before.people.values() if not each.agrees}
        others = (each for seat, each in self.people.items() if seat != self.you)
        asker = next((each.name for each in others if each.agrees and each.name in refused), "")
        if not asker or self.you is None:
            return ""
        if self.all_agree:
            return "Everyone has allowed hints and undo."
        has_agreed = self.seats[self.you].agrees
        return "" if has_agreed else f"{asker} would like you to allow hints and undo."

    def company(self, seat: int) -> Company:
        """Who sits where, for that seat's copy of the match."""
        names = {at: person.name for at, person in self.people.items()}
        gathered = Company.gathered(self.rules, names, [each.level for each in self.seats])
        return replace(gathered, here=(seat,), way=Way.ONLINE)


def read_roster(message: Json) -> Roster:
    rules = Rules.parse(field(message, "rules", str))
    seats = tuple(map(_sitter, field(message, "seats", list)))
    you = None if message.get("you") is None else index_field(message, "you", rules.seats)
    if len(seats) != rules.seats or (you is not None and seats[you].status == "free"):
        raise SpadesError("those seats are not this table's")
    return Roster(
        rules,
        you,
        seats,
        tuple(_visitor(each, rules) for each in field(message, "visitors", list, [])),
        field(message, "resumes", int, 0),
        field(message, "clock", int, 0),
        field(message, "secret", str, ""),
        *(field(message, name, bool, False) for name in _SWITCHES),
    )


def _visitor(told: Json, rules: Rules) -> Visitor:
    name = tidy_name(field(told, "name", str))
    return Visitor(
        name, None if told.get("wants") is None else index_field(told, "wants", rules.seats)
    )


def _sitter(told: object) -> Sitter:
    status, level = field(told, "status", str), field(told, "level", str)
    if status not in STATUSES or level not in LEVELS:
        raise SpadesError("a seat holds neither a person nor a bot")
    name = tidy_name(field(told, "name", str, "")) or "Guest"
    agrees, is_host = (field(told, name, bool, False) for name in ("agrees", "is_host"))
    claim = field(told, "claim", str, "")
    return Sitter(status, level, name, agrees, is_host, claim, portrait_field(told))
