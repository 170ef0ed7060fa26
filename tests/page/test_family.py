"""The family game and its house rules, as the page meets them."""

import json
import re

import pytest

from spades import Match, Rules, play_out, read_record
from spades.bots import standard
from spades.rules import PRESETS
from tests.page.client import IDENTITY, Client, ask, save_of, statistics_of, unasked
from tests.positions import position

FAMILY = PRESETS["family"]


def behind(dealer=3):
    """North is the first to speak for the side that may go blind."""
    return Match.new(3, FAMILY, scores=(0, 120), hand_number=2, dealer=dealer)


def moves_of(client):
    return list(map(str, read_record(client.save["record"]).match.hand.moves))


@pytest.mark.parametrize("dealer", range(4))
def test_the_person_decides_on_a_blind_contract_wherever_the_deal_lies(dealer):
    client = Client(behind(dealer))
    assert (client.state["legal"], client.state["face_down"]) == (["look", "blind"], 13)
    (event,) = client.send("move", move="blind")["events"]
    assert (event["say"], len(client.state["cards"])) == ("You bid Blind 6.", 13)
    assert client.state["sides"][0]["slots"] == ["owed"] * 6
    assert [move["say"] for move in client.send("bots")["moves"]] == []


def test_the_opponents_decide_for_themselves_and_are_heard_talking():
    client = Client(Match.new(3, FAMILY, scores=(120, 0), hand_number=2, dealer=0))
    said = [client.take(unasked(client.state))["events"][0]["say"] for _ in range(3)]
    assert said[0] == "They look first."
    assert re.fullmatch(
        r"East says \d (books?|and a possible|books and 2 possibles)\. West bids \d+\.",
        " ".join(said[1:]),
    )
    assert all(client.state["seats"][seat]["says"] for seat in (1, 3))


@pytest.mark.parametrize("second", ["blind", "look"])
def test_two_people_on_one_side_must_both_agree(second):
    client = Client(behind(), People="N S", North="Ann", South="Bo")
    client.send("hand-over")
    asked_ann = client.state["at"]
    client.send("move", move="blind")
    assert (moves_of(client), client.state["awaited"]) == ([], "Bo")
    assert client.send("move", move="blind", at=asked_ann)["stale"]
    client.send("hand-over")
    assert (client.state["cards"], client.state["prompt"]) == ([], "Ann will go blind if you will.")
    client.send("move", move=second)
    assert (moves_of(client), client.state["cards"]) == ([second], [])


def test_cards_once_seen_cannot_be_bid_blind_again():
    client = Client(behind())
    client.send("move", move="blind")
    client.send("undo")
    assert moves_of(client) == ["look"]


def test_the_pad_offers_possibles_and_names_board_and_wheels():
    speaker = Client(Match.new(3, FAMILY, hand_number=2, dealer=1)).state
    assert {bid["group"] for bid in speaker["bids"]} == {
        "No possible",
        "A possible",
        "Two possibles",
    }
    closer = Client(Match.new(3, FAMILY, hand_number=2, dealer=3).play("3+1")).state
    assert closer["prompt"].startswith("Partner has 3 and a possible.")
    assert {bid["name"]: bid["note"] for bid in closer["bids"] if bid["note"]} == {
        "4": "board",
        "10": "wheels",
    }


@pytest.mark.usefixtures("quick_coach")
def test_nothing_that_the_table_says_calls_a_book_a_trick_or_a_cut_a_trump():
    client, replies = Client(behind()), []
    while client.state["phase"] != "scored":
        if step := unasked(client.state):
            replies.append(client.take(step))
        else:
            replies += [client.send("hint"), client.move()]
    replies += [client.send("bots"), client.send("board/hand", hand=2)["board"]["grid"][1:]]
    replies += [client.send("review", hand=2), client.send("open", save=client.save)]

    def texts(value):
        if isinstance(value, dict):
            value = [v for key, v in value.items() if key not in ("save", "kind", "id")]
        return (
            [value]
            if isinstance(value, str)
            else [t for v in value for t in texts(v)]
            if isinstance(value, list)
            else []
        )

    said = " ".join(set(texts(replies))).replace("books (tricks)", "")
    assert "cuts with the" in said
    assert re.findall(r"(?i).{0,30}\b(?:tricks?|trumped|(?:to|can|I) trump)\b", said) == []


def test_the_table_says_whose_the_misdeal_was_until_the_player_has_moved():
    client = Client(Match.new(162, FAMILY, hand_number=2))
    assert client.to_my_turn()["note"].startswith("Misdeal: you had no spades.")
    client.move()
    assert client.state["note"] == ""


def test_the_table_says_that_the_first_hand_bids_itself():
    assert "bids itself" in Client(rules="family").to_my_turn()["note"]


def test_received_cards_stay_marked_until_the_player_has_played():
    client = Client(position("4 3 nil 3", rules="classic nil-pass=3"))
    assert client.state["prompt"] == "Pass three cards to partner."
    for _ in range(3):
        client.move()
    assert len(client.to_my_turn()["trick"]) == 2
    assert sum(card["fresh"] for card in client.state["cards"]) == 3
    client.move()
    assert not any(card["fresh"] for card in client.state["cards"])


def test_the_sheet_calls_a_blind_nil_by_its_name():
    start = position("blind nil 4 3", rules="classic blind-nil=always")
    reply = ask("open", save=save_of(play_out(start, [standard] * 4, hands=1)))
    (row,) = reply["sheet"]["rows"]
    cells = {item["label"]: list(map(bool, item["cells"])) for item in row["items"]}
    assert (cells["Blind Nil"], cells["Nil"]) == ([True, False], [False, True])


def test_sets_are_shown_end_the_match_and_survive_a_replay():
    rules = Rules.parse("classic set-limit=2")
    client = Client(Match.new(3, rules, sets=(1, 0), hand_number=4, dealer=1))
    assert [side["sets"] for side in client.state["sides"]] == ["1/2 sets", "0/2 sets"]
    client.send("move", move="13")
    client.finish_hand()
    assert client.state["result"]["title"] == "They win on sets"
    client.send("replay", **IDENTITY | {"id": "m2"})
    assert client.state["sides"][0]["sets"] == "1/2 sets"


def test_statistics_follow_the_sides_contract_and_allow_for_misdeals():
    match = play_out(Match.new(3, FAMILY), [standard] * 4, hands=3)
    found = statistics_of(save_of(match))
    (chart,) = (each for each in found["charts"] if "Contract" in each["title"])
    contracts = {str(scored.sides[0].contract) for scored in match.history[1:]}
    assert {bar["label"] for bar in chart["bars"]} == contracts
    assert found["fairness"][1]["bars"][0]["mark"] == 0
    assert "Nil" not in json.dumps(found["figures"])


def test_the_board_takes_a_sides_blind_choice_for_the_sides_and_not_one_seats():
    client = Client(behind())
    client.finish_hand()
    assert client.send("board/hand", hand=2, step=0)["board"]["say"] == "You look first."
