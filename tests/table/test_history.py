import pytest

from spades import CLASSIC, Match
from spades.table.chance import ACES, SPADES
from tests.positions import ONE_SUIT_EACH, play_randomly, position
from tests.table.client import Client, ask, digests_of, save_of


def history(*saves, **fields):
    entries = [{"key": str(key), "save": save} for key, save in enumerate(saves)]
    digests = digests_of(*saves)
    return ask("history", entries=entries) | ask("statistics", digests=digests, **fields)


def figures(reply):
    return {figure["label"]: figure["note"] for figure in reply["statistics"]["figures"]}


WON = play_randomly(position("11 1 nil 1", cards=ONE_SUIT_EACH, headers="Score: 400 0"), 52)
RESIGNED = play_randomly(position("7 1 7 1", cards=ONE_SUIT_EACH), 52).resign(0)


def test_rows_give_the_result_and_the_marks_and_leave_out_a_match_never_played():
    rows = history(save_of(WON, Hints="2"), save_of(RESIGNED), save_of(Match.new(1)))["rows"]
    assert [(row["title"], row["score"], row["tags"]) for row in rows] == [
        ("Won", "612 to −20", ["hint"]),
        ("Resigned", "−140 to −20", []),
    ]


def test_statistics_count_wins_contracts_nils_and_bags():
    reply = history(save_of(WON), save_of(RESIGNED))
    assert figures(reply) == {
        "Matches won": "1 of 2",
        "Contracts made": "1 of 2",
        "Your Nils made": "1 of 1",
        "Bags per hand": "2 in 2 hands",
    }
    bids = reply["statistics"]["charts"][1]["bars"]
    assert [(bar["label"], bar["value"]) for bar in bids] == [("Nil", 0), ("7", 0)]


def test_marked_matches_can_be_left_out():
    reply = history(save_of(WON, Undos="1"), save_of(RESIGNED), unmarked_only=True)
    assert figures(reply)["Matches won"] == "0 of 1"


def test_luck_counts_each_shuffle_once_and_no_hand_that_was_set_up():
    played = save_of(play_randomly(Match.new(3), 56))
    aces, _ = history(played, played, save_of(WON))["statistics"]["fairness"]
    assert sum(bar["value"] for bar in aces["bars"]) == 1
    assert sum(bar["mark"] for bar in aces["bars"]) == pytest.approx(1)


def test_chance_is_hypergeometric():
    assert ACES.chances(CLASSIC) == pytest.approx(
        [0.3038, 0.4388, 0.2135, 0.0412, 0.0026], abs=1e-4
    )
    assert SPADES.chances(CLASSIC)[3] == pytest.approx(0.2863, abs=1e-4)


def test_a_summary_that_no_longer_fits_its_record_is_thrown_away():
    stale = Client(WON).save | {"record": save_of(RESIGNED)["record"]}
    assert history(stale)["rows"][0]["title"] == "Resigned"
