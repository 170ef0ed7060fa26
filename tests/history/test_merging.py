import pytest

from spades import Match, read_record
from tests.page.client import ask, save_of
from tests.positions import position

START = position("3 2")


def merged(incoming, stored):
    return ask("merge", incoming=incoming, stored=stored)


@pytest.mark.parametrize(
    ("incoming", "stored", "outcome", "kept"),
    [
        (START, START.play(1), "known", START.play(1)),
        (START.play(1), START, "further", START.play(1)),
        (START.resign(0), START, "further", START.resign(0)),
        (START.play(1), START.play(2), "apart", START.play(1)),
        (START.play(1), START.play(10), "apart", START.play(1)),
        (START.play(10), START.play(1), "apart", START.play(10)),
        (START.play(1), START.resign(0), "apart", START.play(1)),
    ],
)
def test_the_longer_of_one_line_of_play_is_kept_and_both_of_two(incoming, stored, outcome, kept):
    reply = merged(save_of(incoming), save_of(stored))
    assert (reply["outcome"], read_record(reply["save"]["record"]).match) == (outcome, kept)
    assert (reply["save"]["id"] == "m1") == (outcome != "apart")


@pytest.mark.parametrize("later", ["incoming", "stored"])
def test_no_mark_is_lost_whichever_copy_is_kept(later):
    matches = {"incoming": START, "stored": START, later: START.play(1)}
    reply = merged(save_of(matches["incoming"], Hints="1"), save_of(matches["stored"], Undos="2"))
    assert reply["save"]["summary"]["tags"] == ["undo", "hint"]


def test_every_later_copy_of_a_line_that_parted_comes_to_one_id():
    stored, parted = save_of(START.play(1)), START.play(2)
    first, later = (merged(save_of(each), stored)["save"] for each in (parted, parted.play(3)))
    assert (first["id"], first["summary"]["tags"]) == (later["id"], ["copy"])
    assert merged(save_of(START.play(4)), stored)["save"]["id"] != first["id"]


def test_an_unreadable_save_is_never_overwritten():
    assert merged(save_of(Match.new(1)), "junk")["save"]["id"] != "m1"
