"""Standard streams that are closed or full."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from spades.protocol import write_request
from tests.positions import position, record_text

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")

COMMANDS = [
    "--help",
    "play",
    "replay match.txt",
    "review match.txt --json",
    "analyse match.txt --budget 1",
    "bot",
    "arena standard standard --deals 1",
]


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "match.txt").write_text(record_text())
    env = os.environ | {
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "XDG_DATA_HOME": str(tmp_path),
    }
    env.pop("PYTHONUNBUFFERED", None)

    def run(line):
        command = ["sh", "-c", f'"$0" -m spades {line}', sys.executable]
        typed = write_request(position().view())
        return subprocess.run(
            command, input=typed, capture_output=True, text=True, cwd=tmp_path, env=env, check=False
        )

    return run


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        *((f"{command} >/dev/full", "input or output failed") for command in COMMANDS),
        *(
            (f"{command} <&-", "standard input is closed")
            for command in ("play", "bot", "replay -")
        ),
        ("replay match.txt >&-", "standard output is closed"),
        ("bot 0>/dev/null", "input or output failed"),
    ],
)
def test_a_stream_that_fails_gives_one_line(shell, line, problem):
    done = shell(line)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert problem in done.stderr


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_an_error_with_nowhere_to_go_is_only_a_status(shell, redirection):
    done = shell(f"replay missing.txt {redirection}")
    assert (done.returncode, done.stdout) == (1, "")


def test_a_command_works_without_the_streams_that_it_does_not_need(shell):
    done = shell("arena standard standard --deals 1 <&- 2>&-")
    assert (done.returncode, "margin" in done.stdout) == (0, True)
