import json

import pytest

from tests.page.client import IDENTITY, Client, ask, figures_of, unasked

PEOPLE = ["Ann", "", "Bo", "Cy"]


def step(client):
    state = client.state
    if state["awaited"]:
        return client.send("hand-over")
    if legal := state["legal"]:
        return client.send("move", move="3" if "3" in legal else legal[-1])
    return client.take(unasked(state))


@pytest.mark.parametrize(
    ("rules", "people"),
    [
        ("classic hand-limit=2", PEOPLE),
        ("classic hand-limit=1 blind-nil=always exchange=on", ["Ann", "Bo", "Cy", "Di"]),
        ("two hand-limit=1", ["Ann", "Bo"]),
    ],
)
def test_cards_are_seen_only_by_the_person_whose_turn_it_is(rules, people):
    client, seen_by = Client(rules=rules, people=people), set()
    while not client.state["result"]:
        was_covered = bool(client.state["awaited"])
        holder = client.state["player"]
        for event in step(client)["events"]:
            state = event["state"]
            if state["cards"] or state["offer"] or state["count"]:
                assert state["player"] in (state["turn"], state["winner"])
                assert was_covered or state["player"] == holder
                seen_by.add(people[state["player"]])
            assert "You" not in event["say"]
            assert "passes the" not in event["say"]
    assert seen_by == set(filter(None, people))


def test_cards_that_have_gone_face_down_come_up_only_when_their_owner_asks():
    client, is_up, came_round = Client(people=["", "Ann", "Bo", ""]), False, 0
    while client.state["phase"] != "scored":
        has_asked = bool(client.state["awaited"])
        came_round += has_asked and client.state["turn"] == client.state["player"]
        for event in step(client)["events"]:
            assert has_asked or is_up or not event["state"]["cards"]
            is_up = bool(event["state"]["cards"])
    assert came_round


def test_the_same_people_play_on_at_a_new_deal_or_another_table():
    client = Client(people=PEOPLE)
    again = {**IDENTITY, "deal": "1", "same_people": True}
    for rules, people in ("jokers", PEOPLE), ("three", ["Ann", "Bo", "Cy"]):
        client.send("new", **again, rules=rules)
        assert (client.state["people"], client.state["cards"]) == (people, [])
    assert "seats 2, and 3 of you" in client.send("new", **again, rules="two")["error"]
    client.send("new", **IDENTITY, deal="1")
    assert client.state["people"] == []


def test_a_reload_or_an_undo_puts_the_cover_back():
    client = Client(people=PEOPLE)
    while not client.state["legal"]:
        step(client)
    name = PEOPLE[client.state["player"]]
    client.send("move", move="3")
    assert client.send("undo")["events"][0]["state"]["awaited"] == name
    step(client)
    client.send("open", save=client.save)
    assert (client.state["awaited"], client.state["cards"]) == (name, [])
    assert "not your turn" in client.send("move", move="3")["error"]


@pytest.mark.usefixtures("quick_coach")
def test_it_is_in_the_history_under_names_and_in_nobodys_statistics():
    client = Client(rules="classic hand-limit=1", people=PEOPLE)
    while not client.state["result"]:
        step(client)
    assert client.save["summary"]["title"] in ("Ann & Bo win", "East & Cy win")
    assert "pass and play" in client.tags
    assert figures_of(client.save) == {}
    assert client.send("study", hand=1, done=0)["decisions"] == 3 * 14
    assert "People: N S W" in json.dumps(client.send("replay", id="m2", date="2027-02-01"))


@pytest.mark.parametrize(
    ("people", "cause"),
    [
        (["Ann", " ", "", ""], "two people"),
        (["Ann", "ann", "", ""], "different"),
        (["A"], "4 names"),
    ],
)
def test_bad_company_is_refused(people, cause):
    assert cause in ask("new", **IDENTITY, deal="1", people=people)["error"]


def test_a_shared_deal_belongs_in_history_only_once_someone_has_moved():
    client = Client(people=["Ann", "", "Bo", ""])
    client.to_my_turn()
    client.send("hand-over")
    assert not client.save["summary"]["played"]
    client.move()
    assert client.save["summary"]["played"]
