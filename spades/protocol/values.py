"""Seats, cards and moves as JSON, read with an error that names the key."""

import json
from typing import Any, TypeVar

from spades.cards import Card
from spades.errors import SpadesError
from spades.limits import check_nesting, shown
from spades.moves import Move, parse_move
from spades.rules import Rules

LONGEST_LINE = 100_000
"""In bytes. A real request is under 1,500."""

_KINDS = {int: "a whole number", str: "a string", list: "a list"}
_TOO_LARGE = 10**18
_T = TypeVar("_T")


class ProtocolError(SpadesError):
    """A request or a reply that breaks the bot protocol."""


def json_object(line: str | bytes, noun: str) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise ProtocolError(f"the {noun} is longer than {LONGEST_LINE:,} bytes")
    text = line if isinstance(line, str) else line.decode(json.detect_encoding(line), "replace")
    try:
        check_nesting(text, f"the {noun}")
        value = json.loads(line)
    except SpadesError as error:
        raise ProtocolError(str(error)) from None
    except ValueError as error:
        raise ProtocolError(f"the {noun} is not JSON ({error}): {text.strip()[:60]!r}") from None
    if not isinstance(value, dict):
        raise ProtocolError(f"the {noun} must be a JSON object")
    return value


def expect(value: object, kind: type[_T], name: str) -> _T:
    if not isinstance(value, kind) or isinstance(value, bool):
        found = "a nested value" if isinstance(value, list | dict) else json.dumps(value)[:60]
        raise ProtocolError(f"{name} must be {_KINDS[kind]}, not {found}")
    if isinstance(value, int) and abs(value) >= _TOO_LARGE:
        raise ProtocolError(f"{name} is far too large: {shown(str(value))}")
    return value


def read_seat(rules: Rules, value: object, name: str) -> int:
    seat = expect(value, int, name)
    if seat not in range(rules.seats):
        raise ProtocolError(f"{name} must be from 0 to {rules.seats - 1}, not {seat}")
    return seat


def read_card(rules: Rules, value: object, where: str) -> Card:
    card = rules.ranked(Card.parse(expect(value, str, f"each card in {where}")))
    if card not in rules.deck:
        raise ProtocolError(f"{where} has {card}, which is not in this table's deck")
    return card


def read_cards(rules: Rules, request: dict[str, Any], key: str) -> tuple[Card, ...]:
    cards = expect(request.get(key, []), list, key)
    return tuple(sorted(read_card(rules, card, key) for card in cards))


def read_move(rules: Rules, value: object, name: str) -> Move:
    if type(value) is int:
        return expect(value, int, name)
    if not isinstance(value, str):
        raise ProtocolError(f'{name} must be a bid, such as 3, or a card, such as "AS"')
    return parse_move(value, rules)


def to_json(move: Move) -> int | str:
    return move if isinstance(move, int) else str(move)
