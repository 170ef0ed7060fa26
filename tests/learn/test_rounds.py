"""The daily and challenges."""

import re

import pytest

from spades import Match, play_out, read_record
from spades.bots import standard
from spades.learn.log import DailyResult, Log, Moment, daily_entry
from tests.haste import in_haste
from tests.learn.pupil import TODAY, Pupil
from tests.page.client import IDENTITY, Client, ask, earlier
from tests.page.stand_ins import slow_expert


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    slow_expert(monkeypatch)
    with in_haste():
        yield


def to_the_end(client, pick=0):
    while legal := client.to_my_turn()["legal"]:
        client.send("move", move="3" if "3" in legal else legal[pick])
    while client.owes_par:
        client.send("par")
    return client


def daily(pick=0, **fields):
    client = Client()
    client.send("new", **{**IDENTITY, **fields}, daily=TODAY)
    return to_the_end(client, pick)


def round_of(client):
    return Pupil(client.door).send("recap")["round"]


def accepted(challenge, *saves):
    client = Client()
    fields = {"challenge": challenge, "saves": list(saves), "earlier": earlier(*saves)}
    reply = client.send("learn/accept", id="m2", date=TODAY, **fields)
    return client, reply


def test_the_daily_is_four_hands_with_the_same_par_for_everyone():
    one, other = daily(0), daily(-1)
    assert (one.state["phase"], one.state["legal"], one.state["hand"]) == ("over", [], 4)
    pars = [[row[-1]["points"] for row in round_of(each)["rows"]] for each in (one, other)]
    assert pars[0] == pars[1]
    assert round_of(one)["totals"][0] != round_of(other)["totals"][0]
    assert one.send("open", save={**one.save, "paused": False})["events"][0]["state"]["result"]
    assert "no finished hand" in one.send("move", move="continue")["error"]


def test_a_scored_try_has_no_help_and_the_day_has_only_one():
    client = Client(daily=TODAY)
    client.move()
    client.to_my_turn()
    assert {client.send(each)["error"] for each in ("hint", "undo")} == {
        "A scored try has no hints and no undo."
    }
    assert "Finish your scored try" in client.send("replay", id="m9", date=TODAY)["error"]
    first, pupil = to_the_end(client), Pupil()
    assert ask("unfinished", daily=TODAY, earlier=earlier(first.save))["id"] == "m1"
    again, late = daily(id="m2", earlier=earlier(first.save)), daily(id="m3", date="2027-02-09")
    for each in again, late:
        pupil.send("report", save=each.save, hand=4)
    assert pupil.send("progress")["streak"] == 0
    pupil.send("report", save=first.save, hand=4)
    assert (pupil.send("progress")["streak"], len(pupil.send("progress")["daily"])) == (1, 4)


def test_a_streak_lasts_until_a_day_is_missed():
    days = ["2027-01-27", "2027-01-29", "2027-01-30"]
    log = Log.read(daily_entry(DailyResult(Moment(0, day), day, [])) for day in days)
    assert [log.streak(day) for day in ("2027-01-30", "2027-01-31", "2027-02-01")] == [2, 2, 0]


def test_the_shared_result_names_the_bots_and_no_card():
    assert re.fullmatch(
        r"Spades daily 2027-01-31\n[🟩🟥⬜]{4} [−+]\d+ against par\n"
        r"Played with standard bot \d+; par by expert bot \d+",
        round_of(daily())["shared"],
    )


def test_any_four_hands_are_a_challenge_that_the_friend_plays_and_compares():
    match = play_out(Match.new(6), [standard] * 4, hands=5)
    sender = Client(match, North="standard bot 2", East="casual bot 1", West="casual bot 1")
    assert "four scored hands" in sender.send("learn/challenge", hand=3, name="")["error"]
    challenge = sender.send("learn/challenge", hand=2, name="<Ann>")["challenge"]
    friend, _ = accepted(challenge)
    assert read_record(friend.save["record"]).match.hand.dealt == match.history[1].hand.dealt
    assert [seat["level"] for seat in friend.state["seats"]] == [
        "standard",
        "casual",
        None,
        "casual",
    ]
    table = round_of(to_the_end(friend))
    assert (table["names"], table["hands"]) == (["You", "<Ann>", "Par"], [2, 3, 4, 5])
    theirs = [read_record(row[1]["position"]).match.hands[0].moves for row in table["rows"]]
    assert theirs == [scored.hand.moves for scored in match.history[1:]]
    assert "differ" not in table["note"]


def test_a_challenge_from_another_version_opens_and_says_that_the_bots_differ():
    challenge = daily().send("learn/challenge", hand=1, name="Ann")["challenge"]
    friend, _ = accepted(re.sub(r"standard bot \d+", "master bot 9", challenge))
    table = round_of(to_the_end(friend))
    assert "The bots differ: the sender played with master bot 9" in table["note"]
    assert table["verdict"] == "You and Ann are level"


def test_a_friend_who_has_played_the_daily_is_compared_on_that_try():
    challenge, own = daily(0).send("learn/challenge", hand=1, name="Ann")["challenge"], daily(-1)
    friend, _ = accepted(challenge, own.save)
    assert (friend.state["id"], friend.state["phase"]) == ("m1", "over")
    assert "Ann" in round_of(friend)["verdict"]


def test_a_link_that_is_cut_short_says_so():
    challenge = daily().send("learn/challenge", hand=1, name="")["challenge"]
    for text in challenge[:-40], challenge.rpartition("\n")[0]:
        assert "cut short" in accepted(text)[1]["error"]
