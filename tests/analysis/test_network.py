from importlib.resources import files
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

import spades
from spades.analysis.policy import features
from spades.analysis.policy.network import WEIGHTS_FILE, PackedMatrix
from spades.analysis.weights import FRACTION_BITS, decode, encode

PACKAGE = Path(spades.__file__).parent
SHIPPED = files("spades.analysis.policy").joinpath(WEIGHTS_FILE).read_bytes()
matrices = st.lists(st.tuples(*[st.integers(-(2**15), 2**15 - 1)] * 3), min_size=5, max_size=5)


@given(matrices, st.lists(st.integers(-2000, 2000), min_size=4, max_size=4))
def test_packed_rows_multiply_like_plain_ones(matrix, inputs):
    rectified = [*(max(value, 0) for value in inputs), 1 << FRACTION_BITS]
    columns = zip(*matrix, strict=True)
    expected = [sum(map(int.__mul__, rectified, column)) >> FRACTION_BITS for column in columns]
    assert PackedMatrix(matrix).apply(inputs) == expected


@given(matrices)
def test_weights_survive_their_file(matrix):
    assert decode(encode([matrix, matrix[:2]])) == [matrix, matrix[:2]]


def test_the_shipped_weights_fit_the_features():
    inputs, traits, *_ = decode(SHIPPED)
    assert (len(inputs), len(traits)) == (features.INPUTS, features.TRAITS)


def test_all_the_weights_in_the_wheel_come_to_less_than_three_megabytes():
    weights = [*PACKAGE.rglob("*.bin"), *PACKAGE.rglob("*.json")]
    assert len(SHIPPED) < sum(path.stat().st_size for path in weights) < 3_000_000
