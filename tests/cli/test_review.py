import json

import pytest

from spades import Match, Record, Rules, write_record
from spades.coach.grades import COACH
from tests.bots.deals import LONG
from tests.haste import in_haste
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


@in_haste()
def test_a_table_without_partners_is_graded_and_has_no_par(spades):
    text = write_record(play_randomly(Match.new(1, Rules.parse("solo")), 56))
    status, out, _ = spades("review", "-", typed=text)
    assert (status, "Points" in out, "Par " in out, "Mistakes" in out) == (0, True, False, True)


@in_haste()
def test_json_has_the_coachs_version_the_error_rate_and_a_drawback_for_each_mistake(spades):
    text = write_record(play_randomly(Match.new(1), 56 + 20))
    report = json.loads(spades("review", "-", "--json", typed=text).out)
    lost = sum(decision["loss"] for decision in report["decisions"])
    assert (report["coach"], report["error_rate"]) == (COACH, pytest.approx(lost / 2, abs=0.5))
    assert {bool(each["drawback"]) for each in report["decisions"] if each["mistake"]} == {True}


@in_haste()
def test_a_match_among_people_has_no_par_and_says_whose_copy_it_is(spades):
    match = play_randomly(Match.new(1), 56)
    text = write_record(Record(match, {"People": "E S", "Played from": "E"}))
    assert "add --seat East" in spades("review", "-", typed=text).out
    assert json.loads(spades("review", "-", "--json", typed=text).out)["hands"][0]["par"] is None


def test_another_seat_can_be_graded(spades):
    out = spades("review", "-", "--json", "--seat", "w", typed=record_text("3 2 4 nil")).out
    assert [decision["move"] for decision in json.loads(out)["decisions"]] == ["nil"]
