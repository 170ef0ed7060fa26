import json

from spades import write_record
from tests.bots.deals import LONG
from tests.positions import play_randomly, position, record_text


def test_json_grades_souths_decisions_in_order_even_in_an_unfinished_hand(spades):
    text = record_text("3 3 3 nil", cards=LONG, dealer="S")
    (decision,) = json.loads(spades("review", "-", "--json", typed=text).out)["decisions"]
    assert (decision["hand"], decision["move"], decision["mistake"]) == (1, "nil", True)
    assert int(decision["best"]) > 3
    assert decision["loss"] > 80


def test_the_terminal_shows_the_costliest_first_and_par(spades):
    match = play_randomly(position("3 3 3 nil", cards=LONG, dealer="S"), 52)
    out = spades("review", "-", typed=write_record(match)).out
    assert out.split("\n\n")[1].startswith("Hand 1, the bid: Nil cost about")
    assert "Par" in out


def test_a_table_without_partners_is_not_graded(spades):
    status, _, err = spades("review", "-", typed=record_text("3", rules="solo"))
    assert (status, "only partnership tables are graded" in err) == (1, True)


def test_another_seat_can_be_graded(spades):
    out = spades("review", "-", "--json", "--seat", "w", typed=record_text("3 2 4 nil")).out
    assert [decision["move"] for decision in json.loads(out)["decisions"]] == ["nil"]
