"""Fits Standard's bidding weights to the tricks and Nils of its own simulated play."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from spades.bots.choices import sensible_bids
from spades.bots.position import PARTNER, Position
from spades.bots.standard.valuation import WEIGHT_UNIT, Weights, nil_terms, trick_terms
from spades.training import game
from spades.training.simulate import dealt_tables, positions, standard_moves

TRIAL_SHARE = 0.5  # Tables where a doubtful Nil is tried, so that the fit sees failures too.
WORTH_A_TRIAL = 0.12  # The least chance at which it is.
TRICK_RIDGE, NIL_RIDGE = 8.0, 1.0  # They pull rare terms toward zero.

Samples = list[tuple[list[str], float]]


def fit_round(weights: Weights, hands: int, rng: np.random.Generator) -> Weights:
    """Play that many hands with `weights`, and fit new ones to what happened."""
    tables = dealt_tables(hands, rng)
    is_trial = rng.random(hands) < TRIAL_SHARE
    auction = []
    for _ in range(4):
        seen, bids = list(positions(tables)), np.array(standard_moves(tables, weights))
        tried = [at for at in np.flatnonzero(is_trial) if _try_nil(seen[at], weights, rng)]
        bids[tried] = 0
        auction.append((seen, tables["turn"].copy(), bids))
        game.play(tables, bids)
    for _ in range(game.MOVES_PER_HAND - 4):
        game.play(tables, np.array(standard_moves(tables, weights)))
    tricks: Samples = []
    nils: Samples = []
    for seen, seats, bids in auction:
        for at, (position, seat) in enumerate(zip(seen, seats, strict=True)):
            won = tables["won"][at]
            if bids[at] == 0:
                nils.append((nil_terms(position), won[seat] == 0))
            elif not is_trial[at]:
                # Partner's overtricks and shortfalls are ours too, when we bid second.
                extra = won[seat - 2] - position.bids[PARTNER] if position.bids[PARTNER] > 0 else 0
                tricks.append((trick_terms(position), won[seat] + extra))
    return Weights(
        _regress(tricks, TRICK_RIDGE, is_odds=False), _regress(nils, NIL_RIDGE, is_odds=True)
    )


def save_weights(weights: Weights, path: Path) -> None:
    path.write_text(json.dumps(weights._asdict(), indent=2, sort_keys=True) + "\n")


def _try_nil(position: Position, weights: Weights, rng: np.random.Generator) -> bool:
    if 0 in position.bids or 0 not in sensible_bids(position):
        return False
    return weights.nil_chance(position) > WORTH_A_TRIAL or rng.random() < 0.1


def _regress(samples: Samples, ridge: float, *, is_odds: bool) -> dict[str, int]:
    """Ridge regression by Newton's method: linear, or logistic when `is_odds`."""
    names = sorted({term for terms, _ in samples for term in terms})
    column = {name: at for at, name in enumerate(names)}
    counts = np.zeros((len(samples), len(names)))
    for row, (terms, _) in zip(counts, samples, strict=True):
        for term in terms:
            row[column[term]] += 1
    results = np.array([result for _, result in samples], float)
    fitted: NDArray[np.float64] = np.zeros(len(names))
    for _ in range(8 if is_odds else 1):
        guess, slope = counts @ fitted, np.ones(len(samples))
        if is_odds:
            guess = 1 / (1 + np.exp(-guess))
            slope = guess * (1 - guess)
        curvature = (counts.T * slope) @ counts + ridge * np.eye(len(names))
        fitted += np.linalg.solve(curvature, counts.T @ (results - guess) - ridge * fitted)
    return {name: round(value * WEIGHT_UNIT) for name, value in zip(names, fitted, strict=True)}
