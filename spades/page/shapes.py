"""The types that a command declares, and checking a request against them."""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints, is_typeddict

from spades.errors import SpadesError
from spades.fields import require_kind


class Shapes(NamedTuple):
    request: Any
    reply: Any


@cache
def shapes_of(command: Callable[..., object]) -> Shapes:
    *_, request, reply = get_type_hints(command).values()
    return Shapes(request, reply)


@cache
def fields_of(shape: type) -> dict[str, Any]:
    return get_type_hints(shape)


def check_shape(value: Any, shape: Any, name: str) -> None:
    """Raises SpadesError, naming the field at fault. A field typed `object` may hold anything."""
    origin, parts = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        require_kind(value, dict, name)
        for key, part in fields_of(shape).items():
            if key in value or key in shape.__required_keys__:
                check_shape(value.get(key), part, repr(key))
    elif origin is Literal:
        if value not in parts:
            raise SpadesError(f"{name} must be one of {', '.join(parts)}")
    elif shape is not object:
        require_kind(value, origin or shape, name)
        for item in value if origin is list else ():
            check_shape(item, parts[0], f"each of {name}")
