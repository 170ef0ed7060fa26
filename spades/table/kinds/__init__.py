"""The kinds of match. A new one is a file here, with a subclass of `Kind`, listed below."""

from collections.abc import Mapping

from spades.table.kinds.daily import WholeDaily
from spades.table.kinds.kind import Kind
from spades.table.kinds.replay import Replay
from spades.table.kinds.round import Round
from spades.table.kinds.second_try import SecondTry

_KINDS: tuple[type[Kind], ...] = (Round, WholeDaily, SecondTry, Replay)
"""The first that knows a record's headers has it."""


def read_kind(headers: Mapping[str, str]) -> Kind:
    return next(filter(None, (kind.read(headers) for kind in _KINDS)), Kind())


__all__ = ["Kind", "Replay", "Round", "SecondTry", "WholeDaily", "read_kind"]
