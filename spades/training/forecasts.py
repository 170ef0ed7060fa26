"""The chances that a hint states, each beside what the audit's judge finds."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from spades.analysis.stakes import side_made, tricks_of
from spades.analysis.trials import Ending
from spades.coach.hint import Hint
from spades.coach.reasons.reason import Reason
from spades.training.judge import Judge
from spades.view import View

GUESSES = 80
_NOT_CHANCES = ("bags", "points", "odds", "close")


class Forecast(NamedTuple):
    stated: float
    found: float


def forecasts_in(hint: Hint, judge: Judge) -> Iterator[Forecast]:
    for reason in hint.comparison:
        if reason.kind not in _NOT_CHANCES:
            played = judge.on_new_guesses(reason.moves, GUESSES)
            for percent, endings in zip(reason.numbers, played, strict=False):
                found = fmean(_comes_true(hint.view, reason, ending) for ending in endings)
                yield Forecast(percent / 100, found)


def _comes_true(view: View, reason: Reason, ending: Ending) -> float:
    if reason.kind == "wins-match":
        return ending.chance
    if "nil" in reason.kind:
        holds = not tricks_of(ending.won, (*reason.seats, view.seat)[0])
        return holds != (reason.kind == "nil-fails")
    made = [side_made(ending.stakes, side, ending.won) for side in range(view.rules.sides)]
    ours = made.pop(view.side)
    return not all(made) if reason.kind == "sets" else ours
