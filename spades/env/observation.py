"""A View as arrays of numbers. Trained agents depend on their layout, which the manual gives."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Space
from numpy.typing import NDArray

from spades.cards import Card
from spades.env.actions import FACES, actions_by_move, face_number
from spades.match import Match
from spades.moves import MOST_POSSIBLES
from spades.rules import Rules
from spades.rules.options import PASSED_CARDS
from spades.scoring import NO_LIMIT
from spades.view import View

Observation = dict[str, NDArray[Any]]

_Numbers = NDArray[np.float32]
_PHASES = ("draw", "blind", "bid", "pass", "play", "over")
_MOST_PASSES = 4 * PASSED_CARDS  # Both sides may exchange, and both partners pass.
_UNBOUNDED = {"scores": (-np.inf, np.inf), "bags": (0, np.inf)}


def observation_of(view: View) -> Observation:
    """The `observation` and the `action_mask` that the environment gives a seat with this view."""
    actions = actions_by_move(view.rules)
    mask = np.zeros(len(actions), np.int8)
    mask[[actions[move] for move in view.legal_moves]] = 1
    numbers = np.concatenate(list(parts_of(view).values()), axis=None, dtype=np.float32)
    return {"observation": numbers, "action_mask": mask}


def space_of_observations(rules: Rules) -> Space[Any]:
    parts = parts_of(Match.new(0, rules).view())
    limits = [_UNBOUNDED.get(name, (0, 1)) for name in parts]
    sizes = [np.size(part) for part in parts.values()]
    low, high = np.repeat(np.array(limits, np.float32), sizes, axis=0).T
    mask = Box(0, 1, (len(actions_by_move(rules)),), np.int8)
    return Dict({"observation": Box(low, high), "action_mask": mask})


def parts_of(view: View) -> dict[str, _Numbers | Sequence[float]]:
    """Seats and sides count clockwise from the viewer's, so one agent can play any seat."""
    rules, board, plays = view.rules, view.board, view.board.plays
    seats = [rules.left_of(view.seat, steps) for steps in range(rules.seats)]
    sides = [rules.side_of(seat) for seat in seats[: rules.sides]]
    bids = np.zeros((rules.seats, rules.tricks + 1), np.float32)
    played, trick = np.zeros((2, rules.seats, len(FACES)), np.float32)
    order = np.zeros(len(FACES), np.float32)
    for row, seat in enumerate(seats):
        if (bid := board.bids[seat]) is not None:
            bids[row, bid] = 1
    for count, (seat, card) in enumerate(plays, start=1):
        played[seats.index(seat), face_number(card)] = 1
        order[face_number(card)] = count / (rules.seats * rules.tricks)
    for seat, card in board.trick:
        trick[seats.index(seat), face_number(card)] = 1
    return {
        "hand": _row(view.hand),
        "offer": _row([view.offer] if view.offer else []),
        "discarded": _row(view.discarded),
        "passed": _row(view.passed),
        "received": _row(view.received),
        "played": played,
        "trick": trick,
        "order": order,
        "phase": [phase == view.phase for phase in _PHASES],
        "seat": [seat == view.seat for seat in range(rules.seats)],
        "dealer": [seat == board.dealer for seat in seats],
        "turn": [seat == board.turn for seat in seats],
        "bids": bids,
        "blind": [seat in board.blind for seat in seats],
        "face_down": [seat in board.face_down for seat in seats],
        "won": [board.won[seat] / rules.tricks for seat in seats],
        "scores": [view.scores[side] / rules.target for side in sides],
        "bags": [view.bags[side] / rules.bag_limit for side in sides],
        "spades_broken": [board.spades_broken],
        "has_bidding": [board.has_bidding],
        "draws_left": [board.draws_left / (rules.seats * rules.tricks)],
        "passes_left": [len(board.passers) / max(_MOST_PASSES, 4 * rules.nil_pass)],
        "hands_left": [0 if view.hands_left == NO_LIMIT else 1 / view.hands_left],
        **(_talk_parts(view, seats) if rules.has_talk else {}),
        **({"sets": [min(view.sets[s] / rules.set_limit, 1) for s in sides]} if view.sets else {}),
    }


def _talk_parts(view: View, seats: list[int]) -> dict[str, _Numbers | Sequence[float]]:
    books = np.zeros((len(seats), view.rules.tricks + 1), np.float32)
    possibles = np.zeros((len(seats), MOST_POSSIBLES + 1), np.float32)
    for row, seat in enumerate(seats):
        if talk := view.board.talk[seat]:
            books[row, talk.books] = possibles[row, talk.possibles] = 1
    return {"is_talking": [view.phase == "talk"], "books": books, "possibles": possibles}


def _row(cards: Iterable[Card]) -> _Numbers:
    row = np.zeros(len(FACES), np.float32)
    for card in cards:
        row[face_number(card)] = 1
    return row
