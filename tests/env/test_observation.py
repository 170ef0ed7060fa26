import re
from dataclasses import fields, replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

from spades import Card, Match, Rules, Talk, View
from spades.board import Board
from spades.env import env, observation_of
from spades.env.observation import parts_of
from spades.trick import Play
from tests.positions import position

TABLES = [
    "family unbid-first-hand=off set-limit=2",
    "jokers",
    "three",
    "five",
    "two",
    "blind-nil blind-nil=always",
]


def random_hand(rules):
    """Every position of one hand, in which Blind Nil is bid wherever it can be."""
    match, chance = Match.new(4, Rules.parse(rules)), Random(4)
    while not match.history:
        yield match
        match = match.play("blind" if match.phase == "blind" else chance.choice(match.legal_moves))


def with_hidden_cards_shuffled(match, seat, chance):
    hand = match.hand
    hidden = [s for s in range(match.rules.seats) if s != seat or s in match.board.face_down]
    offered = int(seat == match.turn)
    cards = [*hand.stock[offered:], *(card for s in hidden for card in hand.held[s])]
    chance.shuffle(cards)
    held = tuple(
        tuple(sorted(cards.pop() for _ in own)) if s in hidden else own
        for s, own in enumerate(hand.held)
    )
    stock = (*hand.stock[:offered], *cards)
    return replace(match, deal=99, hand=replace(hand, dealt=held, held=held, stock=stock))


def observed(table, match, seat):
    table.reset(options={"match": match})
    return {name: array.tolist() for name, array in table.observe(f"player_{seat}").items()}


@pytest.mark.parametrize("rules", TABLES)
def test_swapping_hidden_cards_changes_no_observation(rules):
    table, chance, swaps = env(rules), Random(1), 0
    for match in random_hand(rules):
        for seat in range(match.rules.seats):
            other = with_hidden_cards_shuffled(match, seat, chance)
            swaps += other.hand.held != match.hand.held
            assert observed(table, other, seat) == observed(table, match, seat)
    assert swaps > 40


@pytest.mark.parametrize("rules", TABLES)
def test_the_mask_marks_the_legal_moves_of_the_seat_on_turn(rules):
    table = env(rules)
    for match in random_hand(rules):
        table.reset(options={"match": match})
        for seat, agent in enumerate(table.agents):
            observation = table.observe(agent)
            assert table.observation_space(agent).contains(observation)
            assert observation["action_mask"].dtype == np.int8
            moves = set(map(table.move_of, np.flatnonzero(observation["action_mask"])))
            assert moves == set(match.legal_moves if seat == match.turn else ())


def test_every_field_of_a_view_reaches_the_observation():
    view = position(
        "3 3 3 3", "AD 3D 3C JD", "6H", rules="classic nil-value=0 bidding=team set-limit=2"
    ).view()
    card, (first, second, *rest) = Card.parse("2C"), view.board.tricks[0]
    of_view = {
        "seat": 3,
        "hand": view.hand[1:],
        "scores": (0, 1),
        "bags": (0, 1),
        "hands_left": 1000,
        "offer": card,
        "discarded": (card,),
        "passed": (card,),
        "received": (card,),
        "is_over": True,
        "sets": (0, 1),
    }
    of_board = {
        "dealer": 0,
        "turn": 2,
        "bids": (3, 3, 3, 0),
        "won": (0, 1, 0, 0),
        "tricks": ((second, first, *rest),),
        "trick": (Play(3, view.board.trick[0].card),),
        "spades_broken": True,
        "has_bidding": False,
        "draws_left": 1,
        "face_down": (2,),
        "blind": (2,),
        "passers": (2,),
        "talk": (Talk(3, 1), Talk(3), None, None),
    }
    assert {*of_view, "board"} == {field.name for field in fields(View)}
    assert {*of_board, "rules"} == set(Board._fields)
    of_board_too = [{"draws_left": 2}, {"passers": (2, 2)}]  # These also change the phase.
    boards = [*({name: value} for name, value in of_board.items()), *of_board_too]
    views = [
        view,
        *(replace(view, **{name: value}) for name, value in of_view.items()),
        *(replace(view, board=view.board._replace(**change)) for change in boards),
    ]
    assert len({observation_of(each)["observation"].tobytes() for each in views}) == len(views)


def test_seats_and_sides_are_counted_from_the_viewer():
    view = replace(position("4 2 5 nil", "AD").view(), scores=(250, -50))
    parts = parts_of(view)
    assert view.seat == 1
    assert parts["bids"].argmax(axis=1).tolist() == [2, 5, 0, 4]
    assert np.argwhere(parts["trick"]).tolist() == [[3, 25]]
    assert (parts["scores"], parts["dealer"]) == ([-0.1, 0.5], [0, 0, 1, 0])


def test_the_manual_gives_the_layout():
    manual = (Path(__file__).parents[2] / "docs" / "environment.md").read_text("utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \|", manual.partition("## Observations")[2], re.M)
    counts = {"seats": 4, "sides": 2, "tricks": 13}
    view = Match.new(1, Rules.parse("family set-limit=2")).view()
    assert [(name, eval(size.replace("×", "*"), counts)) for name, size in rows] == [
        (name, np.size(part)) for name, part in parts_of(view).items()
    ]
    assert f"of {observation_of(Match.new(1).view())['observation'].size} numbers" in manual
