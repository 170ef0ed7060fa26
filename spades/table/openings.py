"""The commands that put a match on the table."""

from collections.abc import Callable
from datetime import date

from spades.deal import parse_deal_number
from spades.errors import SpadesError
from spades.match import Match
from spades.record import Record
from spades.rules import CLASSIC, Rules
from spades.table.company import levels_around, seat_headers
from spades.table.fields import Json, field
from spades.table.saves import read_save
from spades.table.sitting import DEFAULT_LEVEL, Sitting
from spades.table.wording import tidy_name


def identity_in(request: Json) -> dict[str, str]:
    return {"Match": field(request, "id", str), "Date": field(request, "date", str)}


def rules_in(request: Json) -> Rules:
    return Rules.parse(field(request, "rules", str, str(CLASSIC)))


def deal_of_day(text: str) -> int:
    """A day's deal number is its date, as in 20270131. That is forever, like any deal."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise SpadesError("a date is written as in 2027-01-31") from None
    return day.year * 10_000 + day.month * 100 + day.day


def _new(request: Json) -> Sitting:
    return _begin(request, parse_deal_number(field(request, "deal", str)), identity_in(request))


def _daily(request: Json) -> Sitting:
    day = field(request, "date", str)
    return _begin(request, deal_of_day(day), identity_in(request) | {"Daily": day})


def _begin(request: Json, deal: int, headers: dict[str, str]) -> Sitting:
    rules = rules_in(request)
    names = _people(request, rules) or {rules.south: "Player"}
    partner, opponents = (field(request, n, str, DEFAULT_LEVEL) for n in ("partner", "opponents"))
    seats = seat_headers(rules, names, levels_around(rules, max(names), partner, opponents))
    sitting = Sitting(Record(Match.new(deal, rules), headers | seats))
    return sitting.named(field(request, "name", str, ""))


def _people(request: Json, rules: Rules) -> dict[int, str]:
    """For pass and play: by seat, a name, or nothing for a bot."""
    typed = field(request, "people", list, [])
    if typed and (len(typed) != rules.seats or not all(isinstance(n, str) for n in typed)):
        raise SpadesError(f"'people' must be {rules.seats} names")
    names = {seat: name for seat, name in enumerate(map(tidy_name, typed)) if name}
    if typed and len(names) < 2:
        raise SpadesError("name two people or more")
    if len({name.casefold() for name in names.values()}) < len(names):
        raise SpadesError("give each person a different name")
    return names


OPENINGS: dict[str, Callable[[Json], Sitting]] = {
    "new": _new,
    "daily": _daily,
    "open": lambda request: read_save(request.get("save")),
}
