"""A match together with what its record says about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from spades.errors import SpadesError
from spades.match import Match
from spades.record.headers import Headers

VERSION = 1
SETS = "sets"
"""The format's own header under a set limit. Elsewhere it is an extra one, as it always was."""


@dataclass(frozen=True, slots=True)
class Record:
    """A match and its extra headers, such as `Date` or `North`.

    The headers are read-only, keep their order, and are looked up in any letter case. Raises
    SpadesError for a name that a record could not hold, or that the format itself uses.
    """

    match: Match
    headers: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "headers", Headers(self.headers))
        if self.match.rules.set_limit and SETS in self.headers:
            raise SpadesError("'Sets' can't name an extra header at a table with a set limit")
