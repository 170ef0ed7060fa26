import json

import pytest

from tests.table.client import IDENTITY, Client, ask

PEOPLE = ["Ann", "", "Bo", "Cy"]


def step(client):
    state = client.state
    if state["awaited"]:
        return client.send("hand-over")
    if state["legal"] or state["automatic"]:
        legal = state["legal"] or [state["automatic"]]
        return client.send("move", move="3" if "3" in legal else legal[-1])
    return client.send("bot")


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
    found = ask("history", entries=[{"key": "m1", "save": client.save}])
    assert found["rows"][0]["title"] in ("Ann & Bo win", "East & Cy win")
    assert "pass and play" in found["rows"][0]["tags"]
    assert ask("statistics", digests=[client.save["summary"]["digest"]])["statistics"] is None
    graded = {step["seat"] for step in client.send("review", hand=1)["steps"] if step["grade"]}
    assert graded == {0, 2, 3}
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
