import json

import pytest

from spades import SOUTH, Match, read_record
from spades.bots import LEVELS, Decision
from spades.page import Door
from tests.page.client import IDENTITY, Client, ask
from tests.positions import ONE_SUIT_EACH, play_randomly, position


def test_a_hand_stops_at_its_score_until_the_player_goes_on():
    client = Client()
    client.finish_hand()
    assert (client.state["phase"], client.state["hand"]) == ("scored", 1)
    assert client.state["legal"] == ["continue"]
    assert "error" in client.send("bot")
    assert client.send("move", move="continue")["events"][0]["kind"] == "deal"
    assert (client.state["phase"], client.state["hand"]) == ("bid", 2)


def test_no_event_names_a_card_that_the_player_has_not_seen():
    client = Client()
    while client.state["phase"] != "scored":
        reply = client.move() if client.state["legal"] else client.send("bot")
        held = read_record(reply["save"]["record"]).match.hand.held
        hidden = [card for seat in (0, 1, 3) for card in held[seat]]
        shown = json.dumps(reply["events"])
        if client.state["phase"] != "scored":
            assert [card for card in hidden if f'"{card}"' in shown or card.name in shown] == []


@pytest.mark.parametrize("interruption", ["move", "undo", "replay", "resign"])
def test_a_command_for_a_position_that_has_passed_is_refused(interruption):
    client = Client(position("3 2 4 3", "AD 3D"))
    old = client.state["at"]
    assert "error" not in client.send(interruption, move="3C", id="m2", date="2027-02-01")
    assert client.send("move", move="4C", at=old)["stale"]


def test_a_position_reached_again_by_undo_has_a_new_name():
    client = Client(position("3 2 4 3", "AD 3D"))
    first = client.state["at"]
    client.send("move", move="3C")
    client.send("undo")
    assert client.state["legal"]
    assert client.send("move", move="3C", at=first)["stale"]


def test_an_illegal_move_names_its_rule_and_changes_nothing():
    client = Client(position("3 2 4 3", "QH 7H"))
    assert "follow" in client.send("move", move="3C")["error"]
    assert "follow" in client.state["objections"]["3C"]
    assert "error" not in client.send("move", move="3H")


@pytest.mark.parametrize(
    ("request_text", "cause"),
    [
        ("{", "JSON object"),
        ("[]", "JSON object"),
        ('{"command": "dance"}', "not a command"),
        ('{"command": "deal-number", "deal": 7}', "'deal' must be text"),
        ('{"command": "deal-number", "deal": "-7"}', "not a deal number"),
        ('{"command": "deal-number", "daily": "tomorrow"}', "date is written"),
        ('{"command": "new", "deal": "7"}', "'id' must be text"),
        ('{"command": "statistics", "digests": [7]}', "Each of 'digests' must be text"),
        ('{"command": "work-ahead", "at": "x", "work": "nap"}', "must be one of bot, hint"),
        pytest.param("[" * 2750, "the limit is 32 levels", id="nested"),
        ('{"command": "bot", "at": "x"}', "moved on"),
    ],
)
def test_a_bad_request_gets_its_cause(request_text, cause):
    assert cause in json.loads(Door().handle(request_text))["error"]


def test_undo_returns_to_the_players_last_move_and_marks_the_match():
    client = Client()
    assert not client.to_my_turn()["can_undo"]
    client.move()
    before = client.to_my_turn()
    client.move()
    client.to_my_turn()
    client.send("undo")
    assert client.state | {"at": ""} == before | {"at": ""}
    assert client.tags == ["undo"]


def test_undo_can_skip_a_card_that_was_forced():
    cards = "N:AQ3.Q86.AK7.Q864 J87.J97.QT53.J97 K92.AK543.2.AK53 T654.T2.J9864.T2"
    match = position("3 2 4 3", "AD 3D 2D 4D", "KD", cards=cards)
    plain, skipping = Client(match), Client(match)
    plain.send("undo")
    skipping.send("undo", skip_forced=True)
    assert plain.state["legal"] == ["2D"]
    assert skipping.state["phase"] == "bid"


def test_resigning_loses_the_match_and_can_be_undone():
    client = Client(position("3 2 4 3", "AD 3D"))
    client.send("resign")
    assert (client.state["result"]["title"], client.state["legal"]) == ("You resigned", [])
    client.send("undo")
    assert (client.state["result"], len(client.state["trick"])) == (None, 2)


def test_a_replayed_hand_is_a_new_marked_match_from_that_hands_score():
    match = play_randomly(Match.new(5), 56 + 10)
    client = Client(match)
    client.send("replay", id="m2", date="2027-02-01", hand=2)
    replayed = read_record(client.save["record"]).match
    assert (replayed.hand.dealt, replayed.scores) == (match.hand.dealt, match.scores)
    assert (client.save["id"], client.tags) == ("m2", ["replay"])
    assert not replayed.board.moves


@pytest.mark.parametrize("scores", [(0, 0), (120, -30)])
def test_replaying_the_match_from_inside_a_replayed_hand_goes_back_to_its_beginning(scores):
    start = Match.new(5, scores=scores)
    client = Client(play_randomly(start, 56 + 10))
    client.send("replay", id="m2", date="2027-02-01", hand=2)
    client.send("open", save=client.save)
    client.send("replay", id="m3", date="2027-02-01")
    assert read_record(client.save["record"]).match == start


def test_cards_set_for_a_later_hand_outlast_a_replay_and_a_reload():
    cards = Match.new(9).hand.dealt
    client = Client(play_randomly(Match.new(5), 56).with_cards(cards))
    client.send("replay", id="m2", date="2027-02-01")
    client.send("open", save=client.save)
    client.finish_hand()
    assert read_record(client.save["record"]).match.hand.dealt == cards


def test_only_a_finished_match_asks_before_an_undo():
    client = Client(position("3 2 4 3", "AD 3D"))
    assert client.state["undo_question"] == ""
    client.send("resign")
    assert "result is taken out" in client.state["undo_question"]


def test_python_says_what_happens_next():
    def steps(*moves, **setup):
        state = Client(position(*moves, **setup)).state
        return [(step["action"], step["move"], step["consent"]) for step in state["next"]]

    assert steps("3") == [("advance", "", None)]
    assert steps("3 2") == []
    all_spades = ONE_SUIT_EACH.replace("N:", "S:")
    assert steps("1 1 13 1", "2D 2C", cards=all_spades) == [("move", "AS", "playOut")]
    one_diamond = "N:AQ3.Q86.AK7.Q864 J87.J97.QT53.J97 K92.AK543.2.AK53 T654.T2.J9864.T2"
    assert steps("3 2 4 3", "AD 3D", cards=one_diamond) == [("move", "2D", "autoPlay")]


def test_the_daily_deal_is_the_date():
    assert ask("new", **IDENTITY, daily="2027-01-31")["events"][0]["state"]["deal"] == "20270131"


def test_the_largest_deal_number_stays_exact():
    assert Client(deal=str(2**128 - 1)).state["deal"] == str(2**128 - 1)


def test_each_seat_is_played_by_the_level_chosen_for_it(monkeypatch, expert):
    monkeypatch.setitem(LEVELS, "standard", lambda view: Decision(1))
    expert.answer = lambda view: Decision(2)
    for fields, bids in (
        ({}, "1131"),
        ({"partner": "expert"}, "2131"),
        ({"opponents": "expert"}, "1232"),
    ):
        client = Client(**fields)
        while client.state["phase"] == "bid":
            client.move() if client.state["turn"] == SOUTH else client.send("bot")
        assert "".join(seat["bid"] for seat in client.state["seats"]) == bids


def test_a_name_stays_text_in_the_record():
    name = '"Hi"\nScore: 499 0 # <b>'
    record = read_record(Client(name=name).save["record"])
    assert (record.headers["South"], record.match.scores) == ('"Hi" Score: 499 0 #', (0, 0))
