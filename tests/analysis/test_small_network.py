from random import Random

import pytest

from spades.analysis import belief, clues, glance, playouts
from spades.analysis.small_network import EMPTY, WIDTH, ZERO_SCORE, Rows, score
from spades.analysis.weights import decode
from tests.analysis.test_network import PACKAGE


@pytest.mark.parametrize("seed", range(10))
def test_packed_lanes_score_like_plain_numbers(seed):
    chance = Random(seed)
    matrix = [[chance.randint(-300, 300) for _ in range(WIDTH)] for _ in range(20)]
    units = [max(sum(column), 0) for column in zip(*matrix, strict=True)]
    expected = sum(units[: WIDTH // 2]) - sum(units[WIDTH // 2 :])
    assert score(EMPTY + Rows(matrix).total(range(20))) - ZERO_SCORE == expected


@pytest.mark.parametrize(
    ("name", "told"),
    [
        (belief.WEIGHTS_FILE, clues),
        (playouts.PARTNERS_FILE, glance),
        (playouts.NIL_FILE, glance),
        (playouts.LONE_FILE, glance),
    ],
)
def test_the_shipped_weights_fit_their_inputs(name, told):
    matrices = decode((PACKAGE / "analysis" / name).read_bytes())
    assert list(map(len, matrices)) == [told.INPUTS, told.TRAITS]
