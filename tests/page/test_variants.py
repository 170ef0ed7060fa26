"""Other tables, as the page meets them."""

import json

import pytest
from hypothesis import given

from spades import Match, Rules, read_record
from spades.rules import PRESETS
from tests.page.client import (
    IDENTITY,
    Client,
    ask,
    earlier,
    save_of,
    statistics_of,
    summary_of,
    unasked,
)
from tests.positions import play_randomly, position, variant_matches

BEHIND = {"rules": "blind-nil", "headers": "Score: 0 100", "dealer": "E"}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hand_is_played_saved_and_resumed_at_every_preset(preset):
    client = Client(rules=preset)
    client.move()
    assert ask("open", save=client.save)["events"][0]["state"] == client.state
    client.finish_hand()
    reply = ask("open", save=client.save)
    assert (reply["table"]["rules"], len(reply["sheet"]["rows"])) == (preset, 1)
    assert reply["sheet"]["rows"][0]["sides"][0]["name"] in ("Us", "You")


@given(variant_matches())
def test_no_reply_names_a_card_that_the_player_has_not_seen(match):
    client, south = Client(match), match.rules.south
    reply = client.send("bot")
    if "error" in reply:
        reply = client.send("open", save=client.save)
    after = read_record(client.save["record"]).match
    if after.hand.number == match.hand.number and not after.is_over:
        view = after.view(south)
        seen = {*view.hand, *view.discarded, *view.passed, *view.received, view.offer}
        seen |= {card for _, card in view.board.plays}
        for event in reply["events"]:
            if count := event["state"]["count"]:
                del count["suits"][0]["cards"]  # The trumps still out, with the jokers by name.
        text = json.dumps(reply["events"])
        assert [c for c in match.rules.deck if c not in seen and c.name in text] == []


def test_a_blind_bid_is_offered_with_the_cards_face_down():
    state = Client(position(**BEHIND)).state
    assert (state["cards"], state["face_down"], state["legal"]) == ([], 13, ["look", "blind"])


def test_looking_cannot_be_undone():
    client = Client(position(**BEHIND))
    client.send("move", move="look")
    assert not client.state["can_undo"]
    client.send("move", move="3")
    client.send("undo")
    assert (client.state["phase"], len(client.state["cards"])) == ("bid", 13)


def test_a_blind_nil_taken_back_or_replayed_cannot_be_bid_again():
    for command in ("undo", "replay"):
        client = Client(position(**BEHIND))
        client.send("move", move="blind")
        client.send(command, **IDENTITY | {"id": "m2"})
        assert client.state["phase"] == "bid"


def test_undoing_into_the_hand_before_does_not_bring_the_chance_back():
    client = Client(rules="classic blind-nil=always")
    client.finish_hand()
    client.send("move", move="continue")
    assert client.move()["events"][0]["state"]["phase"] == "bid"
    client.send("undo")
    assert client.state["hand"] == 1
    client.finish_hand()
    client.send("move", move="continue")
    assert client.to_my_turn()["phase"] == "bid"


def test_a_forced_bid_is_entered_for_the_player_and_is_no_move_to_undo():
    client = Client(position(rules="mirror", dealer="E"))
    assert unasked(client.state)["move"] == "3"
    assert client.send("move", move="3")["events"][0]["news"] == "You bid 3."
    assert not client.state["can_undo"]


def test_the_form_warns_of_a_match_that_may_never_end():
    assert ask("form", rules="classic")["warning"] == ""
    assert "may never end" in ask("form", rules="classic minimum-bid=13")["warning"]


def test_statistics_are_kept_apart_by_table():
    matches = [play_randomly(Match.new(1, Rules.parse(name)), 60) for name in ("three", "jokers")]
    saves = list(map(save_of, matches))
    latest, jokers = (statistics_of(*saves, rules=name) for name in ("classic", "jokers"))
    assert [(table["label"], table["shown"]) for table in latest["tables"]] == [
        ("Three players", True),
        ("Jokers", False),
    ]
    assert "chance predicts 4.33" in latest["fairness"][1]["note"]
    assert "chance predicts 4.00" in jokers["fairness"][1]["note"]
    assert "Your Nils made" not in str(jokers["figures"])
    assert [summary_of(save)["tags"] for save in saves] == [["Three players"], ["Jokers"]]


def test_a_classic_link_does_not_resume_another_tables_match_on_that_deal():
    stored = earlier(Client(rules="whiz").save)
    assert ask("unfinished", earlier=stored, deal="2026")["id"] is None
    assert ask("unfinished", earlier=stored, deal="2026", rules="whiz")["id"] == "m1"
