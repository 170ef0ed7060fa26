import json

import pytest
from hypothesis import given

from spades import Match, Rules, read_record
from spades.limits import LARGEST_BACKUP, LONGEST_RECORD
from spades.page import Door
from tests.page.client import Client, ask, ask_once, described, earlier, imported, save_of
from tests.positions import matches, play_randomly, position, record_text

ENDLESS = Rules.parse("classic target=100000")

# As a release stored it. This must open, unchanged, in every later one.
VERSION_1_SAVE = {
    "version": 1,
    "id": "k3x9",
    "record": "Spades 1\nRules: classic\nDeal: 2026\nMatch: k3x9\nDate: 2026-12-25\n"
    "North: expert bot 1\nEast: standard bot 1\nSouth: Player\nWest: standard bot 1\nUndos: 1\n"
    "\nHand 1\nBids: 2 nil\n",
    "paused": False,
}


def test_a_version_1_save_opens_whole():
    reply = ask("open", save=VERSION_1_SAVE)
    seats = reply["events"][0]["state"]["seats"]
    assert [(seat["level"], seat["bid"]) for seat in seats] == [
        ("expert", None),
        ("standard", "2"),
        (None, "Nil"),
        ("standard", None),
    ]
    assert reply["save"]["summary"]["tags"] == ["expert partner", "undo"]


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
    assert cause in described(save)[0]["problem"]
    backup = ask("backup", saves=[save], settings={})["files"][0]
    assert imported(backup.encode())["saves"] == [save]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_or_a_record_is_read_however_an_editor_saved_it(encoding):
    backup = ask("backup", saves=[VERSION_1_SAVE], settings={"speed": "fast"})["files"][0]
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


def test_a_backup_leaves_out_a_deal_that_was_never_played():
    backup = ask("backup", saves=[Client().save, VERSION_1_SAVE], settings={})["files"][0]
    assert imported(backup.encode())["saves"] == [VERSION_1_SAVE]


def test_a_link_resumes_only_an_unfinished_classic_match_on_its_deal():
    begun = play_randomly(Match.new(7), 9)
    others = [
        save_of(begun.resign(0)),
        save_of(begun, North="expert bot 1"),
        save_of(Match.new(7, scores=(100, 0))),
        save_of(Match.new(8)),
        "junk",
    ]
    assert ask("unfinished", deal="7", earlier=earlier(*others)) == {"id": None}
    stored = earlier(*others, save_of(begun, "begun"))
    assert ask("unfinished", deal="007", earlier=stored) == {"id": "begun"}


def test_a_name_is_only_a_name():
    client = Client(rules="solo", name="Card Expert")
    client.move()
    assert client.tags == ["Solo"]
    assert ask("unfinished", deal="2026", rules="solo", earlier=earlier(client.save))["id"] == "m1"


def test_brackets_nested_past_the_limit_are_refused_in_words():
    for content in b"[" * 2750, b'{"saves": ' + b"[" * 2750:
        assert "the limit is 32 levels" in imported(content)["error"]
    assert "neither" in imported(json.dumps(["[" * 2750]).encode())["error"]


def test_a_file_past_the_limit_is_refused_before_it_is_sent():
    assert "too long" in ask("upload", base64="", start=0, size=LARGEST_BACKUP + 1)["error"]


def test_a_long_record_is_opened_in_short_calls_that_tell_their_progress():
    door, save = Door(), save_of(play_randomly(Match.new(1, ENDLESS), 56 * 100))
    shares = []
    while "more" in (reply := ask_once("open", door, save=save)):
        shares.append(reply["share"])
    assert len(shares) >= 3
    assert shares == sorted(set(shares))
    assert reply["events"][0]["state"]["hand"] == 101


def test_a_long_sheet_comes_in_parts(monkeypatch):
    monkeypatch.setattr("spades.page.presenters.sheet._ROWS_AT_A_TIME", 2)
    client = Client()
    opened = client.send("open", save=save_of(play_randomly(Match.new(1, ENDLESS), 56 * 5)))
    assert [row["number"] for row in opened["sheet"]["rows"]] == [4, 5]
    assert [row["number"] for row in client.send("earlier-rows", before=3)["rows"]] == [2, 3]


def test_a_move_that_would_make_the_record_unreadable_is_refused_and_nothing_is_lost():
    headers = {"Match": "m1", "Imported": "yes"}
    room = LONGEST_RECORD - len(save_of(position("3 2"), **headers, Note="x")["record"])
    client = Client(position("3 2"), **headers, Note="x" * room)
    before = client.save
    assert "too long" in client.send("move", move="3")["error"]
    assert imported(before["record"].encode())["saves"][0]["record"] == before["record"]
    assert client.send("open", save=before)["save"] == before


def test_a_huge_name_is_cut_before_it_is_stored():
    client = Client(name="x" * LONGEST_RECORD)
    client.move()
    assert read_record(client.save["record"]).headers["South"] == "x" * 20


def test_a_record_that_a_release_stored_past_the_limit_still_opens():
    save = save_of(position("3 2"), Note="x" * LONGEST_RECORD)
    assert "3" in ask("open", save=save)["events"][0]["state"]["legal"]


def test_too_much_for_one_backup_goes_into_several_that_can_each_be_imported(monkeypatch):
    monkeypatch.setattr("spades.history.backup.LARGEST_BACKUP", 1000)
    saves = [VERSION_1_SAVE | {"id": str(number)} for number in range(5)]
    files = ask("backup", saves=saves, settings={})["files"]
    assert len(files) > 1
    assert [save for file in files for save in imported(file.encode())["saves"]] == saves
