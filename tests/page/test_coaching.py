import pytest

from spades import SOUTH, Match, read_record
from spades.coach.par import hand_par
from spades.page.presenters.coaching import count_for
from spades.rules import PRESETS
from spades.words import signed
from tests.page.client import IDENTITY, Client


def after_a_hand(**fields):
    client = Client(**fields)
    client.finish_hand()
    return client


def test_a_hint_marks_the_match_and_makes_no_move():
    client = Client()
    assert "your own turn" in client.send("hint")["error"]
    before = client.to_my_turn()
    hint = client.send("hint")["events"][0]["hint"]
    assert (hint["move"] in before["legal"], client.state) == (True, before)
    assert client.tags == ["hint"]


def test_the_hand_in_play_cannot_be_reviewed_or_tried_again():
    client = Client()
    client.move()
    assert "not finished" in client.send("review", hand=1)["error"]
    assert "not finished" in client.send("retry", **IDENTITY, hand=1, step=0)["error"]


@pytest.mark.usefixtures("quick_coach")
@pytest.mark.parametrize("preset", PRESETS)
def test_every_table_has_reasons_and_a_second_try_and_partnerships_have_grades(preset):
    client = after_a_hand(rules=preset)
    first = client.send("open", save=client.save)["sheet"]["rows"][0]["sides"]
    latest = client.send("bots")["moves"][0]
    assert client.send("why", **latest)["reason"]
    review = client.send("review", hand=1)
    graded = [step for step in review["steps"] if step["grade"]]
    assert (len(graded), review["par"] is not None) == (
        (14 - PRESETS[preset].unbid_first_hand, True)
        if PRESETS[preset].has_partners
        else (0, False)
    )

    step = [step for step in review["steps"] if step["is_mine"] and step["is_choice"]][-1]
    client.send("retry", id="m2", date="2027-02-01", hand=1, step=step["step"])
    assert (client.state["id"], step["move"] in client.state["legal"]) == ("m2", True)
    client.finish_hand()
    assert client.send("open", save=client.save)["sheet"]["rows"][0]["first_try"] == first


def test_par_is_the_same_in_slices_as_in_one_go():
    client = after_a_hand()
    par = hand_par(read_record(client.save["record"]).match, 1, SOUTH, lambda _: "standard")
    assert client.send("par")["sheet"]["rows"][0]["par"] == signed(par)


def test_the_count_names_jokers_and_promoted_deuces():
    match = Match.new(11, PRESETS["jokers"])
    spades, *_ = count_for(match.view(match.rules.south))["suits"]
    assert spades["cards"] == "big joker, little joker, 2♦ 2♠ K Q J 10 7 6 5 4"
