import pytest
from hypothesis import given

from spades import Rules
from spades.rules import PRESETS
from spades.rules.endless import endless_warning
from tests.positions import tables

SINKING = [
    "suicide floor=0 bag-limit=5",
    "classic minimum-bid=13",
    "classic minimum-bid=8",
    "classic bag-limit=2",
    "mirror floor=0 trumps=deuces-high",
    "five bidding=mirror",
    "classic minimum-bid=10 ten-for-200=on set-cost=nothing",
]
RISING = [
    "classic bag-limit=5",
    "classic minimum-bid=5",
    "classic minimum-bid=8 set-cost=nothing",
    "whiz floor=0",
    "suicide floor=0 bag-penalty=0",
]


@pytest.mark.parametrize("text", [*PRESETS, *RISING])
def test_a_table_where_scores_rise_needs_no_warning(text):
    assert endless_warning(Rules.parse(text)) == ""


@pytest.mark.parametrize("text", SINKING)
def test_a_table_where_scores_sink_is_warned_of_until_it_has_an_ending(text):
    assert "never end unless you set a hand limit or a losing floor" in warning(text)
    assert warning(f"{text} hand-limit=8") == warning(f"{text} floor=-200") == ""


def test_a_floor_is_no_remedy_where_nothing_is_lost():
    stalled = "classic minimum-bid=13 set-cost=nothing nil-value=0 floor=-200"
    assert warning(stalled).endswith("unless you set a hand limit.")


@given(tables())
def test_every_table_gets_a_sentence_or_none(rules):
    assert endless_warning(rules)[-1:] in ("", ".")


def warning(text):
    return endless_warning(Rules.parse(text))
