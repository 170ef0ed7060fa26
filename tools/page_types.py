"""`python -m tools.page_types`: the page's types, written from the door's `TypedDict`s."""

import json
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

from spades.page.door import More, Refused, all_commands
from spades.page.shapes import fields_of, shapes_of
from tools.environment import WEB

TARGET = WEB / "src" / "python" / "door.d.ts"

_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    object: "unknown",
    NoneType: "null",
}


def declarations() -> str:
    """Every shape as `Py.Name`, and `Py.Commands` with each command's request and reply."""
    shapes: dict[str, type] = {}
    interfaces: list[str] = []

    def spelt(shape: Any) -> str:
        origin, parts = get_origin(shape), get_args(shape)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(spelt, parts))
        if origin in (list, dict):
            return f"{'Array' if origin is list else 'Record'}<{', '.join(map(spelt, parts))}>"
        return declared(shape) if is_typeddict(shape) else _PLAIN[shape]

    def declared(shape: Any) -> str:
        name: str = shape.__name__
        if name not in shapes:
            shapes[name] = shape
            fields = {
                key + "?" * (key in shape.__optional_keys__): spelt(part)
                for key, part in fields_of(shape).items()
            }
            interfaces.append(_interface(name, fields))
        if shapes[name] is not shape:
            raise TypeError(f"two of the door's shapes are called {name}")
        return name

    commands = {}
    for name, command in all_commands().items():
        request, reply = map(spelt, shapes_of(command))
        commands[json.dumps(name)] = f"{{ request: {request}; reply: {reply} }}"
    declared(More)
    declared(Refused)
    body = "\n".join([*interfaces, _interface("Commands", commands)])
    return f"// Written by `python -m tools.page_types`.\n\ndeclare namespace Py {{\n{body}}}\n"


def _interface(name: str, fields: dict[str, str]) -> str:
    lines = "".join(f"    {key}: {kind};\n" for key, kind in fields.items())
    return f"  interface {name} {{\n{lines}  }}\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), "utf-8")
