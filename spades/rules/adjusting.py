"""Changing one house rule, and then as few of the others as that takes."""

from dataclasses import replace
from types import SimpleNamespace

from spades.errors import SpadesError
from spades.rules.option import Need
from spades.rules.rules import CLASSIC, OPTIONS, Rules
from spades.words import sentence


def is_allowed(rules: Rules, name: str, value: int) -> bool:
    """Whether the value fits the rest of the table as it is."""
    return _first_clash(_values_of(rules) | {name: value}) is None


def adjusted(rules: Rules, name: str, value: int) -> Rules | None:
    """None if the value would need another number of players, which is never changed unasked."""
    values, settled = _values_of(rules) | {name: value}, {name, "game"}
    while clash := _first_clash(values):
        unmet, need = clash
        if unmet not in settled:
            remedies = [(unmet, getattr(CLASSIC, unmet))]
        else:
            others = ((n, v) for n in OPTIONS if n not in settled for v in OPTIONS[n].offered)
            remedies = [
                (n, v) for n, v in others if need.is_met(SimpleNamespace(**values | {n: v}))
            ]
        if not remedies:
            return None
        other, remedy = remedies[0]
        values[other] = remedy
        settled.add(other)
    return replace(rules, **values)  # type: ignore[arg-type]


def changed_by_form(rules: Rules, spelling: str, text: str) -> tuple[Rules, str]:
    """The table after a player's choice, and a sentence about anything else that had to change."""
    option = OPTIONS.get(name := spelling.replace("-", "_"))
    if option is None:
        raise SpadesError("that is not a house rule")
    try:
        option.check(
            spelling, value := option.parse(spelling, "".join(text.replace(",", "").split()))
        )
    except SpadesError:
        low, high = option.limits or (0, 0)
        wanted = (
            f"a whole number from {low:,} to {high:,}" if option.limits else "one of its choices"
        )
        raise SpadesError(f"{option.label} needs {wanted}") from None
    if (after := adjusted(rules, name, value)) is None:
        raise SpadesError(f"{option.label} can’t be that with these players")
    others = [(OPTIONS[n], getattr(after, n)) for n in after.changes(rules) if n != name]
    changes = [f"{other.label} is now “{other.name_of(now)}”" for other, now in others]
    return after, sentence(f"to suit that, {' and '.join(changes)}") if changes else ""


def _values_of(rules: Rules) -> dict[str, int]:
    return {name: getattr(rules, name) for name in OPTIONS}


def _first_clash(values: dict[str, int]) -> tuple[str, Need] | None:
    table = SimpleNamespace(**values)
    changed = (name for name in OPTIONS if values[name] != getattr(CLASSIC, name))
    unmet = (
        (name, need) for name in changed for need in OPTIONS[name].needs if not need.is_met(table)
    )
    return next(unmet, None)
