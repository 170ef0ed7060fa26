"""All that Python keeps between one command and the next."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypedDict

from spades.bench import Bench
from spades.errors import SpadesError
from spades.table.sitting import Sitting, StaleCommandError

if TYPE_CHECKING:
    from spades.learn.exercise import Exercise
    from spades.room import Place


class Nothing(TypedDict):
    pass


class At(TypedDict):
    """`at` names the position that a command answers, so a late or repeated one is refused."""

    at: str


@dataclass(slots=True)
class Desk:
    sitting: Sitting | None = None
    place: "Place | None" = None
    """At an online table."""
    exercise: "Exercise | None" = None
    """A lesson or a puzzle, which is no match and is never saved."""
    hinted: Sitting | None = None
    """Where the last hint was given, here or online."""
    upload: bytes = b""
    """A file that is being imported, as far as it has arrived."""
    unpacked: list[object] = field(default_factory=list)
    """That file's saves."""
    bench: Bench = field(default_factory=Bench)

    def on_table(self) -> Sitting:
        if self.sitting is None:
            raise SpadesError("there is no match on the table")
        return self.sitting

    def answered_by(self, request: At) -> Sitting:
        if self.sitting is None or request["at"] != self.sitting.position:
            raise StaleCommandError
        return self.sitting


Commands = dict[str, Callable[[Desk, Any], object]]
