"""Remembering work on a match's finished hands, so that a move costs no more as they pile up."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from spades.match import ScoredHand

_Result = TypeVar("_Result")


class HistoryMemo(Generic[_Result]):
    """Keeps one result. A history is one object until the next hand is scored, so it is compared
    by identity: hashing it would cost as much as the work."""

    def __init__(self) -> None:
        self._last: tuple[tuple[ScoredHand, ...], Hashable, _Result] | None = None

    def get(
        self, history: tuple[ScoredHand, ...], key: Hashable, work: Callable[[], _Result]
    ) -> _Result:
        """`key` holds whatever else the result depends on."""
        last = self._last
        if last is None or last[0] is not history or last[1] != key:
            last = self._last = history, key, work()
        return last[2]
