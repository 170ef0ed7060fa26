"""Checks the coach's grades and the engine's figures against a slower and stronger judge.

South plays as Standard, with some planted slips, among three more. The judge is Expert's large
network, which plays moves out on fresh guesses at the unseen cards, and on the real ones too.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import hypot
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spades.analysis import Belief
from spades.analysis.report import deepening
from spades.analysis.search import Search
from spades.arena.measure import margin_per_hand, win_rate
from spades.bots import standard
from spades.coach.chances import estimating
from spades.coach.grades import Grade, grading
from spades.deal import Holdings
from spades.match import Match
from spades.moves import NIL, Move
from spades.rules import SOUTH
from spades.slices import finish
from spades.training import fast
from spades.training.networks import Policy
from spades.training.playouts import results
from spades.training.replay import played_out
from spades.view import View

FIRST_DEAL = 3_200_001
PLAYOUTS, MOST_ROUNDS = 160, 3
SKIPPED_GUESSES = 1500  # The engine's own come first.
PLANTED_SHARE = 0.1
BLUNDER = 30


class Checked(NamedTuple):
    grade: Grade
    found: float
    """What the judge gained by the coach's move, or by Expert's if it preferred none."""
    really: float
    """The same, on the real cards alone."""
    is_planted: bool


Forecasts = list[tuple[float, bool]]


def audit(policy: Policy, hands: int, seed: int) -> Iterator[str]:
    """The lines of the report."""
    chance, checked, misses = Random(seed), list[Checked](), list[tuple[float, float]]()
    forecasts: dict[str, Forecasts] = {"Nil": [], "tricks": []}
    for deal in range(FIRST_DEAL, FIRST_DEAL + hands):
        decisions = list(_souths_decisions(Match.new(deal), chance))
        checked += filter(None, (_check(policy, *decision) for decision in decisions))
        misses += _misses(policy, chance.choice(decisions)[0].view())
        _forecast(policy, decisions[0][0], forecasts)
    yield from _grade_lines(checked)
    for name, sizes in zip(("value", "loss"), zip(*misses, strict=True), strict=False):
        yield f"{name} within two errors of the judge's: {_share([size <= 2 for size in sizes])}"
    for name, own in forecasts.items():
        for low in range(0, 100, 20):
            if band := [(p, came) for p, came in own if low <= min(100 * p, 99) < low + 20]:
                came_true = _share([came for _, came in band])
                yield f"{name} given {fmean(p for p, _ in band):.0%}: came true in {came_true}"


def _grade_lines(checked: list[Checked]) -> Iterator[str]:
    flagged = [each for each in checked if each.grade.is_mistake]
    own = [each for each in flagged if not each.is_planted]
    for name, group in ("flagged", flagged), ("of them Standard's own", own):
        if len(group) > 1:
            claimed, found = fmean(c.grade.loss for c in group), fmean(c.found for c in group)
            really, low, high = margin_per_hand([c.really for c in group], [1] * len(group))
            yield (
                f"{name}: better in {_share([each.found > 0 for each in group])}; "
                f"{claimed:.1f} points claimed, {found:.1f} found, "
                f"and {really:.1f} ({low:.1f} to {high:.1f}) on the real cards"
            )
    blunders = [c.grade.is_mistake for c in checked if c.is_planted and c.found >= BLUNDER]
    yield f"planted blunders of {BLUNDER} points or more: flagged {_share(blunders)}"


def _share(outcomes: list[bool]) -> str:
    if len(outcomes) < 2:
        return "too few"
    value, low, high = win_rate(list(map(float, outcomes)))
    return f"{value:.1%} ({low:.1%} to {high:.1%}) of {len(outcomes)}"


def _souths_decisions(match: Match, chance: Random) -> Iterator[tuple[Match, Move, bool]]:
    while not match.history:
        view = match.view()
        move = standard(view).move
        if view.seat == SOUTH and len(view.legal_moves) > 1:
            yield match, move, False
            is_tense = view.phase == "bid" or any(map(view.board.nil_alive, range(4)))
            if chance.random() < PLANTED_SHARE * (1 + 2 * is_tense):
                slips = view.legal_moves[: 9 if view.phase == "bid" else 13]
                yield match, chance.choice(slips), True
        match = match.play(move)


def _check(policy: Policy, match: Match, move: Move, is_planted: bool) -> Checked | None:
    view = match.view()
    given = finish(grading(view, move, trials=fast.trials_for(view)))
    if not (given.is_mistake or is_planted):
        return None
    moves = [fast.expert(view).move if given.best == move else given.best, move]
    if moves[0] == move:
        return None
    gains, guesses = np.empty(0), islice(Belief(view).deals(), SKIPPED_GUESSES, None)
    for _ in range(MOST_ROUNDS):  # A close call gets more, so that its sign is not mere noise.
        better, own = _margins(policy, view, list(islice(guesses, PLAYOUTS)), moves)
        gains = np.append(gains, better - own)
        if abs(gains.mean()) >= 2 * _error(gains):
            break
    better, own = _margins(policy, view, [match.hand.held], moves)[:, 0]
    return Checked(given, float(gains.mean()), float(better - own), is_planted)


def _misses(policy: Policy, view: View) -> list[tuple[float, float]]:
    """How many errors the best move's value, and the runner-up's loss, are from the judge's."""
    search = Search(view, fast.trials_for(view))
    analysis = finish(deepening(search))
    if len(search.moves) == 1 or search.trials.is_solved:
        return []
    best, second = map(analysis.of, search.ranked()[:2])
    guesses = list(islice(Belief(view).deals(), SKIPPED_GUESSES, SKIPPED_GUESSES + 2 * PLAYOUTS))
    first, other = _margins(policy, view, guesses, [best.move, second.move])
    return [
        (
            abs(best.value - first.mean()) / hypot(best.error, _error(first)),
            abs(second.loss - (first - other).mean())
            / hypot(second.loss_error, _error(first - other)),
        )
    ]


def _forecast(policy: Policy, match: Match, forecasts: dict[str, Forecasts]) -> None:
    """South's chances, set against the real cards played out after Nil and after a number."""
    view = match.view()
    search = Search(view, fast.trials_for(view))
    tricks, nil = finish(estimating(search))
    number = next(bid for bid in search.ranked() if bid != NIL)
    on_nil, on_number = played_out(policy, view, [match.hand.held], [NIL, number])["won"][:, SOUTH]
    forecasts["Nil"].append((nil or 0.0, on_nil == 0))
    forecasts["tricks"] += [(p, won == on_number) for won, p in enumerate(tricks)]


def _margins(
    policy: Policy, view: View, deals: Sequence[Holdings], moves: Sequence[Move]
) -> NDArray[np.float32]:
    """South's side's, by move and by deal."""
    return results(played_out(policy, view, deals, moves)).reshape(len(moves), -1)


def _error(values: NDArray[np.floating]) -> float:
    return float(values.std() / len(values) ** 0.5)
