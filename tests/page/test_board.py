"""The analysis board's commands."""

import json

import pytest

from spades import Match, Record, play_out, write_record
from spades.bots import standard
from spades.rules import PRESETS
from tests.analysis.test_analyse import NIL_ON_TOP
from tests.bots.deals import LONG
from tests.haste import in_haste
from tests.page.client import Client, ask
from tests.positions import play_randomly, position

BLANK = {"cards": [], "bids": "", "score": "", "bags": ""}


def comment_on(match, **headers):
    text = write_record(Record(match, headers))
    return ask("board/comment", position=text, is_settled=True)


@in_haste()
@pytest.mark.parametrize("preset", PRESETS)
def test_every_table_can_be_stepped_through_and_graded(preset):
    rules = PRESETS[preset]
    client = Client(play_out(Match.new(3, rules), [standard] * rules.seats, hands=1))
    shown = client.send("board/hand", hand=1)
    about = {"position": shown["board"]["position"], "readers": shown["readers"]}
    assert client.send("board/grade", **about, done=0)["decisions"] >= rules.tricks
    assert client.send("board/comment", **about, is_settled=True)["advice"]["chips"]
    assert client.send("board/holders", **about)["holders"]["rows"]
    end = client.send("board/go", **about, place=999)["board"]
    assert (end["is_at_end"], end["grid"][-1]["label"]) == (True, str(rules.tricks))


def test_the_only_move_and_the_blunder_are_named():
    duck, take = NIL_ON_TOP.legal_moves
    at = str(len(NIL_ON_TOP.hand.moves))
    good, bad = (
        comment_on(NIL_ON_TOP.play(card), At=at, **{"Face up": "yes"}) for card in (duck, take)
    )
    assert (good["verdict"]["title"], good["verdict"]["sign"]) == ("Only move: the three", "!")
    assert (bad["verdict"]["title"], bad["verdict"]["sign"]) == ("The ace was a blunder", "??")
    assert bad["advice"]["chips"].keys() == {"3H", "AH"}
    assert bad["advice"]["bars"][0]["figure"] == "100%"


def test_a_bots_bid_is_counted_by_its_cards_once_they_are_face_up():
    match = position("5", cards=LONG, dealer="E")
    assert (
        "Sure"
        in comment_on(match, At="0", **{"Face up": "yes", "Seen from": "N"})["advice"][
            "tags"
        ].values()
    )


def test_with_only_your_hand_on_show_nothing_else_is_sent():
    match = position("4 2 5 2")
    text = write_record(Record(match, {"Seen from": "S", "Face up": "no"}))
    board = ask("board/go", position=text)["board"]
    assert (board["legal"], [bool(seat["cards"]) for seat in board["seats"]]) == (
        [],
        [False, False, True, False],
    )
    assert ask("board/comment", position=text, is_settled=True)["advice"] is None
    assert '"had_it": true' not in json.dumps(ask("board/holders", position=text))


def test_play_goes_on_past_the_end_of_a_line_and_an_illegal_move_is_refused():
    text = write_record(position("4 2 5 2", "AD"))
    assert len(ask("board/go", position=text, on=True)["board"]["trick"]) == 2
    assert "must follow suit" in ask("board/go", position=text, move="JS")["error"]


def test_a_link_carries_no_names():
    client = Client(play_randomly(Match.new(1), 56), People="S E", East="Ann", South="Bo")
    board = client.send("board/hand", hand=1)["board"]
    assert [seat["name"] for seat in board["seats"]][1:3] == ["Ann", "Bo"]
    assert "Ann" not in board["position"]


def test_a_pasted_hand_record_or_position_is_set_up():
    first = ask("board/set-up", **BLANK, pasted="AK6.K85.Q974.AJ3")["board"]
    assert (first["turn"], "dealt at random" in first["note"]) == (2, True)
    assert ask("board/set-up", **BLANK, pasted=first["position"])["board"] == first
    assert "write a hand as" in ask("board/set-up", **BLANK, pasted="my hand")["error"]


def test_accuracy_leaves_out_moves_that_were_no_choice():
    kinds = ["sound"] * 3 + ["blunder", "forced"]
    given = ask("board/accuracy", position=write_record(position("4 2")), kinds=kinds)
    assert (given["share"], given["summary"]) == (
        75,
        "3 sound choices, 1 blunder and 1 with no real choice",
    )


@in_haste()
def test_the_swing_ends_on_the_hands_margin():
    match = play_out(Match.new(1), [standard] * 4, hands=1)
    points = ask("board/swing", position=write_record(match))["points"]
    us, them = (side.points - 10 * side.new_bags for side in match.history[0].sides)
    assert (len(points), points[-1]["margin"]) == (14, us - them)
