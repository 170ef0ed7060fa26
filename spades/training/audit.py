"""Checks the coach against fresh playouts, which share no sample with the judge's training.

South plays as Standard, with some planted slips, among three Experts. For a decision, the unseen
cards are dealt again many times, weighted by how well they fit the bids, and Expert's network plays
out both moves on each.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from spades.arena.measure import win_rate
from spades.bots import expert, standard
from spades.bots.bits import RANKS, codes_for, ranks
from spades.bots.layouts import Layouts
from spades.bots.position import position_of
from spades.cards import Card
from spades.coach.grades import Grade, grade
from spades.coach.hint import hint
from spades.match import Match
from spades.moves import Move
from spades.rules import SOUTH
from spades.training import game
from spades.training.networks import Policy
from spades.training.observe import Observations, observe
from spades.training.playouts import play_out, results
from spades.view import View

FIRST_DEAL = 3_000_001
LAYOUTS, PLAYOUTS = 5000, 200  # Few layouts fit three bids, so far more are dealt than played.
LEAST_FIT = 0.01  # A bid that the network would not make still leaves a layout possible.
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
        tables = _replayed(view, np.array([_owners(match)] * 2))
        play_out(policy, tables, np.array([0, given.move or 1]))
        on_nil, on_number = tables["won"][:, view.seat]
        nils.append((given.nil_chance or 0.0, on_nil == 0))
        tricks += [(p, won == on_number) for won, p in enumerate(given.tricks)]
        match = match.play(given.move)


def _owners(match: Match) -> list[int]:
    seats = {card: seat for seat, cards in enumerate(match.hand.dealt) for card in cards}
    return [seats[card] for card in match.rules.deck]


def _gain(policy: Policy, view: View, best: Move, move: Move, rng: np.random.Generator) -> float:
    owners = _guessed_owners(view, rng)
    fit = _fit(policy, view, owners)
    tables = np.tile(_replayed(view, owners[rng.choice(len(fit), PLAYOUTS, p=fit / fit.sum())]), 2)
    play_out(policy, tables, np.repeat([_code(view, best), _code(view, move)], PLAYOUTS))
    after_best, after_move = results(tables)[:, 0].reshape(2, -1).mean(1)
    return float(after_best - after_move) * (1 - 2 * view.side)


def _code(view: View, move: Move) -> int:
    return codes_for(view.rules).of[move] if isinstance(move, Card) else int(move)


def _guessed_owners(view: View, rng: np.random.Generator) -> NDArray[np.int64]:
    """Deals that fit the play: a spread of them, each reshuffled within its suits."""
    codes, position = codes_for(view.rules).of, position_of(view)
    if view.phase == "bid":
        position = position._replace(order=0)  # Nobody has a card on the table.
    layouts = np.resize(np.array(Layouts(position).spread(LAYOUTS // 10), np.uint64), (LAYOUTS, 3))
    held = layouts[:, :, None] >> np.arange(4 * RANKS, dtype=np.uint64) & np.uint64(1)
    owners = (view.seat + (held.astype(np.int64) * np.arange(1, 4)[:, None]).sum(1)) % 4
    for suit, mask in enumerate(position.unseen):
        unseen = [suit * RANKS + rank for rank in ranks(mask)]
        owners[:, unseen] = rng.permuted(owners[:, unseen], axis=1)
    for seat, card in view.board.plays:
        owners[:, codes[card]] = seat
    in_deck: NDArray[np.int64] = owners[:, [codes[card] for card in view.rules.deck]]
    return np.ascontiguousarray(in_deck)


def _dealt(view: View, owners: NDArray[np.int64]) -> game.Tables:
    tables = np.repeat(game.tables_for([view.rules]), len(owners))
    game.deal(tables, owners, np.full(len(owners), view.board.dealer))
    return tables


def _replayed(view: View, owners: NDArray[np.int64]) -> game.Tables:
    tables = _dealt(view, owners)
    for move in view.board.moves:
        game.play(tables, np.full(len(tables), _code(view, move)))
    return tables


@torch.no_grad()
def _fit(policy: Policy, view: View, owners: NDArray[np.int64]) -> NDArray[np.float64]:
    """How likely the other seats' bids were on each deal."""
    tables, fit = _dealt(view, owners), np.ones(len(owners))
    for bid in (move for move in view.board.moves if isinstance(move, int)):
        if tables["turn"][0] != view.seat:
            seen, likelihood = Observations.empty(len(fit)), np.full(len(fit), LEAST_FIT)
            deciding = observe(tables, seen, np.zeros(len(fit), np.int16), False)
            seen = seen.take(slice(len(deciding)))
            likelihood[deciding] += (policy(seen).exp().numpy() * (seen.moves == bid)).sum(1)
            fit *= likelihood
        game.play(tables, np.full(len(fit), bid))
    return fit
