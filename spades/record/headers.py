"""The extra headers of a record: their names, and how any text is kept on one line."""

import json
import re
from collections.abc import Iterator, Mapping

from spades.errors import SpadesError
from spades.limits import shown
from spades.record.lines import HEADER_NAME, is_reserved

_QUOTED = re.compile(r'("(?:[^"\\]|\\.)*")\s*(?:#.*)?')
# People write `Table #3` in free text, so there only a `#` that stands alone is a comment.
_COMMENT = re.compile(r"(?:^|\s)#(?:\s.*)?$")


class Headers(Mapping[str, str]):
    """An ordered, read-only mapping whose names match in any letter case."""

    def __init__(self, headers: Mapping[str, str]) -> None:
        for name, value in headers.items():
            _check(name, value)
        self._by_folded_name = {name.casefold(): (name, value) for name, value in headers.items()}

    def __getitem__(self, name: str) -> str:
        return self._by_folded_name[name.casefold()][1]

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._by_folded_name.values())

    def __len__(self) -> int:
        return len(self._by_folded_name)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return repr(dict(self))


def read_value(text: str) -> str:
    """The value after a header's colon: a JSON string, or plain text up to any comment."""
    if quoted := _QUOTED.fullmatch(text.strip()):
        try:
            return str(json.loads(quoted[1]))
        except json.JSONDecodeError:
            pass  # Somebody's own quotation marks, around a backslash or a tab.
    return _COMMENT.sub("", text).strip()


def write_value(value: str) -> str:
    """`value` as it is when that reads back the same, and otherwise as a JSON string."""
    if value.isprintable() and not value.endswith("`") and read_value(value) == value:
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in quoted)


def _check(name: str, value: str) -> None:
    if not isinstance(name, str) or not HEADER_NAME.fullmatch(name):
        raise SpadesError(
            f"{shown(repr(name))} can't name a header: use words of letters and digits"
        )
    if is_reserved(name):
        raise SpadesError(
            f"{shown(repr(name))} can't name an extra header: the format itself uses it"
        )
    if not isinstance(value, str):
        raise SpadesError(f"the {shown(name)} header must be text, not {shown(repr(value))}")
