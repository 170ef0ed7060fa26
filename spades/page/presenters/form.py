"""The Custom table form. A choice that would make no sense is closed, with the reason."""

from dataclasses import replace
from typing import TypedDict

from spades.errors import SpadesError
from spades.rules import CLASSIC, PRESETS, Rules
from spades.rules.endless import endless_warning
from spades.rules.option import TOPICS, WINNING
from spades.rules.rulebook import BLURBS, changes_of, preset_title, rulebook, title_of
from spades.rules.rules import OPTIONS, spell_option
from spades.words import sentence

_TYPED = ("target",)


class Topic(TypedDict):
    topic: str
    lines: list[str]


class TableRules(TypedDict):
    rules: str
    title: str
    changes: str
    is_classic: bool
    has_partners: bool
    seats: list[str]
    south: int
    goal: str
    warning: str
    book: list[Topic]


class Preset(TypedDict):
    rules: str
    title: str
    blurb: str


class Choice(TypedDict):
    value: str
    label: str
    is_open: bool


class Control(TypedDict):
    """One without `choices` is typed in."""

    name: str
    label: str
    value: str
    choices: list[Choice]
    refusals: list[str]


class Group(TypedDict):
    topic: str
    controls: list[Control]


class TableForm(TableRules):
    presets: list[Preset]
    groups: list[Group]


def description(rules: Rules) -> TableRules:
    book = rulebook(rules)
    return {
        "rules": str(rules),
        "title": title_of(rules),
        "changes": changes_of(rules),
        "is_classic": rules == CLASSIC,
        "has_partners": rules.has_partners,
        "seats": list(map(rules.seat_name, range(rules.seats))),
        "south": rules.south,
        "goal": " ".join(book[WINNING][1:]),
        "warning": endless_warning(rules),
        "book": [{"topic": topic, "lines": lines} for topic, lines in book.items()],
    }


def form(rules: Rules) -> TableForm:
    return {
        **description(rules),
        "presets": [
            {"rules": name, "title": preset_title(name), "blurb": BLURBS[name]} for name in PRESETS
        ],
        "groups": [
            {
                "topic": topic,
                "controls": [_control(rules, n) for n in OPTIONS if OPTIONS[n].topic == topic],
            }
            for topic in TOPICS
        ],
    }


def _control(rules: Rules, name: str) -> Control:
    option, current = OPTIONS[name], getattr(rules, name)
    values = option.offered if current in option.offered else (*option.offered, current)
    refusals = {} if name in _TYPED else {value: _refusal(rules, name, value) for value in values}
    return {
        "name": spell_option(name),
        "label": option.label,
        "value": option.spell(current),
        "choices": [
            {"value": option.spell(value), "label": option.name_of(value), "is_open": not refusal}
            for value, refusal in refusals.items()
        ],
        "refusals": list(dict.fromkeys(filter(None, refusals.values()))),
    }


def _refusal(rules: Rules, name: str, value: int) -> str:
    try:
        replace(rules, **{name: value})  # type: ignore[arg-type]
    except SpadesError as error:
        return sentence(str(error))
    return ""
