"""Long work, spread over many calls so that other commands can get in between."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar, TypeVarTuple

SLICES_A_CALL = 1
"""A tap waits for the call under way, and a round trip costs far less than a slice."""

_Given = TypeVarTuple("_Given")
_Result = TypeVar("_Result")
_MOST_UNDER_WAY = 4

Work = Generator[float | None, None, _Result]
"""It pauses after each slice, with the share done if it knows that."""


class UnfinishedError(Exception):
    """The command has changed nothing yet. Sent again, it goes on with its work."""

    def __init__(self, share: float | None = None) -> None:
        self.share = share


class Bench:
    """For each kind of work, the pieces under way and the latest results.

    Work depends on its arguments alone, so whatever is dropped here costs only time.
    """

    def __init__(self) -> None:
        self._under_way: dict[object, dict[object, Work[Any]]] = {}
        self._finished: dict[object, dict[object, Any]] = {}

    def result(
        self, work: Callable[[*_Given], Work[_Result]], *given: *_Given, keep: int = 1
    ) -> _Result:
        """What `work(*given)` comes to. Raises UnfinishedError if that takes another call.

        `keep` must cover all the results of this kind that one command needs.
        """
        finished = self._finished.setdefault(work, {})
        under_way = self._under_way.setdefault(work, {})
        if given in finished:
            result: _Result = finished.pop(given)
            _put(finished, given, result, keep)
            return result
        # Off the bench while it runs, since a generator that has raised can't be resumed.
        slices = under_way.pop(given, None) or work(*given)
        try:
            shares = [next(slices) for _ in range(SLICES_A_CALL)]
        except StopIteration as end:
            _put(finished, given, result := end.value, keep)
            return result
        _put(under_way, given, slices, min(keep or 1, _MOST_UNDER_WAY))
        raise UnfinishedError(shares[-1])


def _put(latest: dict[object, Any], key: object, value: object, most: int) -> None:
    latest[key] = value
    if len(latest) > most:
        del latest[next(iter(latest))]
