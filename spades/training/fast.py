"""Expert with its playouts compiled, for benchmarks: `spades arena spades.training.fast:expert`.

It makes the wheel's very moves, and a test holds it to them.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from spades.analysis import glance
from spades.analysis.bits import RANKS
from spades.analysis.layouts import Layout
from spades.analysis.playouts import network_file
from spades.analysis.stakes import Stakes
from spades.analysis.state import State
from spades.analysis.trials import CardTrials, Ending, OpeningTrials, Trials
from spades.bots import Decision
from spades.bots.expert import deliberate
from spades.cards import Card
from spades.moves import Move
from spades.rules import Rules
from spades.slices import finish
from spades.training import quick, quick_playouts
from spades.training.export import restore_small
from spades.training.jit import compiled
from spades.view import View


def expert(view: View) -> Decision:
    return finish(deliberate(view, trials_for(view, minds_nils=False)))


def trials_for(view: View, *, minds_nils: bool = True) -> Trials:
    return (_CardTrials if view.phase == "play" else _OpeningTrials)(view, minds_nils=minds_nils)


def player_at(rules: Rules, *, for_a_nil: bool = False) -> quick_playouts.Player:
    return _player(network_file(rules, for_a_nil=for_a_nil))


@cache
def _player(name: str) -> quick_playouts.Player:
    weights = files("spades.analysis").joinpath(name).read_bytes()
    return quick_playouts.Player.of(restore_small(weights, glance.INPUTS, glance.TRAITS))


class _OpeningTrials(OpeningTrials):
    def _played_out(self, stakes: Stakes, state: State) -> int:
        hands = quick.from_state(state, stakes)
        player = player_at(stakes.rules, for_a_nil=self._is_for_a_nil(stakes))
        return int(quick_playouts.endings(hands, player, True)[0])


class _CardTrials(CardTrials):
    _running: "_CardTrials | None" = None
    """Those whose goals the players remember."""

    @cached_property
    def _start(self) -> tuple[quick.Hands, NDArray[np.int64]]:
        places = np.array([self.dealer.places[card] for card in self._layouts.cards], np.int64)
        return quick.from_state(self.dealer.masked(), self.stakes), places

    def endings(self, move: Move, layouts: Sequence[Layout], first: int) -> list[Ending]:
        if self.is_solved or self._is_half_solved:
            return super().endings(move, layouts, first)
        assert isinstance(move, Card)
        holders = np.frombuffer(b"".join(layouts), np.uint8).reshape(len(layouts), -1)
        hands = _dealt(*self._start, holders, self.dealer.places[move])
        is_new, _CardTrials._running = _CardTrials._running is not self, self
        player = player_at(self.stakes.rules, for_a_nil=self._is_for_a_nil(self.stakes))
        found = quick_playouts.endings(hands, player, is_new)
        return [self._ending(self.stakes, won) for won in found.tolist()]


@compiled
def _dealt(
    start: quick.Hands, places: NDArray[np.int64], holders: NDArray[np.uint8], move: int
) -> quick.Hands:
    hands = np.empty(len(holders), quick.HAND)
    for at in range(len(hands)):
        hands[at] = start[0]
        for card, place in enumerate(places):
            if holders[at, card] < hands[at].seats:
                hands[at].held[holders[at, card], place // RANKS] |= 1 << place % RANKS
        quick.play(hands[at], move)
    return hands
