"""Who sits where, as a match's headers tell it."""

from collections.abc import Mapping
from typing import NamedTuple

from spades.bots import LEVELS, VERSIONS
from spades.errors import SpadesError
from spades.record import Record
from spades.rules import Rules
from spades.table.wording import Wording, tidy_name

PEOPLE = "People"
"""The seats of a match that had several people in it. Each seat's own header has the name."""
PLAYED_FROM = "Played from"
"""The one seat that this copy of a match belongs to, if the others were played elsewhere."""


class Company(NamedTuple):
    people: tuple[int, ...]
    here: tuple[int, ...]
    """The people who play on this device."""
    is_solitary: bool
    """Whether it is one person's match against bots."""
    words: Wording


def company_of(record: Record) -> Company:
    rules, headers = record.match.rules, record.headers
    people = _seats(rules, headers.get(PEOPLE, ""))
    here = _seats(rules, headers.get(PLAYED_FROM, ""))[:1] or people or (rules.south,)
    names = tuple(
        (seat in people and tidy_name(headers.get(name, ""))) or name
        for seat, name in enumerate(map(rules.seat_name, range(rules.seats)))
    )
    return Company(people or here, here, not people, Wording(rules, here[0], names, len(here) > 1))


def seat_headers(rules: Rules, names: Mapping[int, str], levels: list[str]) -> dict[str, str]:
    """For people with these names, by seat, and bots of these levels in the other seats."""
    headers = {
        rules.seat_name(seat): names[seat] if seat in names else bot_header(levels[seat])
        for seat in range(rules.seats)
    }
    if len(names) > 1:
        headers[PEOPLE] = " ".join(map(rules.seat_letter, sorted(names)))
    elif rules.south not in names:
        headers[PLAYED_FROM] = rules.seat_letter(min(names))
    return headers


def levels_around(rules: Rules, seat: int, partner: str, opponents: str) -> list[str]:
    """A level for each seat, as the person in `seat` has chosen them."""
    for level in partner, opponents:
        if level not in LEVELS:
            raise SpadesError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}")
    return [partner if each == rules.partner_of(seat) else opponents for each in range(rules.seats)]


def bot_header(level: str) -> str:
    return f"{level} bot {VERSIONS[level]}"


def _seats(rules: Rules, text: str) -> tuple[int, ...]:
    """None unless every word is a seat: an imported record may mean something else by the name."""
    try:
        return tuple(sorted(set(map(rules.parse_seat, text.split()))))
    except SpadesError:
        return ()
