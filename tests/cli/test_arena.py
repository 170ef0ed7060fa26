import json

import pytest

from spades.arena.duplicate import Referee
from tests.arena.commands import LOWEST, python_bot

ONE_JOB = ("--jobs", "1")


def test_the_report_gives_the_margin_and_each_sides_figures(spades):
    status, out, _ = spades("arena", "standard", LOWEST, "--deals", "2", *ONE_JOB)
    assert status == 0
    assert f"B: {LOWEST}".replace("\n", "\\n") in out
    for phrase in "margin per hand", "95% interval", "Contracts set", "Nils made", "trumped-high":
        assert phrase in out


def test_json_reports_what_was_asked_for(spades):
    options = ["--matches", "1", "--first-deal", "900", "--rules", "classic target=50", "--json"]
    out = spades("arena", "standard", LOWEST, "--partner-a", LOWEST, *options).out
    report = json.loads(out)
    assert (report["mode"], report["first_deal"], report["duplicates"]) == ("matches", "900", 1)
    assert report["rules"] == "classic target=50"
    assert [side["bots"] for side in report["sides"]] == [["standard", LOWEST], [LOWEST, LOWEST]]
    assert report["win_rate"].keys() == {"value", "low", "high"}


def test_ctrl_c_reports_the_deals_that_were_finished(spades, monkeypatch):
    play = Referee.play

    def interrupted(referee, deal):
        if deal == 3:
            raise KeyboardInterrupt
        return play(referee, deal)

    monkeypatch.setattr(Referee, "play", interrupted)
    status, out, _ = spades("arena", "standard", "standard", "--json", *ONE_JOB)
    assert (status, json.loads(out)["duplicates"], json.loads(out)["complete"]) == (130, 2, False)


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["stanard"], "'stanard' is neither a level"),
        ([""], "neither a level"),
        (["'open"], "not a command line"),
        ([python_bot("sys.exit(4)"), *ONE_JOB], "it exited with status 4"),
        (["standard", "--deals", "0"], "'0' is not a whole number above 0"),
        (["standard", "--timeout", "nan"], "not a number of seconds"),
        (["standard", "--deals", "1000", "--matches", "1"], "not allowed with"),
        (["standard", "--first-deal", str(2**128 - 1)], "a deal number is"),
    ],
)
def test_trouble_is_named_on_standard_error(spades, arguments, problem):
    status, out, err = spades("arena", "standard", *arguments)
    assert status != 0
    assert out == ""
    assert problem in err


@pytest.mark.parametrize(("rules", "hands"), [("five", 5), ("two", 2), ("jokers", 2)])
def test_a_takes_each_side_in_turn_and_has_no_edge_over_itself(spades, rules, hands):
    options = ("--deals", "1", "--rules", rules, "--json", *ONE_JOB)
    report = json.loads(spades("arena", "standard", "standard", *options).out)
    assert (report["hands"], report["margin"]["value"]) == (hands, pytest.approx(0))
    assert spades("arena", "standard", LOWEST, *options).status == 0


def test_a_lone_player_cannot_be_given_a_partner(spades):
    status, _, err = spades(
        "arena", "expert", "standard", "--rules", "solo", "--partner-a", "expert"
    )
    assert (status, "nobody has a partner" in err) == (1, True)
