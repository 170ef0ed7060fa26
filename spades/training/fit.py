"""Fits Standard's bidding weights to the tricks and Nils of its own simulated play."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from spades.analysis.bits import codes_for
from spades.analysis.position import position_of
from spades.analysis.shares import books_heard
from spades.analysis.valuation import (
    WEIGHT_UNIT,
    Holding,
    holding_with,
    lone_holding,
    nil_terms,
    trick_terms,
    weights_for,
)
from spades.bots import standard
from spades.bots.standard import auction
from spades.match import Match
from spades.moves import NIL, Move
from spades.rules import Rules
from spades.view import View

TRIAL_SHARE = 0.4  # Hands in which a doubtful Nil is tried, so that the fit sees failures too.
WORTH_A_TRIAL = 0.12  # The least chance at which it usually is.
TRICK_RIDGE, NIL_RIDGE = 20.0, 4.0  # They hold rare terms near the weights that they had.

Samples = list[tuple[list[str], float]]


def refit(rules: Rules, hands: int, rng: np.random.Generator, source: Path, target: Path) -> None:
    """Play that many hands, and write the source's weights with corrections for what happened."""
    tricks: Samples = []
    nils: Samples = []
    for _ in range(hands):
        _watch_hand(Match.new(int(rng.integers(2**62)), rules, hand_number=2), rng, tricks, nils)
    current, own = weights_for(rules), json.loads(source.read_bytes())
    for kind, changes in (
        ("tricks", _regress(tricks, current.tricks, TRICK_RIDGE, is_odds=False)),
        ("nil", _regress(nils, current.nil, NIL_RIDGE, is_odds=True)),
    ):
        own[kind] |= {term: own[kind].get(term, 0) + change for term, change in changes.items()}
    target.write_text(json.dumps(own, indent=2, sort_keys=True) + "\n")


def _watch_hand(match: Match, rng: np.random.Generator, tricks: Samples, nils: Samples) -> None:
    is_trial, auctioned = rng.random() < TRIAL_SHARE, []
    was_tried = False
    while not match.history:
        view = match.view()
        move: Move = standard(view).move
        if view.phase in ("talk", "bid"):
            auctioned.append(view)
            if is_trial and move != NIL and _is_worth_a_trial(view, rng):
                move, was_tried = NIL, True
        match = match.play(move)
    board = match.history[0].hand.board
    for view in auctioned:
        won = board.won[view.seat]
        if board.nil_stake(view.seat):
            nils.append((nil_terms(_holding(view)), won == 0))
        elif not was_tried:
            # Partner's overtricks and shortfalls are ours too, when we bid second.
            partners = books_heard(view.board) or view.board.partners_bid(view.seat) or 0
            if partners or (view.rules.has_talk and view.phase == "bid"):
                won += board.won[board.rules.partner_of(view.seat)] - partners
            tricks.append((trick_terms(_holding(view)), won))


def _holding(view: View) -> Holding:
    if view.phase == "talk":
        return holding_with(view.rules, codes_for(view.rules).masks(view.hand), [])
    if view.rules.has_partners:
        return auction.holding_of(position_of(view))
    return lone_holding(view)


def _is_worth_a_trial(view: View, rng: np.random.Generator) -> bool:
    if not view.rules.nil_value or NIL not in view.legal_moves or NIL in view.board.bids:
        return False
    return weights_for(view.rules).nil_chance(_holding(view)) > WORTH_A_TRIAL or rng.random() < 0.1


def _regress(
    samples: Samples, start: dict[str, int], ridge: float, *, is_odds: bool
) -> dict[str, int]:
    """Changes to `start`, by ridge regression: linear, or logistic when `is_odds`."""
    names = sorted({term for terms, _ in samples for term in terms})
    column = {name: at for at, name in enumerate(names)}
    counts = np.zeros((len(samples), len(names)))
    for row, (terms, _) in zip(counts, samples, strict=True):
        for term in terms:
            row[column[term]] += 1
    results = np.array([result for _, result in samples], float)
    before = counts @ np.array([start.get(name, 0) / WEIGHT_UNIT for name in names])
    fitted: NDArray[np.float64] = np.zeros(len(names))
    for _ in range(25 if is_odds else 1):
        guess, slope = before + counts @ fitted, np.ones(len(samples))
        if is_odds:
            guess = 1 / (1 + np.exp(-guess))
            slope = guess * (1 - guess) + 0.02  # Damped, or a poor start makes Newton overshoot.
        curvature = (counts.T * slope) @ counts + ridge * np.eye(len(names))
        fitted += np.linalg.solve(curvature, counts.T @ (results - guess) - ridge * fitted)
    return {name: round(value * WEIGHT_UNIT) for name, value in zip(names, fitted, strict=True)}
