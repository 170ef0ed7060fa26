"""Seating several people at one device. Each function gives their names by seat."""

from spades.errors import SpadesError
from spades.rules import Rules
from spades.table.company import Company, tidy_name


def named_people(rules: Rules, typed: list[str]) -> dict[int, str]:
    """From a name for each seat, or nothing for a bot."""
    if len(typed) != rules.seats:
        raise SpadesError(f"'people' must be {rules.seats} names")
    names = {seat: name for seat, name in enumerate(map(tidy_name, typed)) if name}
    if len(names) < 2:
        raise SpadesError("name two people or more")
    if len({name.casefold() for name in names.values()}) < len(names):
        raise SpadesError("give each person a different name")
    return names


def reseated(company: Company, rules: Rules) -> dict[int, str]:
    """The same people at another table: in their own seats if it has those, else closed up."""
    names = {seat: company.names[seat] for seat in company.here}
    if len(names) > rules.seats:
        raise SpadesError(
            f"that table seats {rules.seats}, and {len(names)} of you are playing. "
            "Change who plays under Pass and play"
        )
    return names if max(names) < rules.seats else dict(enumerate(names.values()))
