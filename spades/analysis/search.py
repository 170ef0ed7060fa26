"""Weighing moves against each other, by trying them all on the same guesses at the unseen cards.

Each move is measured against the network's favourite, so the luck of the layouts cancels out. That
measurement and the network's hunch are then averaged, each by how far it can be trusted.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from math import fsum, sqrt
from typing import NamedTuple

from spades.analysis.hunches import NO_IDEA, hunches
from spades.analysis.layouts import Layout
from spades.analysis.odds import LEAST_DOUBT
from spades.analysis.stakes import POINTS_BESIDE_CHANCE, point_of_chance, stakes_of
from spades.analysis.trials import Ending, Trials, trials_for
from spades.errors import SpadesError
from spades.moves import Move
from spades.slices import Sliced
from spades.view import View

FIRST_ROUND, GROWTH = 8, 3  # Each later round adds a third to a move's trials.
FEWEST_TRIALS = 4
SLICE = 1200  # Cards played between pauses.
# A rare swing may not have shown yet, so a move's spread starts as if from two trials of 30 points.
USUAL_SPREAD, USUAL_TRIALS = 30, 2
DECISIVE_SPREAD = 90  # A swing that decides the match is worth far more.
BIAS_PER_TRICK = 0.35  # Points by which playouts misjudge a gain, however many there are.
MOST_WITHHELD = 30  # Points of a gain over the favourite.
CONFIDENCE = 1.5  # Standard errors by which a move must trail before it is left out.


class Caution(NamedTuple):
    """How slow a search is to overrule the network."""

    surprise: float
    """A hunch that the trials contradict is trusted less by this, so a blind spot can't hide."""
    most_trust: float
    """In the trials, however many there are."""
    upset_toll: float
    upset_share: float
    """Some gains over the favourite are slips by the playouts' players, so these two come off."""


WARY = Caution(surprise=0.15, most_trust=1.0, upset_toll=1.0, upset_share=0.35)
"""Fitted to the real cards, where losses to the favourite come true but gains only in part."""


class Gain(NamedTuple):
    """A move's gain over the favourite."""

    merit: float
    """Whichever of the next two decides, in points."""
    value: float
    chance: float
    error: float
    """The standard error of the merit."""


class Search:
    """One position's analysis so far. Whoever holds it decides where to look, and for how long."""

    def __init__(self, view: View, trials: Trials | None = None, caution: Caution = WARY) -> None:
        if not view.legal_moves:
            raise SpadesError("only the seat on turn has moves to analyse")
        self.view, self.trials = view, trials or trials_for(view)
        self._caution = caution
        self._hunches, stakes = hunches(view, self.trials), stakes_of(view, view.board)
        self.moves = list(self._hunches)
        """The distinct moves that are weighed, the favourite first."""
        self.is_decisive, self._point = stakes.is_decisive, point_of_chance(stakes, view.side)
        self.endings: dict[Move, list[Ending]] = {move: [] for move in self.moves}
        self.gains = {m: Gain(gain, gain, 0.0, doubt) for m, (gain, doubt) in self._hunches.items()}
        self.gains[self.moves[0]] = Gain(0.0, 0.0, 0.0, 0.0)
        self.spent = self._paused_at = 0
        """Cards played in trials so far."""
        self._layouts: list[Layout] = []

    @cached_property
    def listed(self) -> list[float]:
        """The chance of each layout, if all are tried. It is empty if they are sampled."""
        every = self.trials.every_guess()
        self._layouts, self._guesses = [layout for layout, _ in every], self.trials.guesses()
        return [chance for _, chance in every]

    def leave_out_wild_moves(self, *, but: Move | None = None) -> None:
        """Those that no network has thought about, such as a bid below one's sure spades."""
        tame = [move for move in self.moves if self._hunches[move] != NO_IDEA or move == but]
        self.moves = tame or self.moves

    def ranked(self) -> list[Move]:
        return sorted(self.moves, key=lambda move: self.gains[move].merit, reverse=True)

    def rivals(self, confidence: float = CONFIDENCE) -> list[Move]:
        """The moves that may yet prove best, the present best first."""
        best, *others = self.ranked()
        return [best] + [move for move in others if self.trails_by(move, best) < confidence]

    def trails_by(self, move: Move, best: Move) -> float:
        """In standard errors."""
        gap = self.gains[best].merit - self.gains[move].merit
        return gap / max(self.error_between(move, best), 1e-9)

    def error_between(self, move: Move, other: Move) -> float:
        first, second = self.gains[move].error, self.gains[other].error
        return sqrt(first * first + second * second) * (move != other)

    def value_error(self, move: Move) -> float:
        """The standard error of the gain in value. It is the merit's, unless the chance decides."""
        if not (self.is_decisive and self.endings[move]) or move == self.moves[0]:
            return self.gains[move].error
        pairs = zip(self.endings[move], self.endings[self.moves[0]], strict=False)
        values = [own.value - usual.value for own, usual in pairs]
        return sqrt(self.variance_of_mean(values) + self.bias * self.bias)

    def is_exhausted(self, moves: Iterable[Move]) -> bool:
        return bool(self.listed) and all(self.endings[move] for move in moves)

    def deepen(self, moves: list[Move], budget: int) -> Sliced[None]:
        """One more round of trials for these moves, which ends near the budget if not before.

        The favourite keeps up with them.
        """
        affordable = (budget - self.spent) // (self.trials.cost * len({*moves, self.moves[0]})) + 1
        wanted = {move: self._next_count(move, affordable) for move in moves}
        for move, count in (wanted | {self.moves[0]: max(wanted.values())}).items():
            yield from self._try(move, count)
        for move in moves:
            if move != self.moves[0]:
                self.gains[move] = self._gain(move)

    def reach(self, move: Move, trials: int) -> Sliced[None]:
        """Try one move that many times in all, for its own endings. Its gain stays as it was."""
        yield from self._try(self.moves[0], len(self.listed) or FEWEST_TRIALS)
        yield from self._try(move, len(self.listed) or trials)

    def borrow(self, move: Move, endings: list[Ending]) -> None:
        """Weigh a move by endings that stand in for its trials, on the first layouts."""
        self.endings[move] = endings
        self.gains[move] = self._gain(move)

    def mean(self, values: list[float]) -> float:
        """Of one value for each of the first layouts."""
        if not self.listed:
            return fsum(values) / len(values)
        first = values[0]  # Measuring from it leaves a certainty free of rounding.
        return first + fsum((v - first) * p for v, p in zip(values, self.listed, strict=True))

    def variance_of_mean(self, values: list[float], spread: int = USUAL_SPREAD) -> float:
        if self.listed:
            return 0.0
        mean, count = self.mean(values), len(values)
        squares = fsum((value - mean) * (value - mean) for value in values)
        return (squares + USUAL_TRIALS * spread**2) / (count + USUAL_TRIALS - 1) / count

    @property
    def bias(self) -> float:
        tricks = self.view.rules.tricks - len(self.view.board.tricks)
        return 0.0 if self.trials.is_solved else BIAS_PER_TRICK * tricks

    def _next_count(self, move: Move, affordable: int) -> int:
        done = len(self.endings[move])
        more = min(max(FIRST_ROUND, done // GROWTH), max(affordable, 1))
        return len(self.listed) or max(done + more, FEWEST_TRIALS)

    def _try(self, move: Move, count: int) -> Sliced[None]:
        found, cost = self.endings[move], self.trials.cost
        while len(found) < count:
            stop = min(count, len(found) + (self._paused_at + SLICE - self.spent) // cost + 1)
            self._layouts += islice(self._guesses, max(stop - len(self._layouts), 0))
            self.spent += (stop - len(found)) * cost
            found += self.trials.endings(move, self._layouts[len(found) : stop], len(found))
            if self.spent - self._paused_at >= SLICE:
                self._paused_at = self.spent
                yield

    def _merit(self, value: float, chance: float) -> float:
        return chance / self._point + POINTS_BESIDE_CHANCE * value if self.is_decisive else value

    def _gain(self, move: Move) -> Gain:
        pairs = list(zip(self.endings[move], self.endings[self.moves[0]], strict=False))
        values = [own.value - usual.value for own, usual in pairs]
        chances = [own.chance - usual.chance for own, usual in pairs]
        merits = list(map(self._merit, values, chances)) if self.is_decisive else values
        spread = DECISIVE_SPREAD if self.is_decisive else USUAL_SPREAD
        noise = self.variance_of_mean(merits, spread) + self.bias * self.bias
        (hunch, doubt), caution = self._hunches[move], self._caution
        surprise = self.mean(merits) - hunch
        unsure = doubt * doubt + caution.surprise * max(surprise * surprise - noise, 0)
        trust = unsure / (unsure + noise)
        error = sqrt(trust * noise)
        if not (self.trials.is_solved or self._hunches[move] == NO_IDEA):
            trust *= caution.most_trust
        # Points move the chance of a match that is all but decided no further.
        usual = self.mean([usual.chance for _, usual in pairs])
        point = self._point * min(max(usual * (1 - usual), 0) / LEAST_DOUBT, 1)
        value = trust * self.mean(values) + (1 - trust) * hunch
        chance = trust * self.mean(chances) + (1 - trust) * hunch * point
        if (merit := self._merit(value, chance)) > 0 and not self.trials.is_solved:
            withheld = caution.upset_toll + caution.upset_share * merit
            believed = 1 - min(withheld, MOST_WITHHELD, merit) / merit
            value, chance = believed * value, believed * chance
        return Gain(self._merit(value, chance), value, chance, error)
