"""The fast game, its features and the PyTorch network, held to the engine and the wheel."""

import random

import numpy as np
import pytest
import torch

from spades import Card, Match
from spades.analysis.bits import codes_for
from spades.analysis.policy import features
from spades.analysis.policy.network import LOGIT_UNIT, Network
from spades.analysis.position import position_of
from spades.analysis.shares import books_heard
from spades.bots import standard
from spades.rules import PRESETS
from spades.training import game
from spades.training.__main__ import EXPERT_WEIGHTS
from spades.training.catalogue import catalogue
from spades.training.export import quantise, restore
from spades.training.observe import Observations, observe
from spades.training.simulate import position_with
from tests.positions import ONE_SUIT_EACH, position

STARTS = [
    position(cards=ONE_SUIT_EACH),
    *(Match.new(n, scores=(n * 37 % 500, n * 91 % 500), bags=(n % 10, n % 7)) for n in range(10)),
    *(Match.new(n, rules, scores=(n % 2 * 120, 0)) for n, rules in enumerate(catalogue()[:120])),
    *(Match.new(n, PRESETS["family"], scores=(n % 3 * 100, 100), hand_number=2) for n in range(12)),
]


def in_step(match):
    """Play the hand at random in both games, yielding them before each move and at the end."""
    owner = {card: seat for seat, cards in enumerate(match.hand.dealt) for card in cards}
    tables, chance = game.tables_for([match.rules]), random.Random(match.deal)
    tables["scores"], tables["bags"] = match.scores, match.bags
    owners = np.array([[owner[card] for card in match.rules.deck]])
    tables["daring"] = daring = chance.randrange(16)
    tables["hands_played"], tables["sets"] = match.hand.number - 1, match.sets or 0
    game.deal(tables, owners, np.array([match.board.dealer]))
    codes = codes_for(match.rules).of
    for _ in range(game.MOVES_PER_HAND):
        move = 0
        if match.phase == "blind":
            match = match.play("blind" if daring >> match.turn & 1 else "look")
        if match.phase == "talk" and match.turn == tables["turn"][0]:
            match = match.play(standard(match.view()).move)
        elif not game.has_no_say(tables[0]):
            yield match, tables
            heard = books_heard(match.board) if match.phase == "bid" else 0
            moves = [m for m in match.legal_moves if isinstance(m, Card) or m >= heard]
            move = chance.choice(moves[: 5 if match.phase == "bid" else None])
            match, move = match.play(move), move if isinstance(move, Card) else move - heard
        while match.phase == "pass":
            match = match.play(standard(match.view()).move)
        game.play(tables, np.array([codes[move] if isinstance(move, Card) else move]))
    yield match, tables


def choices(start):
    """Each real choice: the bots' own position, and what the compiled code observed."""
    for match, tables in in_step(start):
        seen = Observations.empty(1)
        if not match.history and len(observe(tables, seen, np.zeros(1, np.int16))):
            yield position_of(match.view()), seen


@pytest.mark.parametrize("start", STARTS)
def test_the_fast_game_agrees_with_the_engine(start):
    for match, tables in in_step(start):
        if match.history:
            assert game.standing_after_hand(tables[0])[:4] == (*match.scores, *match.bags)
            assert game.standing_after_hand(tables[0])[7:9] == (match.sets or (0, 0))
        else:
            assert position_with(tables[0], match.rules) == position_of(match.view())


@pytest.mark.parametrize("start", STARTS)
def test_the_compiled_features_agree_with_the_wheels(start):
    for at, seen in choices(start):
        moves = features.candidate_moves(at)
        assert seen.moves[0, : seen.move_count[0]].tolist() == moves
        assert seen.inputs[0, : seen.input_count[0]].tolist() == features.position_inputs(at)
        for index, move in enumerate(moves):
            traits = seen.traits[0, index, : seen.trait_count[0, index]]
            assert traits.tolist() == features.move_traits(at, move)


def test_the_integer_network_agrees_with_pytorchs():
    policy = restore(EXPERT_WEIGHTS.read_bytes())
    network = Network(quantise(policy))
    errors = []
    for at, seen in (choice for start in STARTS[:10] for choice in choices(start)):
        logits = torch.tensor(network.logits(at, features.candidate_moves(at))) / LOGIT_UNIT
        chances = policy(seen)[0, : len(logits)].exp().detach()
        errors.append((logits.softmax(0) - chances).abs().max().item())
    assert len(errors) > 200
    assert max(errors) < 0.05
