from dataclasses import replace

import pytest

from spades import CLASSIC, Match
from spades.history.chance import ACES, SPADES
from tests.page.client import (
    IDENTITY,
    Client,
    ask,
    earlier,
    figures_of,
    save_of,
    statistics_of,
    summary_of,
)
from tests.positions import ONE_SUIT_EACH, play_randomly, position

AGAIN = IDENTITY | {"id": "m2"}
WON = play_randomly(position("11 1 nil 1", cards=ONE_SUIT_EACH, headers="Score: 400 0"), 52)
RESIGNED = replace(play_randomly(position("7 1 7 1", cards=ONE_SUIT_EACH), 52), deal=2).resign(0)


def test_rows_give_the_result_and_the_marks_and_leave_out_a_match_never_played():
    rows = map(summary_of, (save_of(WON, Hints="2"), save_of(RESIGNED), save_of(Match.new(1))))
    assert [(row["title"], row["score"], row["tags"]) for row in rows if row["played"]] == [
        ("Won", "612 to −20", ["hint"]),
        ("Resigned", "−140 to −20", []),
    ]


def test_statistics_count_wins_contracts_nils_and_bags():
    saves = save_of(WON), save_of(RESIGNED)
    assert figures_of(*saves) == {
        "Matches won": "1 of 2",
        "Contracts made": "1 of 2",
        "Your Nils made": "1 of 1",
        "Bags per hand": "2 in 2 hands",
    }
    bids = statistics_of(*saves)["charts"][1]["bars"]
    assert [(bar["label"], bar["value"]) for bar in bids] == [("Nil", 0), ("7", 0)]


def test_matches_with_help_can_be_left_out():
    helped = save_of(WON, Undos="1")
    assert figures_of(helped, save_of(RESIGNED), with_help=False)["Matches won"] == "0 of 1"
    assert "switches" in statistics_of(helped, with_help=False)["note"]


@pytest.mark.parametrize(
    "again", [{"command": "replay", "hand": 1}, {"command": "retry", "hand": 1, "step": 2}]
)
def test_cards_played_again_are_marked_and_left_out_unless_asked_for(again):
    first, client = save_of(WON), Client(WON)
    client.send(**again, **AGAIN)
    client.to_my_turn()
    client.send("move", move="nil")
    client.finish_hand()
    assert (client.tags, client.state["result"]["won"]) == (["replay"], True)
    assert figures_of(client.save, first) == figures_of(first)
    assert figures_of(client.save, first, with_known=True)["Matches won"] == "2 of 2"


@pytest.mark.parametrize("again", [{"daily": "2027-01-31"}, {"deal": "20270131", "rules": "whiz"}])
def test_a_deal_played_a_second_time_is_marked(again):
    first = Client(daily="2027-01-31")
    assert "replay" not in Client(**again, **AGAIN, earlier=earlier(first.save)).tags
    first.move()
    assert "replay" in Client(**again, **AGAIN, earlier=earlier(first.save)).tags


def test_the_same_number_at_a_table_with_other_cards_is_no_replay():
    first = Client()
    first.move()
    assert Client(rules="three", earlier=earlier(first.save)).tags == ["Three players"]


def test_what_two_copies_of_a_match_share_is_counted_once():
    shared = play_randomly(Match.new(3), 56)
    ours, theirs = (save_of(play_randomly(shared, 56 * n, seed=n)) for n in (1, 2))
    copy = ask("merge", incoming=theirs, stored=ours)["save"]
    for saves in (ours, copy), (copy, ours):
        assert figures_of(*saves)["Bags per hand"].endswith("in 3 hands")


def test_resigning_before_any_score_counts_as_the_player_was_told():
    client = Client()
    assert "count as a loss" in client.state["resign_question"]
    client.send("resign")
    first = client.save
    assert figures_of(first)["Matches won"] == "0 of 1"
    client.send("replay", **AGAIN)
    assert "loss" not in client.state["resign_question"]
    client.send("resign")
    assert figures_of(client.save, first)["Matches won"] == "0 of 1"


def test_luck_counts_each_shuffle_once_and_no_hand_that_was_set_up():
    played = save_of(play_randomly(Match.new(3), 56))
    aces, _ = statistics_of(played, played, save_of(WON))["fairness"]
    assert sum(bar["value"] for bar in aces["bars"]) == 1
    assert sum(bar["mark"] for bar in aces["bars"]) == pytest.approx(1)


def test_chance_is_hypergeometric():
    assert ACES.chances(CLASSIC) == pytest.approx(
        [0.3038, 0.4388, 0.2135, 0.0412, 0.0026], abs=1e-4
    )
    assert SPADES.chances(CLASSIC)[3] == pytest.approx(0.2863, abs=1e-4)


def test_a_summary_that_no_longer_fits_its_record_is_thrown_away():
    stale = Client(WON).save | {"record": save_of(RESIGNED)["record"]}
    assert summary_of(stale)["title"] == "Resigned"
