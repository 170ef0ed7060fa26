"""Seats, faults and bad messages."""

import json

import pytest
from hypothesis import given, settings

from spades import read_record
from spades.room import wire
from tests.room.network import Network
from tests.test_fuzzing import damaged


def test_a_seat_takes_one_person_and_names_are_tidied_and_kept_apart():
    table = Network()
    table.join(" Ann\u202e\n <b> ", 0)
    second = table.join("ann <B>", 0)
    assert second.notices == ["That seat is taken."]
    second.ask("sit", seat=1)
    assert [seat["name"] for seat in second.seats] == ["Ann <b>", "ann <B> 2", "Hal", "Free seat"]


def test_a_repeated_or_late_move_is_never_played_twice(table):
    table.until_turn_of(table.ann)
    table.step()
    sent = table.ann.sent[-1]
    for _ in range(2):
        before = table.match
        table.host.send("hear", peer=table.ann.peer, text=sent)
        assert table.match == before
        table.until_turn_of(table.ann)


def test_a_late_table_is_ignored(table):
    early = table.ann.heard[-1]
    for _ in range(8):
        table.step()
    shown = table.ann.catch_up()
    table.ann.send("hear", text=early)
    assert (table.ann.catch_up(), table.ann.view["ending"]) == (shown, "")


@pytest.mark.parametrize(
    ("message", "refusal"),
    [
        ({"type": "move", "move": "3"}, "not your turn"),
        ({"type": "move", "at": 5}, "must be text"),
        ({"type": "remove", "name": "Ann"}, "not something that you can ask"),
        ({"type": "set", "locked": True}, "not something that you can ask"),
        ({"type": "undo"}, "unless everyone agrees"),
        ({"type": "sit", "seat": 3}, "seen East's cards"),
        ({"type": "sit", "seat": -1}, "from 0 to 3"),
        ({"type": "say", "phrase": "free text"}, "whole number"),
        ({"type": "hello", "token": "x" * 32, "name": "Again"}, "already"),
        ({"type": "say", "phrase": 0, "padding": "x" * 500}, "too long"),
    ],
)
def test_a_bad_message_is_refused_and_changes_nothing(table, message, refusal):
    table.until_turn_of(table.ann)
    before, at = table.host.ticket, table.game.position
    text = json.dumps({"spades": wire.PROTOCOL, "at": at, **message})
    table.host.send("hear", peer=table.bo.peer, text=text)
    assert refusal in table.bo.notices[-1]
    assert table.host.ticket == before


def test_an_illegal_move_is_refused_and_the_turn_comes_back(table):
    table.until_turn_of(table.ann)
    table.ann.send("move", move="14")
    assert "can't bid 14" in table.ann.notices[-1]
    assert "3" in table.ann.catch_up()["legal"]


def test_nobody_can_speak_as_the_host(table):
    assert "error" in table.host.send("hear", peer="@host", text=wire.write_message("leave"))
    assert not table.ann.view["ending"]


def test_floods_and_chatter_are_slowed(table):
    for _ in range(5):
        table.ann.ask("say", phrase=0)
    assert table.bo.phrases == ["Hello!"] * 3
    for _ in range(50):
        table.ann.ask("agree", agrees=False)
    assert "too fast" in table.ann.notices[-1]
    table.wait(5)
    table.ann.ask("say", phrase=1)
    assert table.bo.phrases[-1] == "Good luck!"


def test_a_guest_who_drops_gets_the_same_seat_and_nobody_else_can(table):
    table.until_turn_of(table.ann)
    cards = table.ann.state["cards"]
    table.drop(table.ann)
    table.wait(29)
    impostor = table.join("Ann", 0)
    assert impostor.notices == ["That seat is taken."]
    assert json.loads(impostor.heard[0])["match"] is None
    back = table.join(ticket=table.ann.ticket)
    assert (back.catch_up()["cards"], table.mover()) == (cards, back)


def test_after_a_wait_a_bot_stands_in_until_they_return(table):
    table.until_turn_of(table.ann)
    table.drop(table.ann)
    before = table.moves_made()
    table.wait(29)
    assert (table.moves_made(), table.bo.seats[0]["status"]) == (before, "away")
    table.wait(1)
    assert table.moves_made() > before
    assert table.bo.seats[0]["status"] == "stood-in"
    back = table.join(ticket=table.ann.ticket)
    table.until_turn_of(back)
    table.finish()
    assert read_record(back.saves[0]["record"]).headers["Stand-ins"] == "N"


def test_a_newer_connection_takes_over_from_one_that_has_not_yet_dropped(table):
    again = table.join(ticket=table.ann.ticket)
    assert "somewhere else" in table.ann.view["ending"]
    table.drop(table.ann)
    assert again.seats[0]["status"] == "here"


def test_a_host_who_reloads_resumes_the_table(table):
    for _ in range(20):
        table.step()
    before = table.match
    table.reload_host()
    assert table.match == before
    assert [seat["status"] for seat in table.ann.seats] == ["here", "here", "here", "free"]
    table.finish()
    assert table.ann.saves


def test_a_match_that_ends_while_someone_is_away_waits_for_them(table):
    table.drop(table.ann)
    table.wait(30)
    table.finish()
    finished = table.match
    table.deal()
    table.deal()
    table.reload_host()
    back = table.join(ticket=table.ann.ticket)
    assert read_record(back.saves[0]["record"]).match == finished
    assert back.catch_up()["hand"] == 1


def test_the_host_can_remove_a_guest_and_lock_the_table(table):
    table.host.ask("remove", name="Ann")
    assert "removed" in table.ann.view["ending"]
    assert "removed" in table.join(ticket=table.ann.ticket).view["ending"]
    onlooker = table.join("Di")
    table.host.ask("set", locked=True)
    assert "locked" in table.join("Cy").view["ending"]
    onlooker.ask("sit", seat=0)
    assert "locked" in onlooker.notices[0]
    table.drop(table.bo)
    assert table.join(ticket=table.bo.ticket).view["table"]["you"] == 1
    table.host.ask("set", locked=False)
    assert table.join("Cy", 0).view["table"]["is_asking"]


def test_a_table_closed_early_leaves_everyone_a_match_to_finish_with_bots(table):
    for _ in range(9):
        table.step()
    table.host.ask("leave")
    assert "closed" in table.ann.view["ending"]
    record = read_record(table.ann.saves[0]["record"])
    assert (record.match, "People" in record.headers) == (table.match, False)


def test_hints_and_undo_need_everyone(table):
    table.until_turn_of(table.ann)
    for page in table.ann, table.bo, table.host:
        assert "everyone agrees" in table.ann.send("hint")["error"]
        page.ask("agree", agrees=True)
    table.ann.send("hint")
    assert table.ann.events[-1]["hint"]["move"] in table.ann.state["legal"]
    before = table.match
    table.step()
    assert table.ann.catch_up()["can_undo"]
    table.ann.send("undo")
    assert (table.match, table.mover()) == (before, table.ann)
    assert table.bo.notices[-3:] == [
        "Ann would like you to allow hints and undo.",
        "Everyone has allowed hints and undo.",
        "Ann took back a move, and all that followed it.",
    ]
    table.finish()
    assert table.bo.saves[0]["summary"]["tags"][-2:] == ["undo", "hint"]


@pytest.mark.parametrize(("hosts", "advice"), [(3, "Reload this page"), (1, "Ask them to reload")])
def test_a_difference_in_versions_says_who_should_update(table, hosts, advice):
    hello = json.dumps({"spades": hosts, "type": "hello"})
    reply = table.host.send("hear", peer="stranger", text=hello)
    assert json.loads(reply["outgoing"][0]["text"])["spades"] == wire.PROTOCOL
    table.ann.send("hear", text=hello)
    assert advice in table.ann.view["ending"]


def test_a_free_seat_says_whom_it_partners():
    notes = [seat["note"] for seat in Network().join("Ann", 1).seats]
    assert notes == ["North · partners Hal", "East · you", "South · host", "West · your partner"]


def test_no_damaged_message_from_a_guest_upsets_the_host(table):
    table.until_turn_of(table.ann)
    table.ann.ask("say", phrase=1)
    table.step()

    @settings(max_examples=200)
    @given(damaged(list(table.ann.sent)))
    def check(text):
        table.now += 200
        assert "error" not in table.host.send("hear", peer=table.bo.peer, text=text)
        assert table.host.view["ending"] == ""

    check()
