"""Who sits where."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from spades.bots import LEVELS, VERSIONS
from spades.errors import SpadesError
from spades.limits import quoted
from spades.rules import Rules

DEFAULT_LEVEL = "standard"
LONGEST_NAME = 20

_PEOPLE, _PLAYED_FROM, _THEN = "People", "Played from", ", then "
_BUILT_IN = re.compile(r"(\w+)(?: bot\b.*)?")


@dataclass(frozen=True, slots=True)
class Person:
    name: str


@dataclass(frozen=True, slots=True)
class Bot:
    lineage: str = ""
    """All who have had the seat, as in `Ann, then standard bot 2`."""

    @staticmethod
    def called(name: str) -> "Bot":
        """`name` is a level, which signs with its version, or any other bot's name."""
        return Bot(f"{name} bot {VERSIONS[name]}" if name in LEVELS else name)

    @staticmethod
    def after(names: Sequence[str]) -> "Bot":
        """A seat that these people have had, before any bot has signed it."""
        return Bot(_THEN.join(names))

    @property
    def latest(self) -> str:
        return self.lineage.rpartition(_THEN)[2]

    @property
    def level(self) -> str:
        """Standard stands in for whoever else a record may name."""
        named = _BUILT_IN.fullmatch(self.latest.lower())
        return named[1] if named and named[1] in LEVELS else DEFAULT_LEVEL


class Way(StrEnum):
    ALONE = "alone"
    SHARED = "pass and play"
    ONLINE = "online"


@dataclass(frozen=True, slots=True)
class Company:
    rules: Rules
    sitters: tuple[Person | Bot, ...]
    here: tuple[int, ...]
    """The seats of the people who play on this device."""
    way: Way

    @staticmethod
    def gathered(rules: Rules, names: Mapping[int, str], levels: Sequence[str]) -> "Company":
        """These people, by seat, at one device, with bots of these levels in the other seats."""
        sitters = tuple(
            Person(names[seat]) if seat in names else Bot.called(level)
            for seat, level in enumerate(levels)
        )
        way = Way.SHARED if len(names) > 1 else Way.ALONE
        return Company(rules, sitters, tuple(sorted(names)), way)

    @staticmethod
    def read(headers: Mapping[str, str], rules: Rules) -> "Company":
        people = parse_seats(rules, headers.get(_PEOPLE, ""))
        here = parse_seats(rules, headers.get(_PLAYED_FROM, ""))[:1] or people or (rules.south,)
        texts = (headers.get(rules.seat_name(seat), "") for seat in range(rules.seats))
        sitters = tuple(
            Person(tidy_name(text)) if seat in (*people, *here) else Bot(text)
            for seat, text in enumerate(texts)
        )
        way = Way.SHARED if len(here) > 1 else Way.ONLINE if people else Way.ALONE
        return Company(rules, sitters, here, way)

    def headers(self) -> dict[str, str]:
        rules = self.rules
        is_plain = self.way == Way.SHARED or (self.way, self.here) == (Way.ALONE, (rules.south,))
        return {
            **{rules.seat_name(seat): _text(sitter) for seat, sitter in enumerate(self.sitters)},
            _PEOPLE: "" if self.way == Way.ALONE else spell_seats(rules, self.people),
            _PLAYED_FROM: "" if is_plain else spell_seats(rules, self.here),
        }

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, each in enumerate(self.sitters) if isinstance(each, Person))

    @property
    def names(self) -> tuple[str, ...]:
        """What each seat is called. Bots, and someone alone with them, go by the compass."""
        return tuple(
            (isinstance(each, Person) and self.way != Way.ALONE and each.name)
            or self.rules.seat_name(seat)
            for seat, each in enumerate(self.sitters)
        )

    def level(self, seat: int) -> str:
        """Of the bot in a seat, or of the one that would take it over from a person."""
        sitter = self.sitters[seat]
        return sitter.level if isinstance(sitter, Bot) else DEFAULT_LEVEL

    def with_sitter(self, seat: int, sitter: Person | Bot) -> "Company":
        return replace(self, sitters=(*self.sitters[:seat], sitter, *self.sitters[seat + 1 :]))

    def with_bot(self, seat: int, name: str) -> "Company":
        """With that bot in the seat, named after whoever had it before."""
        earlier, bot = _text(self.sitters[seat]), Bot.called(name)
        if earlier and Bot(earlier).latest != bot.lineage:
            return self.with_sitter(seat, Bot(f"{earlier}{_THEN}{bot.lineage}"))
        return self.with_sitter(seat, Bot(earlier) if earlier else bot)

    def alone_at(self, seat: int) -> "Company":
        """For one person to go on with. Standard takes over from any others."""
        company = self
        for other in set(self.people) - {seat}:
            company = company.with_bot(other, DEFAULT_LEVEL)
        if isinstance(sitter := self.sitters[seat], Bot):
            company = company.with_sitter(seat, Person(sitter.lineage))
        return replace(company, here=(seat,), way=Way.ALONE)


def levels_around(rules: Rules, seat: int, partner: str, opponents: str) -> list[str]:
    """A level for each seat, as the person in `seat` has chosen them."""
    for level in partner, opponents:
        if level not in LEVELS:
            raise SpadesError(f"{quoted(level)} is not a level: choose from {', '.join(LEVELS)}")
    return [partner if each == rules.partner_of(seat) else opponents for each in range(rules.seats)]


def tidy_name(text: str) -> str:
    """One short line, with nothing invisible that could reorder the words around it."""
    words = ("".join(filter(str.isprintable, word)) for word in text.split())
    return " ".join(filter(None, words))[:LONGEST_NAME].strip()


def parse_seats(rules: Rules, text: str) -> tuple[int, ...]:
    """None unless every word is a seat: an imported record may mean something else by the name."""
    try:
        return tuple(sorted(set(map(rules.parse_seat, text.split()))))
    except SpadesError:
        return ()


def spell_seats(rules: Rules, seats: Sequence[int]) -> str:
    return " ".join(map(rules.seat_letter, seats))


def _text(sitter: Person | Bot) -> str:
    return sitter.name if isinstance(sitter, Person) else sitter.lineage
