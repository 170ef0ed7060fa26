"""`stored.json` holds a challenge and a log as players have them. Both must always open."""

import json
from pathlib import Path

from hypothesis import given, settings

from spades.learn.log import Log
from spades.learn.rounds import Challenge
from spades.record.compact import play_compact
from tests.learn.pupil import Pupil
from tests.page.client import IDENTITY, ask
from tests.test_fuzzing import damaged

STORED = json.loads(Path(__file__).with_name("stored.json").read_text("utf-8"))


def test_a_challenge_gives_its_senders_score():
    start, kind = Challenge.read(STORED["challenge"])
    assert (kind.rival, play_compact(start, kind.rivals_moves).scores) == ("Ann", (234, 217))


def test_every_kind_of_entry_is_read():
    assert list(map(len, Log.read(STORED["log"]))) == [1, 1, 1, 1]


@settings(max_examples=60)
@given(damaged([STORED["challenge"]]))
def test_a_damaged_challenge_opens_or_is_refused(text):
    reply = ask("learn/accept", **IDENTITY, challenge=text, saves=[], earlier=[])
    assert {"error", "save"} & set(reply)


@settings(max_examples=400)
@given(damaged([json.dumps(STORED["log"])]))
def test_a_damaged_entry_keeps_nobody_from_their_progress_or_the_next_puzzle(text):
    pupil = Pupil()
    try:
        pupil.log, pupil.today = json.loads(text), "2027-02-05"
    except ValueError:
        return
    assert "rating" in pupil.send("progress")
    assert "teaching" in pupil.send("puzzle", theme="mine")
