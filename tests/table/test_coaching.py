import pytest

from spades import Match, read_record
from spades.coach.grades import COACH
from spades.rules import PRESETS
from spades.table.coaching import count_for
from tests.table.client import IDENTITY, Client, ask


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
    assert client.save["summary"]["marks"] == ["hint"]


def test_the_hand_in_play_cannot_be_reviewed_or_tried_again():
    client = Client()
    client.move()
    assert "not finished" in client.send("review", hand=1)["error"]
    assert "not finished" in client.send("retry", **IDENTITY, hand=1, step=0)["error"]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_table_has_reasons_and_a_second_try_and_partnerships_have_grades(preset):
    client = after_a_hand(rules=preset)
    first = client.send("open", save=client.save)["sheet"]["rows"][0]["sides"]
    latest = client.send("bots")["moves"][0]
    assert client.send("why", **latest)["reason"]
    review = client.send("review", hand=1)
    graded = [step for step in review["steps"] if step["grade"]]
    assert (len(graded), review["par"] is not None) == (
        (14, True) if PRESETS[preset].has_partners else (0, False)
    )

    step = [step for step in review["steps"] if step["is_mine"] and step["is_choice"]][-1]
    client.send("retry", id="m2", date="2027-02-01", hand=1, step=step["step"])
    assert (client.state["id"], step["move"] in client.state["legal"]) == ("m2", True)
    client.finish_hand()
    assert client.send("open", save=client.save)["sheet"]["rows"][0]["first_try"] == first


def test_par_is_stored_with_its_maker_and_reaches_the_statistics():
    client = after_a_hand()
    par = client.send("par")["sheet"]["rows"][0]["par"]
    assert (
        read_record(client.save["record"]).headers["Par"]
        == f"{COACH}; 1={int(par.replace('−', '-'))}"
    )
    charts = ask("statistics", digests=[client.save["summary"]["digest"]])["statistics"]["charts"]
    gain = read_record(client.save["record"]).match.scores[0] - int(par.replace("−", "-"))
    assert (charts[-1]["title"], charts[-1]["bars"][0]["value"]) == ("Against par", gain)


def test_a_finished_daily_deal_has_a_par_for_the_whole_match():
    client = Client()
    client.send("daily", **IDENTITY, rules="classic hand-limit=1")
    client.finish_hand()
    client.send("par")
    assert client.state["daily_par"].endswith("after 1 hand")


def test_the_count_names_jokers_and_promoted_deuces():
    match = Match.new(11, PRESETS["jokers"])
    spades, *_ = count_for(match.view(match.rules.south))["suits"]
    assert spades["cards"] == "big joker, little joker, 2♦ 2♠ K Q J 10 7 6 5 4"
