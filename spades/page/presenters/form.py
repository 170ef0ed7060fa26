"""The Custom table form. It leads with the common choices, and hides what does not apply."""

from collections.abc import Callable
from typing import TypedDict

from spades.rules import CLASSIC, PRESETS, Rules
from spades.rules.adjusting import adjusted, is_allowed
from spades.rules.dialect import in_dialect
from spades.rules.endless import endless_warning
from spades.rules.option import TOPICS, WINNING
from spades.rules.rulebook import (
    BLURBS,
    changes_of,
    preset_title,
    rule_in_words,
    rulebook,
    title_of,
)
from spades.rules.rules import OPTIONS, spell_option
from spades.rules.ways import Bidding

_TYPED = ("target",)
_COMMON = (
    "trumps",
    "bidding",
    "nil_value",
    "blind_nil",
    "blind_bid",
    "minimum_bid",
    "bag_penalty",
    "target",
)
# A rule that can be set, but does nothing unless these hold.
_MATTERS: dict[str, Callable[[Rules], object]] = {
    "bag_limit": lambda rules: rules.bag_penalty,
    "double_nil": lambda rules: not rules.minimum_bid and rules.bidding != Bidding.SUICIDE,
}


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
    trick_word: str
    book: list[Topic]


class Preset(TypedDict):
    rules: str
    title: str
    blurb: str


class Choice(TypedDict):
    value: str
    label: str


class Control(TypedDict):
    """One without `choices` is typed in. `says` is the rule as it stands."""

    name: str
    label: str
    value: str
    choices: list[Choice]
    says: str


class Group(TypedDict):
    topic: str
    changed: int
    controls: list[Control]


class TableForm(TableRules):
    """The `common` controls come first, and the `groups` are folded away."""

    common: list[Control]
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
        "trick_word": rules.trick_word,
        "book": [{"topic": topic, "lines": lines} for topic, lines in book.items()],
    }


def form(rules: Rules) -> TableForm:
    offered = [name for name in OPTIONS if _applies(rules, name)]
    folded = {
        topic: [n for n in offered if n not in _COMMON and OPTIONS[n].topic == topic]
        for topic in TOPICS
    }
    return {
        **description(rules),
        "presets": [
            {"rules": name, "title": preset_title(name), "blurb": BLURBS[name]} for name in PRESETS
        ],
        "common": [_control(rules, name) for name in _COMMON if name in offered],
        "groups": [
            {
                "topic": topic,
                "changed": len(set(names) & set(rules.changes(PRESETS[rules.preset]))),
                "controls": [_control(rules, name) for name in names],
            }
            for topic, names in folded.items()
            if names
        ],
    }


def in_a_line(rules: Rules, between: str = " · ") -> str:
    """A saved table, as its row describes it."""
    title = preset_title(rules.preset)
    return f"{title}{between}{changes_of(rules) or BLURBS[rules.preset]}"


def _applies(rules: Rules, name: str) -> bool:
    """The main choices adjust the others to fit. The rest appear only once they could be set."""
    if name in (*rules.changes(), "game"):
        return True
    if name in ("trumps", "bidding"):
        return len(_values(rules, name)) > 1
    can_be_set = any(is_allowed(rules, name, value) for value in OPTIONS[name].offered[1:])
    return can_be_set and bool(_MATTERS.get(name, bool)(rules))


def _values(rules: Rules, name: str) -> list[int]:
    option, current = OPTIONS[name], getattr(rules, name)
    values = dict.fromkeys((*option.offered, current))
    return [value for value in values if adjusted(rules, name, value) is not None]


def _control(rules: Rules, name: str) -> Control:
    option = OPTIONS[name]
    values = [] if name in _TYPED else _values(rules, name)
    return {
        "name": spell_option(name),
        "label": in_dialect(rules, option.label),
        "value": option.spell(getattr(rules, name)),
        "choices": [
            {"value": option.spell(v), "label": in_dialect(rules, option.name_of(v))}
            for v in values
        ],
        "says": _note(rules, name),
    }


def _note(rules: Rules, name: str) -> str:
    """A changed rule is spelt out. So is a folded one that is off, whose label may mean nothing."""
    if name in rules.changes():
        return rule_in_words(rules, name)
    option = OPTIONS[name]
    if name in _COMMON or option.name_of(getattr(rules, name)) != "Off":
        return ""
    example = adjusted(rules, name, value := option.offered[1])
    return f"If “{option.name_of(value)}”: {rule_in_words(example, name)}" if example else ""
