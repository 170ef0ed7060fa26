"""JSON objects, and reading their fields with a clear error."""

import json
from typing import Any, TypeVar

from spades.errors import SpadesError
from spades.limits import check_nesting

Json = dict[str, Any]

_Value = TypeVar("_Value")
_KINDS = {str: "text", bool: "true or false", int: "a whole number", list: "a list"}


def field(source: object, name: str, kind: type[_Value], default: _Value | None = None) -> _Value:
    """The named field of a JSON object. Without a default, it must be there."""
    if not isinstance(source, dict):
        raise SpadesError(f"expected an object with a {name!r} field")
    value = source.get(name)
    return require_kind(default if value is None else value, kind, repr(name))


def require_kind(value: object, kind: type[_Value], name: str) -> _Value:
    if type(value) is not kind:
        raise SpadesError(f"{name} must be {_KINDS.get(kind, 'an object')}")
    return value


def parse_json(text: str) -> Json:
    check_nesting(text, "the message")
    try:
        value = json.loads(text)
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise SpadesError("expected a JSON object")
    return value
