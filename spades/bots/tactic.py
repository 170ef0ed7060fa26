"""A tactic: one named piece of advice, and the words that explain it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Facts = TypeVar("Facts")

DISCREET = "Saying why would give my cards away, so ask me after the hand."
"""The reason given during a hand by every tactic whose own words would describe hidden cards."""


@dataclass(frozen=True)
class Tactic(Generic[Facts]):
    name: str
    reason: str
    full_reason: str
    choose: Callable[[Facts], int | None]
    """The bid or card code that the advice picks, or None where it doesn't apply."""


def tactic(
    full_reason: str, *, in_public: str | None = None
) -> Callable[[Callable[[Facts], int | None]], Tactic[Facts]]:
    """Make a function a tactic, named after it. `in_public` replaces a revealing reason."""

    def named(choose: Callable[[Facts], int | None]) -> Tactic[Facts]:
        name = choose.__name__.replace("_", "-")
        return Tactic(name, in_public or full_reason, full_reason, choose)

    return named


def first_that_applies(
    tactics: tuple[Tactic[Facts], ...], facts: Facts
) -> tuple[int, Tactic[Facts]]:
    for candidate in tactics:
        if (move := candidate.choose(facts)) is not None:
            return move, candidate
    raise AssertionError(f"the list that ends in {tactics[-1].name} needs a catch-all")
