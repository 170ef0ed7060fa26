"""`module:function` in place of a level."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from spades import NORTH, SOUTH, read_record, write_record
from spades.protocol import write_request
from tests.arena.commands import LOWEST
from tests.positions import position

ROOT = Path(__file__).parents[2]
MINE = """\
from spades.bots import Decision
print("loading")
def Lowest(view):
    print("thinking")
    return view.legal_moves[view.phase == "bid"]
def spelt(view):
    return str(Lowest(view)).lower()
def reasoned(view):
    return Decision(Lowest(view), reason="It is my lowest.")
def bids_only(view):
    return 1 if view.phase == "bid" else 1 / 0
def stubborn(view):
    for _ in range(3):
        try:
            __import__("time").sleep(1)
        except Exception:
            pass
"""
ONE_DEAL = ("--deals", "1", "--jobs", "1", "--json")


@pytest.fixture(autouse=True)
def _own_module(spades, monkeypatch):
    Path("mine.py").write_text(MINE)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for name in "mine", "other":
        sys.modules.pop(name, None)


def saved():
    return read_record(Path("match.txt").read_bytes())


def margin(report):
    return json.loads(report)["margin"]["value"]


@pytest.mark.parametrize("function", ["Lowest", "spelt", "reasoned"])
def test_a_move_its_text_or_a_decision_plays_as_the_same_command_does(spades, function):
    bot = f"mine:{function}"
    _, out, err = spades("arena", bot, "standard", "--partner-b", bot, *ONE_DEAL)
    expected = spades("arena", LOWEST, "standard", "--partner-b", LOWEST, *ONE_DEAL).out
    assert margin(out) == margin(expected) != 0
    assert err.startswith("loading\nthinking\n")


def test_workers_find_the_module_when_python_does_not_search_the_current_folder():
    command = [sys.executable, "-P", "-m", "spades", "arena", "mine:Lowest", "standard"]
    done = subprocess.run(
        [*command, "--deals", "2", "--jobs", "2", "--json"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout)["duplicates"] == 2


def test_an_installed_function_is_found(spades):
    assert margin(spades("arena", "spades.bots:standard", "standard", *ONE_DEAL).out) == 0


@pytest.mark.skipif(os.name == "nt", reason="A file's name can't hold a colon there.")
@pytest.mark.parametrize("command", ["C:bot", "./C:bot", "C:bot mine:Lowest"])
def test_a_command_with_a_colon_is_still_a_command(spades, monkeypatch, command):
    Path("C:bot").write_text(f"#!/bin/sh\nexec {LOWEST}\n")
    Path("C:bot").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path.cwd()), prepend=os.pathsep)
    assert margin(spades("arena", command, LOWEST, *ONE_DEAL).out) == 0


@pytest.mark.parametrize("command", ["arena standard", "play match.txt --partner", "bot --level"])
@pytest.mark.parametrize(
    ("name", "source", "problem"),
    [
        ("absent:f", "", "no module 'absent' is in this folder or installed"),
        ("absent.inner:f", "", "no module 'absent.inner'"),
        ("other.py:f", "", "leave out the .py"),
        ("other:f", "import absent", "raised ModuleNotFoundError: No module named 'absent'"),
        ("other:f", "\nraise OSError('a\\nb')", "it raised OSError: a b (other.py, line 2)"),
        ("other:f", "def f(:", "raised SyntaxError"),
        ("other:f", "raise SystemExit(0)", "raised SystemExit: 0"),
        ("other:F", "def f(view): pass", "other.py has no function 'F'"),
        ("other:f", "f = 7", "'f' is 7, which is not a function"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_in_a_line(spades, command, name, source, problem):
    Path("other.py").write_text(source)
    status, out, err = spades(*command.split(), name)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert f"can't load {name!r}" in err
    assert problem in err
    assert not Path("match.txt").exists()


@pytest.mark.parametrize(
    ("result", "problem"),
    [
        ("1 / 0", "it raised ZeroDivisionError: division by zero (other.py, line 2)"),
        ("Card.parse('?')", "(other.py, line 2)"),
        ("sys.exit()", "it raised SystemExit"),
        ("None", "it returned None, which is not a move"),
        ("True", "it returned True, which is not a move"),
        ("'pass'", "it returned 'pass', which is not a move"),
        ("Card(9, 99)", "which is not a move"),
        ("3", "it chose 3, but the bidding is over"),
        ("'2S'", "it chose 2S, but a player who holds hearts must follow suit"),
    ],
)
def test_spades_bot_replies_with_a_functions_failure_and_reads_on(spades, result, problem):
    Path("other.py").write_text(f"import sys; from spades import Card\nf = lambda view: {result}")
    request = write_request(position("3 3 3 3", "6H 7H").view())
    status, out, _ = spades("bot", "--level", "other:f", typed=f"{request}\n{request}")
    first, second = map(json.loads, out.splitlines())
    assert status == 0
    assert problem in first["error"]
    assert problem in second["error"]


def test_spades_bot_keeps_a_functions_prints_out_of_its_replies(spades):
    request = write_request(position().view())
    _, out, err = spades("bot", "--level", "mine:reasoned", typed=request)
    assert json.loads(out) == {"move": 1, "reason": "It is my lowest."}
    assert err == "loading\nthinking\n"


def test_the_arena_names_a_failing_function(spades):
    status, _, err = spades("arena", "standard", "mine:bids_only", *ONE_DEAL)
    assert status == 1
    assert "'mine:bids_only' failed as " in err
    assert ": it raised ZeroDivisionError: division by zero (mine.py, line 11)\n" in err


@pytest.mark.skipif(os.name == "nt", reason="It has no timer signals.")
def test_the_time_limit_covers_an_import_and_a_function_that_catches_everything(spades):
    Path("other.py").write_text("import time; time.sleep(3)")
    limit = ("standard", "--timeout", "0.3", *ONE_DEAL)
    assert "took over 0.3 seconds" in spades("arena", "other:f", *limit).err
    assert "it gave no move in 0.3 seconds" in spades("arena", "mine:stubborn", *limit).err


def test_a_level_ignores_letter_case_and_anything_else_is_a_bad_argument(spades):
    assert spades("bot", "--level", "STANDARD").status == 0
    status, _, err = spades("play", "--partner", "mine")
    assert (status, "or module:function" in err) == (2, True)


def test_the_printed_command_resumes_with_the_same_functions(spades):
    Path("match.txt").write_text(write_record(position()))
    options = ("--partner", "mine:reasoned", "--opponents", "mine:Lowest")
    out = spades("play", "match.txt", *options, typed="why\n").out
    assert "North: It is my lowest.\nEast: It gave no reason." in out
    resumed = spades(*shlex.split(out.partition("To go on: spades ")[2]), typed="3\n").out
    assert "Standard" not in resumed
    assert saved().match.board.bids == (1, 1, 3, 1)
    assert (saved().headers["North"], saved().headers["West"]) == ("mine:reasoned", "mine:Lowest")


def test_a_record_never_imports_and_the_player_is_told_who_sits_there(spades):
    header = "North: expert bot 2, then mine:Lowest\n\nHand 1"
    Path("typed.txt").write_text(write_record(position("3 3")).replace("Hand 1", header))
    Path("match.txt").write_text(write_record(read_record(Path("typed.txt").read_text())))
    out = spades("play", "match.txt").out
    assert "mine" not in sys.modules
    assert "North was mine:Lowest, but a record never loads code, so Standard sits there" in out
    assert "--partner mine:Lowest" in out
    assert "then mine:Lowest, then standard bot" in saved().headers["North"]


def test_a_function_that_fails_leaves_the_match_saved(spades):
    Path("match.txt").write_text(write_record(position()))
    status, out, err = spades("play", "match.txt", "--partner", "mine:bids_only", typed="4\n")
    assert status == 1
    assert "spades play: 'mine:bids_only' failed as North: it raised ZeroDivisionError" in err
    assert out.endswith("To go on: spades play match.txt --partner mine:bids_only\n")
    assert (saved().match.board.bids[SOUTH], saved().match.turn) == (4, NORTH)
