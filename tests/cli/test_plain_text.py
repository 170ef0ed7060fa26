"""Nothing that a record, a file's name or a bot says can drive the terminal, or flood it."""

import json
import sys
from pathlib import Path

import pytest

from tests.arena.commands import python_bot
from tests.positions import record_text

CODES = "\x1b[2J\x9b1m\x07\x08\u202e"
LONG = CODES + "x" * 9000


def assert_plain(outcome, longest=1000):
    for line in (outcome.out + outcome.err).split("\n"):
        assert line.isprintable()
        assert len(line) < longest


@pytest.mark.parametrize(
    "text",
    [
        record_text(f"3 3 3 3 {LONG}"),
        record_text(f"3 3 3 3\nPass: {LONG}"),
        record_text("3 3 3 3", LONG),
        record_text(cards=f"N:{LONG} a b c"),
        record_text(headers="De" + "\u200b" * 9000 + "al: 1"),
        record_text(headers=LONG),
        record_text(rules="classic target=" + "9" * 1900),
        "Spades " + "9" * 9000,
    ],
    ids=range(8),
)
def test_an_error_in_a_record(spades, text):
    outcome = spades("replay", "-", typed=text)
    assert outcome.status == 1
    assert_plain(outcome)


def test_a_seat_named_by_a_record(spades):
    headers = f"North: {'x' * 9000}:y\nEast: {json.dumps(LONG)}"
    Path("match.txt").write_text(record_text("3 3", headers=headers))
    outcome = spades("play", "match.txt")
    assert "never loads code" in outcome.out
    assert_plain(outcome)


@pytest.mark.skipif(sys.platform == "win32", reason="no file can have such a name")
def test_a_files_name(spades):
    name = f"a{CODES}\nb"
    Path(f"bad{name}").touch()
    for arguments in (
        ("replay", name),
        ("replay", f"bad{name}"),
        ("replay", "one", name),
        ("play", name),
        ("play", name, "--deal", "1"),
        ("play", f"{name}/inside"),
    ):
        outcome = spades(*arguments)
        assert_plain(outcome)
        assert "\nb" not in outcome.out + outcome.err
    assert_plain(spades("play", name, typed="resign\ny\n"))


@pytest.mark.parametrize(
    "body",
    [
        f"print(json.dumps(dict(error={CODES!a} + 'x' * 9000)))",
        f"sys.exit('x' * 9000 + {CODES!a})",
    ],
    ids=["error", "stderr"],
)
def test_an_arena_bots_last_words(spades, body):
    outcome = spades("arena", "standard", python_bot(body), "--deals", "1")
    assert "\\x1b[2J" in outcome.err
    assert_plain(outcome, longest=1100)


@pytest.mark.parametrize(
    ("module", "body"),
    [
        ("reasoner", "return Decision(view.legal_moves[0], reason=L)"),
        ("raiser", "raise OSError(L)"),
    ],
)
def test_a_functions_reason_or_exception(spades, monkeypatch, module, body):
    monkeypatch.syspath_prepend(Path.cwd())
    source = f"from spades.bots import Decision\nL = {LONG!a}\ndef bot(view): {body}"
    Path(f"{module}.py").write_text(source)
    Path("match.txt").write_text(record_text())
    outcome = spades("play", "match.txt", "--partner", f"{module}:bot", typed="why\n")
    assert "\\x1b[2J" in outcome.out + outcome.err
    assert (outcome.out + outcome.err).count("x") < 3000
    assert_plain(outcome)
