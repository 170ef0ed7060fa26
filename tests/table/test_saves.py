from base64 import b64encode

import pytest
from hypothesis import given

from spades import Match, read_record
from tests.positions import matches, play_randomly, position, record_text
from tests.table.client import Client, ask, digests_of, save_of

# As a release stored it. This must open, unchanged, in every later one.
VERSION_1_SAVE = {
    "version": 1,
    "id": "k3x9",
    "record": "Spades 1\nRules: classic\nDeal: 2026\nMatch: k3x9\nDate: 2026-12-25\n"
    "North: expert bot 1\nEast: standard bot 1\nSouth: Player\nWest: standard bot 1\nUndos: 1\n"
    "\nHand 1\nBids: 2 nil\n",
    "paused": False,
}


def imported(content):
    return ask("read", base64=b64encode(content).decode())


def test_a_version_1_save_opens_whole():
    reply = ask("open", save=VERSION_1_SAVE)
    seats = reply["events"][0]["state"]["seats"]
    assert [(seat["level"], seat["bid"]) for seat in seats] == [
        ("expert", None),
        ("standard", "2"),
        (None, "Nil"),
        ("standard", None),
    ]
    assert reply["save"]["summary"]["marks"] == ["undo"]


@given(matches())
def test_a_save_opens_at_the_same_card(match):
    client = Client(match)
    assert ask("open", save=client.save)["events"][0]["state"] == client.state
    assert read_record(client.save["record"]).match == match


def test_a_save_between_hands_opens_on_the_score():
    client = Client()
    client.finish_hand()
    assert ask("open", save=client.save)["events"][0]["state"]["phase"] == "scored"


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        (VERSION_1_SAVE | {"version": 2}, "newer version"),
        (VERSION_1_SAVE | {"record": "Spades 1\nRules: classic\nDeal: x"}, "Line 3"),
        ("junk", "an object"),
    ],
)
def test_an_unreadable_save_is_explained_listed_and_backed_up(save, cause):
    assert cause in ask("open", save=save)["error"]
    (row,) = ask("history", entries=[{"key": "k", "save": save}])["rows"]
    assert row["problem"]
    backup = ask("backup", saves=[save], settings={})["text"]
    assert imported(backup.encode())["saves"] == [save]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_or_a_record_is_read_however_an_editor_saved_it(encoding):
    backup = ask("backup", saves=[VERSION_1_SAVE], settings={"speed": "fast"})["text"]
    found = imported(backup.encode(encoding))
    assert found == {"saves": [VERSION_1_SAVE], "settings": {"speed": "fast"}}
    (save,) = imported(record_text("3 2").encode(encoding))["saves"]
    assert read_record(save["record"]).match == position("3 2")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b'{"format": "spades-b', "cut short"), (b"[1]", "neither"), (b"Dear diary", "Spades 1")],
)
def test_a_file_that_is_neither_says_so(content, cause):
    assert cause in imported(content)["error"]


def test_merging_keeps_the_longer_of_one_line_of_play_and_both_of_two():
    def merged(incoming, stored):
        return ask("merge", incoming=save_of(incoming), stored=save_of(stored))["save"]

    start = position("3 2")
    assert merged(start, start.play(1)) is None
    assert merged(start.play(1), start)["id"] == "m1"
    assert merged(start.play(1), start.play(2))["id"] != "m1"
    assert merged(start.play(1), start.play(10))["id"] != "m1"
    assert merged(start.play(10), start.play(1))["id"] != "m1"
    assert merged(start.resign(0), start)["id"] == "m1"
    assert merged(start.play(1), start.resign(0))["id"] != "m1"


def test_a_backup_leaves_out_a_deal_that_was_never_played():
    backup = ask("backup", saves=[save_of(Match.new(1)), VERSION_1_SAVE], settings={})["text"]
    assert imported(backup.encode())["saves"] == [VERSION_1_SAVE]


def test_merging_never_overwrites_an_unreadable_save():
    assert ask("merge", incoming=save_of(Match.new(1)), stored="junk")["save"]["id"] != "m1"


def test_a_link_resumes_only_an_unfinished_classic_match_on_its_deal():
    begun = play_randomly(Match.new(7), 9)
    others = [
        save_of(begun.resign(0)),
        save_of(begun, North="expert bot 1"),
        save_of(Match.new(7, scores=(100, 0))),
        save_of(Match.new(8)),
        "junk",
    ]
    assert ask("unfinished", deal="7", digests=digests_of(*others)) == {"index": None}
    assert ask("unfinished", deal="007", digests=digests_of(*others, save_of(begun))) == {
        "index": 5
    }
