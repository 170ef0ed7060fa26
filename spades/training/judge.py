"""A second opinion on a position, which shares no guess at the unseen cards with the coach.

With partners, Expert's large network plays every seat. It is stronger than the coach's playouts,
and far slower. Lone tables have no such network, so there only the guesses are new.
"""

from collections.abc import Callable, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from spades.analysis.belief import holdings, likely_layouts, seed_of
from spades.analysis.knowledge import Knowledge
from spades.analysis.layouts import Layout
from spades.analysis.stakes import (
    POINTS_BESIDE_CHANCE,
    chance_for,
    margin_for,
    point_of_chance,
    stakes_of,
)
from spades.analysis.state import WON_BITS
from spades.analysis.trials import Ending
from spades.deal import Holdings
from spades.moves import Move
from spades.training import fast
from spades.training.networks import Policy
from spades.training.replay import played_out
from spades.view import View

ROUNDS = 160, 240, 400
Merits = NDArray[np.float64]


def error_of(gains: Merits) -> float:
    return float(gains.std() / len(gains) ** 0.5)


class Judge:
    def __init__(self, policy: Policy | None, view: View, seed: int = 1) -> None:
        """With no `policy`, the coach's own playouts are used at any table."""
        self._policy, self._view = policy, view
        self._layouts = likely_layouts(view, Knowledge(view))
        self._guesses = self._layouts.sample(seed_of(view) + seed)
        self._stakes, self._trials = stakes_of(view, view.board), fast.trials_for(view)
        self._endings: dict[tuple[int, ...], Ending] = {}

    def on_new_guesses(self, moves: Sequence[Move], count: int) -> list[list[Ending]]:
        """By move, and then by guess."""
        return self._played(moves, list(islice(self._guesses, count)))

    def gains(self, better: Move, worse: Move, enough: Callable[[Merits], bool]) -> Merits:
        """Guess by guess, for a round at a time until they are `enough`."""
        gains = np.empty(0)
        for count in ROUNDS:
            first, second = self.merits(self.on_new_guesses([better, worse], count))
            if enough(gains := np.append(gains, first - second)):
                break
        return gains

    def on_the_real_cards(self, moves: Sequence[Move], held: Holdings) -> list[Ending]:
        holder = {card: seat for seat, cards in enumerate(held) for card in cards}
        layout = bytes(holder.get(card, len(held)) for card in self._layouts.cards)
        return [endings[0] for endings in self._played(moves, [layout])]

    def merits(self, endings: list[list[Ending]]) -> Merits:
        """In points. Where the hand may end the match, they stand for the chance of winning it."""
        values = np.array([[ending.value for ending in own] for own in endings])
        if not self._stakes.is_decisive:
            return values
        chances = np.array([[ending.chance for ending in own] for own in endings])
        point = point_of_chance(self._stakes, self._view.side)
        return np.asarray(chances / point + POINTS_BESIDE_CHANCE * values)

    def _played(self, moves: Sequence[Move], layouts: list[Layout]) -> list[list[Ending]]:
        view = self._view
        if self._policy is None or not view.rules.has_partners:
            return [self._trials.endings(move, layouts, 0) for move in moves]
        deals = [holdings(view, self._layouts.cards, layout)[:-1] for layout in layouts]
        tables = played_out(self._policy, view, deals, moves)
        rows = np.hstack([tables["bids"], tables["stakes"], tables["won"]]).tolist()
        endings = [self._ending(tuple(row)) for row in rows]
        return [endings[start : start + len(deals)] for start in range(0, len(rows), len(deals))]

    def _ending(self, row: tuple[int, ...]) -> Ending:
        if row not in self._endings:
            stakes, side = self._stakes._replace(bids=row[:4], nils=row[4:8]), self._view.side
            won = sum(tricks << WON_BITS * seat for seat, tricks in enumerate(row[8:]))
            worths = margin_for(stakes, side, won), chance_for(stakes, side, won)
            self._endings[row] = Ending(stakes, won, *worths)
        return self._endings[row]
