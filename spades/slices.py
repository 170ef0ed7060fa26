"""Long work, cut into slices so that no call holds the page for long."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")

Sliced = Generator[None, None, _Result]
"""Work that pauses at each `yield`. Its result is the same however long it is left there."""


def finish(work: Generator[object, None, _Result]) -> _Result:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result
