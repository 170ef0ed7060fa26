import json

import pytest

from spades.bots import LEVELS
from spades.protocol import write_request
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
