"""The exact solver: how a hand ends if every seat sees all the cards and plays its best."""

from functools import cache, partial
from math import inf

from spades.analysis.stakes import Stakes, merit_for
from spades.analysis.state import State


class Solver:
    """Each side plays for its own merit. The layouts of one position share their work."""

    def __init__(self, stakes: Stakes) -> None:
        self._sides = stakes.rules.sides
        self.merits = [cache(partial(merit_for, stakes, side)) for side in range(self._sides)]
        """By side, what an ending is worth to it."""
        self._solved: dict[tuple[object, ...], int] = {}

    def ending(self, state: State, floor: float = -inf, ceiling: float = inf) -> int:
        """The tricks at the end, as `State.won`. The state is used up.

        Between two sides, alpha-beta cuts each trick short, with bounds on the first side's merit.
        """
        while state.left > 1 or state.order:
            if len(options := state.options()) > 1:
                break
            state.play(options[0])
        else:
            return state.after_last_trick()
        if state.order:
            return self._best(state, options, floor, ceiling)
        key = (*state.suits, state.turn, state.won, state.broken)
        if key not in self._solved:
            self._solved[key] = self._best(state, options, -inf, inf)
        return self._solved[key]

    def _best(self, state: State, options: list[int], floor: float, ceiling: float) -> int:
        side, best, most = state.turn % self._sides, 0, -inf
        merit = self.merits[side]
        for place in reversed(options):
            after = state.dealt(state.suits)
            after.play(place)
            won = self.ending(after, floor, ceiling)
            if merit(won) > most:
                best, most = won, merit(won)
                if self._sides == 2:
                    first = self.merits[0](won)
                    floor, ceiling = (
                        (floor, min(ceiling, first)) if side else (max(floor, first), ceiling)
                    )
                    if floor >= ceiling:
                        break
        return best
