"""JSON objects, and reading their fields with a clear error."""

import json
from typing import Any, TypeVar

from spades.errors import SpadesError

Json = dict[str, Any]

_Value = TypeVar("_Value")
_KINDS = {str: "text", bool: "true or false", int: "a whole number", list: "a list"}


def field(source: object, name: str, kind: type[_Value], default: _Value | None = None) -> _Value:
    """The named field of a JSON object. Without a default, it must be there."""
    if not isinstance(source, dict):
        raise SpadesError(f"expected an object with a {name!r} field")
    value = source.get(name)
    if value is None:
        value = default
    if type(value) is not kind:
        raise SpadesError(f"{name!r} must be {_KINDS.get(kind, 'an object')}")
    return value


def parse_json(text: str) -> Json:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise SpadesError("expected a JSON object")
    return value
