"""Long work, spread over many calls so that other commands can get in between."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from spades.analysis.slices import Sliced

SLICES_A_CALL = 1
"""A tap waits for the call under way, and a round trip costs far less than a slice."""

_Given = TypeVarTuple("_Given")
_Result = TypeVar("_Result")


class UnfinishedError(Exception):
    """The command has changed nothing yet. Sent again, it goes on with its work."""


class Bench:
    """For each kind of work, the one piece under way and the latest results.

    Work depends on its arguments alone, so whatever is dropped here costs only time.
    """

    def __init__(self) -> None:
        self._under_way: dict[object, tuple[object, Sliced[Any]]] = {}
        self._finished: dict[object, dict[object, Any]] = {}

    def result(
        self, work: Callable[[*_Given], Sliced[_Result]], *given: *_Given, keep: int = 1
    ) -> _Result:
        """What `work(*given)` comes to. Raises UnfinishedError if that takes another call.

        `keep` must cover all the results of this kind that one command needs.
        """
        finished = self._finished.setdefault(work, {})
        result: _Result = finished.pop(given) if given in finished else self._go_on(work, *given)
        finished[given] = result
        if len(finished) > keep:
            del finished[next(iter(finished))]
        return result

    def _go_on(self, work: Callable[[*_Given], Sliced[_Result]], *given: *_Given) -> _Result:
        # Off the bench while it runs, since a generator that has raised can't be resumed.
        begun_on, slices = self._under_way.pop(work, (None, None))
        if slices is None or begun_on != given:
            slices = work(*given)
        try:
            for _ in range(SLICES_A_CALL):
                next(slices)
        except StopIteration as end:
            result: _Result = end.value
            return result
        self._under_way[work] = given, slices
        raise UnfinishedError
