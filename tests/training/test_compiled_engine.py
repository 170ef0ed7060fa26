"""The compiled playouts and belief, held to the wheel's."""

from math import log2
from random import Random

import numpy as np
import pytest
import torch

from spades import Match
from spades.analysis import clues
from spades.analysis.belief import WEIGHTS_FILE, likely_layouts
from spades.analysis.knowledge import Knowledge
from spades.analysis.report import deepening
from spades.analysis.search import Search
from spades.analysis.stakes import stakes_of
from spades.rules import PRESETS
from spades.rules.sampling import with_random_changes
from spades.slices import finish
from spades.training import belief, fast, game, quick
from spades.training.__main__ import ANALYSIS
from spades.training.export import restore_small
from tests.analysis.positions import real_layout, real_state
from tests.positions import play_randomly
from tests.training.test_agreement import STARTS, in_step


def somewhere(number):
    chance = Random(number)
    rules = with_random_changes(list(PRESETS.values())[number % len(PRESETS)], number % 3, chance)
    scores = [chance.randrange(rules.target) * (number % 2) for _ in range(rules.sides)]
    return play_randomly(Match.new(number, rules, scores=scores), chance.randrange(48), number)


@pytest.mark.parametrize("number", range(44))
def test_compiled_trials_give_the_very_same_analysis(number):
    view = somewhere(number).view()
    plain, compiled = (Search(view, trials) for trials in (None, fast.trials_for(view)))
    assert finish(deepening(plain, 3000)) == finish(deepening(compiled, 3000))


@pytest.mark.parametrize("start", STARTS[:40])
def test_a_fast_table_is_seen_at_a_glance_as_the_engine_sees_it(start):
    for match, tables in in_step(start):
        if match.phase == "play" and not match.history:
            stakes = stakes_of(match.view(), match.board)
            both = quick.from_tables(tables), quick.from_state(real_state(match)[0], stakes)
            quick.observe(np.concatenate(both), seen := quick.observations(2))
            assert all((ours == theirs).all() for ours, theirs in seen)
    assert tables["step"][0] == game.MOVES_PER_HAND


@pytest.mark.parametrize("number", range(22))
def test_the_trainer_is_as_surprised_by_the_real_cards_as_the_wheel_is(number):
    match = somewhere(number)
    network = restore_small((ANALYSIS / WEIGHTS_FILE).read_bytes(), clues.INPUTS, clues.TRAITS)
    layouts = likely_layouts(match.view(), Knowledge(match.view()))
    with torch.no_grad():
        _, bits = belief.surprise(network, belief.lesson_of([match]))
    assert bits == pytest.approx(-log2(layouts.chance_of(real_layout(match))), abs=0.1)
