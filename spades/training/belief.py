"""Trains the belief's network, by making the real layout of each position as likely as it can."""

from collections.abc import Iterator
from math import log
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from spades.analysis import clues
from spades.analysis.belief import MOST_DOUBLINGS
from spades.analysis.bits import RANKS
from spades.analysis.knowledge import Knowledge
from spades.analysis.state import MOST_SEATS
from spades.cards import Suit
from spades.match import Match
from spades.training.jit import compiled
from spades.training.networks import Policy, Small
from spades.training.observe import Observations
from spades.training.optimiser import Soap
from spades.training.played import played_hands
from spades.training.ppo import descend

HOLDERS, MOST_UNSEEN = MOST_SEATS, 52
HANDS_A_LESSON, POSITIONS_A_HAND = 1000, 6
PASSES, STEPS_A_LESSON, RATE, DECAY = 3, 6, 2e-3, 0.3

POSITION = np.dtype(
    [
        ("room", np.int64, HOLDERS),
        ("spades", np.int64, HOLDERS),  # -1 where their number is not known.
        ("holders", np.int8, MOST_UNSEEN),
        *((name, np.int64) for name in ("unseen_spades", "first_row", "rows")),
    ]
)


class Lesson(NamedTuple):
    positions: NDArray[np.void]
    seen: Observations
    """A row for each holder and suit. Its `moves` are `card * HOLDERS + holder`."""


def lessons_from(policy: Policy, hands: int, rng: np.random.Generator) -> list[Lesson]:
    count = max(hands // HANDS_A_LESSON, 2)
    return [watch(policy, max(hands // count, STEPS_A_LESSON), rng) for _ in range(count)]


def watch(policy: Policy, hands: int, rng: np.random.Generator) -> Lesson:
    chance, moments = Random(int(rng.integers(2**62))), []
    for match, moves in played_hands(policy, hands, rng):
        steps = chance.sample(range(len(moves) - match.rules.seats), POSITIONS_A_HAND)
        for step, move in enumerate(moves[: max(steps) + 1]):
            moments += [match] * (step in steps)
            match = match.play(move)
    return lesson_of(moments)


def lesson_of(moments: list[Match]) -> Lesson:
    positions, row = np.zeros(len(moments), POSITION), 0
    seen = Observations.empty(len(moments) * 16, clues.MOST_INPUTS, RANKS, clues.MOST_TRAITS)
    for position, match in zip(positions, moments, strict=True):
        known, seats = Knowledge(view := match.view()), range(match.rules.seats)
        cards, holders = known.cards[::-1], range(min(len(known.room), HOLDERS))
        truth = {card: seat for seat in seats for card in match.hand.held[seat]}
        position["room"][: len(holders)] = known.room[:HOLDERS]
        position["spades"] = [known.spades.get(holder, -1) for holder in range(HOLDERS)]
        position["holders"][: len(cards)] = [truth.get(card, known.pile) for card in cards]
        position["unseen_spades"], position["first_row"] = len(known.in_suit(Suit.SPADES)), row
        for holder, inputs, own, traits in clues.find_clues(view, known):
            seen.input_count[row], seen.move_count[row] = len(inputs), len(own)
            seen.inputs[row, : len(inputs)] = inputs
            seen.moves[row, : len(own)] = [cards.index(card) * HOLDERS + holder for card in own]
            seen.trait_count[row, : len(own)] = list(map(len, traits))
            for at, each in enumerate(traits):
                seen.traits[row, at, : len(each)] = each
            row += 1
        position["rows"] = row - position["first_row"]
    return Lesson(positions, seen.take(np.arange(row)))


def learn(network: Small, lessons: list[Lesson], rng: np.random.Generator) -> Iterator[str]:
    """Train on all but the last lesson, which measures the progress."""
    optimiser, (*taught, test) = Soap(network.parameters(), widest=2048, decay=DECAY), lessons
    steps, done = PASSES * len(taught) * STEPS_A_LESSON, 0
    for number in range(PASSES):
        for at in rng.permutation(len(taught)):
            for positions in np.array_split(rng.permutation(taught[at].positions), STEPS_A_LESSON):
                done += 1
                optimiser.param_groups[0]["lr"] = RATE * min(done / 20, 1.01 - done / steps)
                descend(optimiser, surprise(network, Lesson(positions, taught[at].seen))[0])
        with torch.no_grad():
            yield f"pass {number + 1} of {PASSES}: {surprise(network, test)[1]:.3f} bits a position"


def surprise(network: Small, lesson: Lesson) -> tuple[torch.Tensor, float]:
    """Something with the gradient of the mean surprise at the real layouts, and that in bits."""
    positions = lesson.positions
    rows = np.concatenate(
        [np.arange(p["first_row"], p["first_row"] + p["rows"]) for p in positions]
    )
    seen = lesson.seen.take(rows)
    doublings = network(seen).clamp(-MOST_DOUBLINGS, MOST_DOUBLINGS)
    weights, slopes = doublings.detach().exp2().numpy(), np.zeros(seen.moves.shape, np.float32)
    nats = _slopes(positions, seen.moves, seen.move_count, weights, slopes)
    return (doublings * torch.from_numpy(slopes)).sum() / len(positions), nats / len(
        positions
    ) / log(2)


@compiled
def _slopes(
    positions: NDArray[np.void],
    places: NDArray[np.int16],
    counts: NDArray[np.int16],
    weights: NDArray[np.float32],
    slopes: NDArray[np.float32],
) -> float:
    """A weight's slope is its card's chance of lying there, less 1 if it does."""
    first, nats = 0, 0.0
    for at in range(len(positions)):
        position, table = positions[at], np.zeros(MOST_UNSEEN * HOLDERS)
        rows, first = range(first, first + position["rows"]), first + position["rows"]
        for row in rows:
            for own in range(counts[row]):
                table[places[row, own]] = weights[row, own]
        chances, total = _chances(position, table)
        nats += log(total)
        for card in range(position["room"].sum()):
            chances[card * HOLDERS + position["holders"][card]] -= 1
            nats -= log(table[card * HOLDERS + position["holders"][card]])
        for row in rows:
            for own in range(counts[row]):
                slopes[row, own] = chances[places[row, own]]
    return nats


@compiled
def _chances(position: np.void, weights: NDArray[np.float64]) -> tuple[NDArray[np.float64], float]:
    """`Layouts.chances` and `Layouts.total`, compiled."""
    room, strides = position["room"], np.ones(HOLDERS + 1, np.int64)
    strides[1:] = np.cumprod(room + 1)
    size, cards = strides[-1], room.sum()
    spaces, ways = np.zeros((size, HOLDERS), np.int8), np.zeros(size)
    for index in range(size):
        ways[index] = index == 0
        for holder in range(HOLDERS):
            spaces[index, holder] = index // strides[holder] % (room[holder] + 1)
        card = cards - spaces[index].sum()
        for holder in range(HOLDERS):
            if spaces[index, holder]:
                ways[index] += weights[card * HOLDERS + holder] * ways[index - strides[holder]]
        for holder in range(HOLDERS if card == position["unseen_spades"] else 0):
            known = position["spades"][holder]
            ways[index] *= known < 0 or known == room[holder] - spaces[index, holder]
    chances, reached = np.zeros(len(weights)), np.zeros(size)
    reached[-1] = 1 / ways[-1]
    for index in range(size - 1, 0, -1):
        card = cards - spaces[index].sum()
        for holder in range(HOLDERS if ways[index] else 0):
            if spaces[index, holder]:
                step = reached[index] * weights[card * HOLDERS + holder]
                reached[index - strides[holder]] += step
                chances[card * HOLDERS + holder] += step * ways[index - strides[holder]]
    return chances, ways[-1]
