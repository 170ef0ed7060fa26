"""The rating, the player's own puzzles, and the log that holds them."""

import json
from base64 import b64encode
from datetime import date, timedelta

import pytest

from spades import Rules, play_out
from spades.bots import standard
from spades.learn.log import Log
from spades.learn.rating import ANCHORS, Reckoning, is_rated_table, on_the_scale, rating_of
from spades.page import Door
from tests.bots.deals import LONG
from tests.haste import in_haste
from tests.learn.pupil import TODAY, Pupil
from tests.page.client import Client, ask, save_of
from tests.positions import position

ONE_HAND = "classic hand-limit=1"


@pytest.fixture(scope="module")
def hopeless_nil():
    """A match of one hand, and the log's entry for it."""
    match = play_out(
        position("3 3 3 nil", cards=LONG, dealer="S", rules=ONE_HAND), [standard] * 4, hands=1
    )
    pupil = Pupil()
    with in_haste():
        pupil.send("report", save=save_of(match), hand=1)
    return match, json.loads(json.dumps(pupil.log[0]))


def test_the_scale_passes_through_every_level():
    assert [on_the_scale(at.share_lost) for at in ANCHORS.values()] == [
        at.rating for at in ANCHORS.values()
    ]
    assert on_the_scale(0) > on_the_scale(0.2) > on_the_scale(1) > 0


def test_a_rating_needs_a_few_hands_and_grows_surer_with_more():
    two = [Reckoning(5, 80), Reckoning(20, 80)]
    few, many = rating_of(two * 3), rating_of(two * 40)
    assert (rating_of(two * 2), few.value) == (None, many.value)
    assert few.low < many.low < many.value < many.high < few.high


def test_harder_hands_do_not_lower_the_rating():
    easy, hard = ([Reckoning(stake / 8, stake)] * 20 for stake in (40, 160))
    assert rating_of(easy).value == rating_of(hard).value


def test_only_classic_is_rated_however_long_the_match():
    tables = "classic target=150", "jokers", "solo"
    assert [is_rated_table(Rules.parse(rules)) for rules in tables] == [True, False, False]


@in_haste()
def test_a_hand_with_a_hint_or_an_undo_is_left_out_and_the_next_is_not():
    client, pupil = Client(), Pupil()
    for command in "hint", "undo", None:
        client.move()
        client.to_my_turn()
        if command:
            client.send(command)
        client.finish_hand()
        client.send("move", move="continue")
    for hand in 1, 2, 3:
        pupil.send("report", save=client.save, hand=hand)
    assert [entry["is_rated"] for entry in pupil.log] == [False, False, True]
    assert pupil.send("report", save=client.save, hand=4) == {"entries": []}


@in_haste()
@pytest.mark.parametrize("marks", [{"Replay": "m0"}, {"Hints": "1"}])
def test_known_cards_and_help_of_unknown_date_are_left_out(hopeless_nil, marks):
    pupil = Pupil()
    pupil.send("report", save=save_of(hopeless_nil[0], **marks), hand=1)
    assert not pupil.log[0]["is_rated"]


def test_a_mistake_is_named_in_progress_and_at_the_end_of_the_match(hopeless_nil):
    match, entry = hopeless_nil
    pupil = Pupil(Client(match).door)
    pupil.log = [entry]
    worst = pupil.send("progress")["mistakes"][0]
    assert (worst["theme"], worst["lesson"]) == ("last-hand", "last-hand")
    recap = pupil.send("recap")
    assert recap["turnings"][-1]["label"] == "Nil"
    skill, cards = (int(recap["luck"][part].replace("−", "-")) for part in ("skill", "cards"))
    assert (skill + cards, skill < -50) == (match.scores[0] - match.scores[1], True)


def test_a_clear_mistake_comes_back_after_longer_and_longer_until_it_is_learnt(hopeless_nil):
    pupil, asked = Pupil(), []
    pupil.log = [{**hopeless_nil[1], "puzzles": hopeless_nil[1]["puzzles"][:1]}]
    for days in range(45):
        pupil.today = str(date.fromisoformat(TODAY) + timedelta(days))
        if pupil.send("progress")["due"]:
            asked.append(days)
            pupil.send("puzzle")
            assert pupil.teaching["title"] == "Put it right"
            pupil.answer("nil" if days == 4 else next(iter(pupil.log[0]["puzzles"][0]["losses"])))
    assert asked == [1, 4, 5, 8, 15, 36]


def test_the_address_of_an_own_mistake_leads_back_to_it_for_its_owner_alone(hopeless_nil):
    pupil, reloaded = Pupil(), Pupil()
    pupil.log, pupil.today = [hopeless_nil[1]], "2027-02-01"
    pupil.send("puzzle", theme="mine")
    assert (pupil.teaching["title"], pupil.teaching["is_shipped_puzzle"]) == ("Put it right", False)
    assert "no puzzle" in reloaded.send("puzzle", **pupil.teaching["address"])["error"]
    reloaded.log = pupil.log
    reloaded.send("puzzle", **pupil.teaching["address"])
    assert reloaded.teaching == pupil.teaching


def test_only_the_latest_mistakes_wait_for_a_first_try(hopeless_nil):
    entry, pupil = hopeless_nil[1], Pupil()
    puzzles = [{**entry["puzzles"][0], "id": f"own-{number}"} for number in range(50)]
    pupil.log, pupil.today = [{**entry, "puzzles": puzzles}], "2027-02-01"
    assert pupil.send("progress")["due"] == 20


def test_an_entry_that_cannot_be_read_is_passed_over(hopeless_nil):
    entry = hopeless_nil[1]
    odd = [None, "text", {**entry, "version": 2}, {**entry, "loss": "much"}, {**entry, "day": ""}]
    assert (Log.read(odd).hands, len(Log.read([*odd, entry]).hands)) == ([], 1)


def test_the_log_travels_in_a_backup_whole(hopeless_nil):
    log = [hopeless_nil[1], {"key": "from/a-later-version"}]
    (text,) = ask("backup", saves=[], settings={}, progress=log)["files"]
    assert ask("unpack", uploaded(text))["progress"] == log


def uploaded(text):
    door, content = Door(), text.encode()
    ask("upload", door, base64=b64encode(content).decode(), start=0, size=len(content))
    return door
