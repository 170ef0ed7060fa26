"""Turns tables into the arrays that the networks read."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spades.analysis.bits import RANKS, above, highest
from spades.analysis.choices import is_allowed
from spades.analysis.inputs import Inputs
from spades.analysis.policy import features
from spades.analysis.position import Position, is_bidding
from spades.training.game import Table, Tables, has_no_say, position_at
from spades.training.jit import compiled

# The critic is told where the hidden cards lie, and which seats are strangers.
_critic = Inputs(features.INPUTS)
HIDDEN_CARDS = _critic.block(3 * features.SLOTS * RANKS)
HIDDEN_LENGTHS = _critic.block(3 * features.SLOTS * 7)
STRANGERS = _critic.block(4)
CRITIC_INPUTS = _critic.size
_MOST_SECRETS = 39 + 12 + 4

Indices = NDArray[np.int16]


class Observations(NamedTuple):
    """One row for each decision. A row's first `input_count` inputs are public."""

    inputs: Indices
    input_count: Indices
    critic_count: Indices
    moves: Indices
    move_count: Indices
    traits: Indices
    trait_count: Indices

    @staticmethod
    def empty(
        rows: int,
        inputs: int = features.MOST_INPUTS + _MOST_SECRETS,
        moves: int = features.MOST_MOVES,
        traits: int = features.MOST_TRAITS,
    ) -> "Observations":
        shapes = [(inputs,), (), (), (moves,), (), (moves, traits), (moves,)]
        return Observations(*(np.zeros((rows, *shape), np.int16) for shape in shapes))

    def take(self, rows: NDArray[Any] | slice) -> "Observations":
        return Observations(*(array[rows] for array in self))


@compiled
def _add_secrets(table: Table, position: Position, out: list[int]) -> None:
    for suit in range(4):
        slot, live = features.slot_of(position, suit), position.hand[suit] | position.unseen[suit]
        for other in range(3):
            held = table.held[(table.turn + other + 1) % 4, suit]
            block = other * features.SLOTS + slot
            out.append(HIDDEN_LENGTHS + block * 7 + min(held.bit_count(), 6))
            while held:
                rank = highest(held)
                held ^= 1 << rank
                out.append(HIDDEN_CARDS + block * RANKS + above(live, rank))
    for seat in range(4):
        if table.strangers >> (table.turn + seat) % 4 & 1:
            out.append(STRANGERS + seat)


@compiled
def observe(
    tables: Tables,
    out: Observations,
    forced: Indices,
    with_secrets: bool = True,
    every_bid: bool = False,
) -> NDArray[np.int64]:
    """Fill a row of `out` for each table with a real choice, and return those tables' indices.

    Every other table's only move goes in `forced`.
    """
    deciding, row = np.empty(len(tables), np.int64), 0
    for index in range(len(tables)):
        position = position_at(tables[index])
        moves = features.candidate_moves(position)
        if every_bid and is_bidding(position):
            moves = [bid for bid in range(features.MOST_MOVES) if is_allowed(position, bid)]
        forced[index] = moves[0]
        if len(moves) == 1 or has_no_say(tables[index]):
            continue
        inputs = features.position_inputs(position)
        out.input_count[row] = len(inputs)
        if with_secrets:
            _add_secrets(tables[index], position, inputs)
        out.critic_count[row] = len(inputs)
        for at, feature in enumerate(inputs):
            out.inputs[row, at] = feature
        out.move_count[row] = len(moves)
        for choice, move in enumerate(moves):
            traits = features.move_traits(position, move)
            out.moves[row, choice], out.trait_count[row, choice] = move, len(traits)
            for at, trait in enumerate(traits):
                out.traits[row, choice, at] = trait
        deciding[row] = index
        row += 1
    return deciding[:row]
