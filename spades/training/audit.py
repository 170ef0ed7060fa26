"""Checks the coach against fresh playouts, which share no sample with the judge's training.

South plays as Standard, with some planted slips, among three Experts. For a decision, the unseen
cards are dealt again many times, as they fit the bids and the play, and Expert's network plays out
both moves on each.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from spades.arena.measure import win_rate
from spades.bots import expert, standard
from spades.coach.grades import Grade, grade
from spades.coach.hint import hint
from spades.match import Match
from spades.moves import Move
from spades.rules import SOUTH
from spades.training.likely import code_of, likely_deals, replayed
from spades.training.networks import Policy
from spades.training.playouts import play_out, results
from spades.view import View

FIRST_DEAL = 3_200_001
PLAYOUTS, MOST_ROUNDS = 160, 3
PLANTED_SHARE = 0.1
BLUNDER = 30


class Checked(NamedTuple):
    grade: Grade
    found: float
    """What the playouts gained by the coach's move, or by Expert's if it preferred none."""
    is_planted: bool


def audit(policy: Policy, hands: int, seed: int) -> Iterator[str]:
    """The lines of the report."""
    rng, chance, checked = np.random.default_rng(seed), Random(seed), []
    nils: list[tuple[float, bool]] = []
    tricks: list[tuple[float, bool]] = []
    for deal in range(FIRST_DEAL, FIRST_DEAL + hands):
        for view, move, is_planted in _souths_decisions(Match.new(deal), chance):
            given, best = grade(view, move), expert(view).move
            if best != move and (given.is_mistake or is_planted):
                checked.append(Checked(given, _gain(policy, view, best, move, rng), is_planted))
        _forecasts(policy, Match.new(deal), nils, tricks)
    for name, group in (
        ("flagged", [each for each in checked if each.grade.is_mistake]),
        ("of them Standard's own", [c for c in checked if c.grade.is_mistake and not c.is_planted]),
    ):
        if group:
            claimed, found = fmean(c.grade.loss for c in group), fmean(c.found for c in group)
            better = _share([each.found > 0 for each in group])
            yield f"{name}: better in {better}; {claimed:.1f} points claimed, {found:.1f} found"
    blunders = [c.grade.is_mistake for c in checked if c.is_planted and c.found >= BLUNDER]
    yield f"planted blunders of {BLUNDER} points or more: flagged {_share(blunders)}"
    for name, forecasts in ("Nil", nils), ("tricks", tricks):
        for low in range(0, 100, 20):
            if band := [(p, came) for p, came in forecasts if low <= 100 * p < low + 20]:
                came_true = _share([came for _, came in band])
                yield f"{name} given {fmean(p for p, _ in band):.0%}: came true in {came_true}"


def _share(outcomes: list[bool]) -> str:
    if not outcomes:
        return "none"
    value, low, high = win_rate(list(map(float, outcomes)))
    return f"{value:.1%} ({low:.1%} to {high:.1%}) of {len(outcomes)}"


def _souths_decisions(match: Match, chance: Random) -> Iterator[tuple[View, Move, bool]]:
    while not match.history:
        view = match.view()
        move = (standard if view.seat == SOUTH else expert)(view).move
        if view.seat == SOUTH and len(view.legal_moves) > 1:
            yield view, move, False
            is_tense = view.phase == "bid" or any(map(view.board.nil_alive, range(4)))
            if chance.random() < PLANTED_SHARE * (1 + 2 * is_tense):
                yield (
                    view,
                    chance.choice(view.legal_moves[: 9 if view.phase == "bid" else 13]),
                    True,
                )
        match = match.play(move)


def _forecasts(
    policy: Policy, match: Match, nils: list[tuple[float, bool]], tricks: list[tuple[float, bool]]
) -> None:
    """Each seat's chances, set against the real cards played out after Nil and after a number."""
    while match.phase == "bid":
        view, given = match.view(), hint(match.view())
        assert given.tricks is not None
        tables = replayed(view, np.array([_owners(match)] * 2))
        play_out(policy, tables, np.array([0, given.move or 1]))
        on_nil, on_number = tables["won"][:, view.seat]
        nils.append((given.nil_chance or 0.0, on_nil == 0))
        tricks += [(p, won == on_number) for won, p in enumerate(given.tricks)]
        match = match.play(given.move)


def _owners(match: Match) -> list[int]:
    seats = {card: seat for seat, cards in enumerate(match.hand.dealt) for card in cards}
    return [seats[card] for card in match.rules.deck]


def _gain(policy: Policy, view: View, best: Move, move: Move, rng: np.random.Generator) -> float:
    """A close call gets further rounds of playouts, so that its sign is not mere noise."""
    gains = np.empty(0)
    for _ in range(MOST_ROUNDS):
        tables = np.tile(replayed(view, likely_deals(policy, view, PLAYOUTS, rng)), 2)
        play_out(policy, tables, np.repeat([code_of(view, best), code_of(view, move)], PLAYOUTS))
        after_best, after_move = results(tables)[:, 0].reshape(2, -1)
        gains = np.append(gains, after_best - after_move)
        if abs(gains.mean()) >= 2 * gains.std() / len(gains) ** 0.5:
            break
    return float(gains.mean()) * (1 - 2 * view.side)
