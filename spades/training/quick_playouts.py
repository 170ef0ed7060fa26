"""The engine's playouts, compiled. They make the wheel's very moves, many times faster."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spades.analysis import glance
from spades.analysis.bits import RANKS, TRUMPS
from spades.analysis.small_network import WIDTH
from spades.analysis.stakes import merit_for
from spades.analysis.weights import FRACTION_BITS
from spades.training import quick
from spades.training.jit import compiled, inlined
from spades.training.networks import Small

Units = NDArray[np.int16]

_SLOT_BITS = 14
_SUIT_PART, _CARD_PART, _GOAL_PART = (kind << 60 for kind in (1, 2, 3))


class Player(NamedTuple):
    """A small network in whole numbers, with the sums of rows that it has lately needed."""

    inputs: NDArray[np.int16]
    traits: NDArray[np.int16]
    keys: NDArray[np.int64]
    sums: NDArray[np.int16]
    serial: NDArray[np.int64]
    """One number, which rises whenever the stakes change."""

    @staticmethod
    def of(network: Small) -> "Player":
        inputs, traits = (
            (rows.detach().numpy() * (1 << FRACTION_BITS)).round().astype(np.int16)
            for rows in network.parameters()
        )
        keys, sums = (
            np.zeros(1 << _SLOT_BITS, np.int64),
            np.zeros((1 << _SLOT_BITS, WIDTH), np.int16),
        )
        return Player(inputs, traits, keys, sums, np.zeros(1, np.int64))


@compiled
def endings(starts: quick.Hands, player: Player, has_new_stakes: bool) -> NDArray[np.int64]:
    """Each hand's tricks at the end, as `State.won`. The hands share their stakes."""
    inputs, traits, keys, sums, serial = player
    serial[0] += has_new_stakes
    hands, found, indices = starts.copy(), np.empty(len(starts), np.int64), [0][:0]
    places = np.empty(quick.MOST_OPTIONS, np.int64)
    context, total = np.empty(WIDTH, np.int16), np.empty(WIDTH, np.int16)
    for at in range(len(hands)):
        hand = hands[at]
        while hand.left:
            count = quick.options(hand, places)
            best, most = places[0], -(1 << 30)
            if count > 1:
                _sum_context(hand, inputs, keys, sums, serial[0], indices, context)
                for choice in range(count):
                    _sum_card(hand, places[choice], traits, keys, sums, indices, total)
                    score = _score(context, total)
                    if score >= most:
                        best, most = places[choice], score
            quick.play(hand, best)
        found[at] = hand.won
    return found


@compiled
def merits(hands: quick.Hands, player: Player) -> NDArray[np.float32]:
    """By hand and by option: what playing it out on the real cards comes to, for the mover."""
    found = np.zeros((len(hands), quick.MOST_OPTIONS), np.float32)
    places, branches = np.empty(quick.MOST_OPTIONS, np.int64), np.empty(found.shape[1], quick.HAND)
    for at in range(len(hands)):
        count, stakes = quick.options(hands[at], places), quick.stakes_at(hands[at])
        for choice in range(count):
            branches[choice] = hands[at]
            quick.play(branches[choice], places[choice])
        for choice, won in enumerate(endings(branches[:count], player, count > 0)):
            found[at, choice] = merit_for(stakes, hands[at].turn % stakes.rules.sides, won)
    return found


@inlined
def _sum_context(
    hand: quick.Hand,
    rows: Units,
    keys: NDArray[np.int64],
    sums: Units,
    serial: int,
    indices: list[int],
    context: Units,
) -> None:
    context[:] = 0
    quick.add_trick(hand, indices)
    _take_rows(rows, indices, context)
    for part in range(5):
        key = _GOAL_PART | (serial % (1 << 30) * 8 + hand.turn) << 25 | hand.won
        if part < 4:
            key = _SUIT_PART | _suit_key(hand, part)
        slot = _slot_of(key)
        if keys[slot] != key:
            keys[slot], sums[slot] = key, 0
            if part < 4:
                quick.add_suit(hand, part, indices)
            else:
                quick.add_goal(hand, indices)
            _take_rows(rows, indices, sums[slot])
        for unit in range(WIDTH):
            context[unit] += sums[slot, unit]


@inlined
def _sum_card(
    hand: quick.Hand,
    place: int,
    rows: Units,
    keys: NDArray[np.int64],
    sums: Units,
    indices: list[int],
    total: Units,
) -> None:
    suit, index = place // RANKS, place % RANKS
    key = _suit_key(hand, suit) * 8 + glance.kind_of(suit, hand.order, hand.led)
    key = _CARD_PART | (key * 32 + quick.bar_in(hand, suit)) * RANKS + index
    slot = _slot_of(key)
    if keys[slot] != key:
        keys[slot], sums[slot] = key, 0
        quick.add_card(hand, suit, index, indices)
        _take_rows(rows, indices, sums[slot])
    for unit in range(WIDTH):
        total[unit] = sums[slot, unit]
    quick.add_suit_voids(hand, suit, indices)
    _take_rows(rows, indices, total)


@compiled
def _suit_key(hand: quick.Hand, suit: int) -> int:
    return int((1 << hand.live[suit] | hand.held[hand.turn, suit]) * 2 + (suit == TRUMPS))


@compiled
def _slot_of(key: int) -> int:
    return key * 0x1E3779B97F4A7C15 >> 64 - _SLOT_BITS & (1 << _SLOT_BITS) - 1


@inlined
def _take_rows(rows: Units, indices: list[int], into: Units) -> None:
    """Add the listed rows, and empty the list."""
    for index in indices:
        for unit in range(WIDTH):
            into[unit] += rows[index, unit]
    indices.clear()


@inlined
def _score(context: Units, total: Units) -> int:
    score = np.int32(0)
    for unit in range(WIDTH):
        total[unit] = max(np.int16(total[unit] + context[unit]), np.int16(0))
    for unit in range(WIDTH // 2):
        score = np.int32(score + total[unit] - total[unit + WIDTH // 2])
    return int(score)
