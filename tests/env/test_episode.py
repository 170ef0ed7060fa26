import copy
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from spades import Card, IllegalMoveError, Match, Rules, SpadesError, play_out
from spades.bots import standard
from spades.env import env
from spades.rules import PRESETS
from tests.positions import position

TABLES = [*PRESETS, "blind-nil blind-nil=always", "classic trumps=deuces-high unbid-first-hand=on"]


def play(table, bot):
    """Each agent's total reward, and the ways in which the episode ended."""
    totals, endings = dict.fromkeys(table.agents, 0), set()
    for agent in table.agent_iter():
        _, reward, *ending, _ = table.last(observe=False)
        totals[agent] += reward
        if any(ending):
            endings.add(tuple(ending))
        table.step(None if any(ending) else table.action_of(bot(table.view(agent))))
    return list(totals.values()), endings


def highest(view):
    return view.legal_moves[-1]


# PettingZoo excuses only its own games, by name, for putting a mask in the observation.
@pytest.mark.filterwarnings(
    "error",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)
@pytest.mark.parametrize("rules", TABLES)
def test_pettingzoos_own_tests_pass(rules):
    api_test(env(rules, max_hands=2))
    seed_test(partial(env, rules, max_hands=2))


@pytest.mark.parametrize("rules", TABLES)
def test_a_bot_plays_the_same_match_as_in_the_library(rules):
    table, seats = env(Rules.parse(rules), max_hands=1), Rules.parse(rules).seats
    table.reset(seed=np.int64(7))
    totals, _ = play(table, lambda view: standard(view).move)
    assert table.match == play_out(Match.new(7, Rules.parse(rules)), [standard] * seats, hands=1)
    assert sum(totals) == pytest.approx(0)


def test_the_reward_is_each_hands_margin_with_a_bag_at_its_true_cost():
    table = env(max_hands=2)
    table.reset(seed=3)
    totals, _ = play(table, lambda view: 1 if view.phase == "bid" else highest(view))
    won = [scored.hand.board.won for scored in table.match.history]
    ours = [tricks[0] + tricks[2] for tricks in won]
    worth = [-20, -20, *(20 - 9 * bags for bags in range(12))]  # Of a contract of 2, by tricks.
    margin = sum(worth[tricks] - worth[13 - tricks] for tricks in ours)
    assert totals == [margin, -margin, margin, -margin] != [0] * 4


@pytest.mark.parametrize(
    ("rules", "ending"), [("classic", (False, True)), ("classic hand-limit=1", (True, False))]
)
def test_a_won_match_is_terminated_and_a_long_one_is_truncated(rules, ending):
    table = env(rules, max_hands=1)
    table.reset(seed=3)
    _, endings = play(table, lambda view: 1 + view.side if view.phase == "bid" else highest(view))
    assert (endings, len(table.match.history), table.agents) == ({ending}, 1, [])


def test_a_seed_fixes_the_later_deals_and_without_one_they_differ():
    def deals(seed):
        table, found = env(), []
        for each in seed, None, None:
            table.reset(seed=each)
            found.append(table.match.deal)
        return found

    assert deals(0) == deals(0)
    assert len({*deals(0), *deals(1), *deals(None), *deals(None)}) == 12


def test_an_episode_can_start_from_a_match_of_the_same_rules():
    table, start = env(max_hands=1), play_out(Match.new(1), [highest] * 4, hands=1).play(3)
    table.reset(options={"match": start})
    assert (table.match, table.agent_selection) == (start, f"player_{start.turn}")
    play(table, highest)
    assert len(table.match.history) == 2
    for wrong in Match.new(1, Rules(target=300)), start.resign(0), "Spades 1":
        with pytest.raises(SpadesError, match="unfinished Match of 'classic'"):
            table.reset(options={"match": wrong})


@pytest.mark.parametrize(
    ("action", "error"),
    [(0, IllegalMoveError), (-1, SpadesError), (72, SpadesError), (None, SpadesError)],
)
def test_a_bad_action_changes_nothing(action, error):
    table = env()
    table.reset(seed=1)
    with pytest.raises(error):
        table.step(action)
    assert table.match == Match.new(1)


def test_an_action_means_the_same_move_at_every_table():
    spellings = {"2C": 0, "2D": 13, "AS": 51, "BJ": 53, "keep": 54, "blind": 57, "0": 58, "10": 68}
    for rules in TABLES:
        table = env(rules)
        assert {text: table.action_of(text) for text in spellings} == spellings
        assert {str(table.move_of(n)): n for n in spellings.values()} == spellings
        assert table.action_of(Card.parse("2D")) == 13


@pytest.mark.parametrize(
    ("mistake", "problem"),
    [
        (lambda: env("bridge"), "not a preset"),
        (lambda: env(max_hands=0), "max_hands"),
        (lambda: env(render_mode="rgb_array"), "render_mode"),
        (lambda: env().action_of(14), "not a move"),
        (lambda: env().view("North"), "not one of player_0"),
        (lambda: env().view("player_0"), "until reset"),
    ],
)
def test_mistakes_are_explained(mistake, problem):
    with pytest.raises(SpadesError, match=problem):
        mistake()


def test_a_copy_plays_on_by_itself():
    table = env()
    table.reset(seed=1)
    other = copy.deepcopy(table)
    other.step(other.action_of(3))
    assert (table.match, other.match) == (Match.new(1), Match.new(1).play(3))


def test_the_table_is_rendered_as_text(capsys):
    start = {"match": position("3 3 nil 3", "6H")}
    quiet, aloud = env(render_mode="ansi"), env(render_mode="human")
    quiet.reset(options=start)
    text = quiet.render()
    assert "South     0/Nil" in text
    assert text.endswith("Trick: North 6H\nEast to move (play).")
    aloud.reset(options=start)
    aloud.step(aloud.action_of("7H"))
    out = capsys.readouterr().out
    assert out.startswith(text)
    assert "Trick: North 6H, East 7H" in out


def test_without_the_extra_the_import_says_what_to_install():
    command = [sys.executable, "-S", "-E", "-c", "import spades.env"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=False)
    assert b"pip install '.[env]'" in done.stderr.splitlines()[-1]
