"""Long reading, done a slice at a time so that the page can show progress in between."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")

Progress = Generator[float, None, _Result]
"""Work that pauses with the share of it that is done, and ends by returning its result."""

HANDS_A_SLICE = 30
LINES_A_SLICE = 2000  # Splitting these takes about as long as playing those hands.


def spanning(low: float, high: float, work: Progress[_Result]) -> Progress[_Result]:
    """`work` as one part of a larger job, in which it runs from the share `low` to `high`."""
    while True:
        try:
            share = next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result
        yield low + (high - low) * share
