import io
import json
import tracemalloc

import pytest

from spades.bots import LEVELS
from spades.cli import main
from spades.protocol import LONGEST_LINE, write_request
from tests.positions import position


@pytest.mark.parametrize("level", LEVELS)
def test_each_line_gets_one_reply_and_a_bad_one_does_no_harm(spades, level):
    view = position("3 3 3 3", "AD").view()
    request = write_request(view)
    status, out, _ = spades("bot", "--level", level, typed=f"\ufeff{request}\r\noops\n{request}")
    first, error, second = map(json.loads, out.splitlines())
    assert (status, list(error)) == (0, ["error"])
    assert first == second
    assert first["move"] == str(LEVELS[level](view).move)


@pytest.mark.parametrize("length", [LONGEST_LINE, LONGEST_LINE + 1, 20_000_000])
def test_a_huge_line_gets_one_error_and_is_never_held_in_memory(length, monkeypatch, capsys):
    lines = b"x" * length + b"\n" + write_request(position().view()).encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines)))
    tracemalloc.start()
    try:
        assert main(["bot"]) == 0
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()
    error, reply = map(json.loads, capsys.readouterr().out.splitlines())
    assert ("longer than" in error["error"], "move" in reply) == (True, True)
