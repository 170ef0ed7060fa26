"""`spades play` writes only files that it can read back, and says how to open them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from spades import SOUTH, Match, Record, Rules, read_record, write_record
from spades.cli.saving import Saver
from spades.cli.shell import command_line
from spades.limits import LONGEST_RECORD
from tests.cli.test_play import saved
from tests.positions import play_randomly, position


def test_a_full_file_is_left_whole_and_play_goes_on_in_another(spades):
    match = position("3 3")
    room = LONGEST_RECORD - len(write_record(Record(match, {"Note": "a"})))
    full = write_record(Record(match, {"Note": "a" * room})).encode()
    Path("match.txt").write_bytes(full)
    out = spades("play", "match.txt", typed="4\n").out
    assert out.count("too long for one record") == 1
    assert out.endswith(f"spades play {command_line([str(Path.cwd() / 'spades/deal-1.txt')])}\n")
    assert Path("match.txt").read_bytes() == full
    assert saved("spades/deal-1.txt").match.board.bids[SOUTH] == 4


@pytest.mark.usefixtures("spades")
@pytest.mark.parametrize("moves", [111, 120], ids=["at a hand's last card", "in mid-hand"])
def test_no_move_is_lost_between_a_file_and_its_sequel(monkeypatch, moves):
    start = Match.new(1, Rules(target=9999))
    longest = len(write_record(play_randomly(start, moves)))
    monkeypatch.setattr("spades.record.writer.LONGEST_RECORD", longest)
    saver = Saver(Record(start), Path("match.txt"), print)
    for count in range(moves - 2, moves + 9):
        saver.save(Record(match := play_randomly(start, count)))
    first, sequel = saved().match, saved(saver.path).match
    assert first == play_randomly(start, moves)
    assert first.hands[:-1] + sequel.hands == match.hands
    assert (sequel.scores, sequel.bags) == (match.scores, match.bags)
    saver.save(Record(start))
    assert saved(saver.path).match == start


def test_a_match_that_fits_no_file_is_printed(spades, monkeypatch):
    monkeypatch.setattr("spades.record.writer.LONGEST_RECORD", 10)
    out = spades("play", "match.txt", typed="4\n").out
    assert out.count("too long to save") == 1
    assert read_record(out).match.board.bids[SOUTH] == 4
    assert list(Path().iterdir()) == []


def test_a_file_named_like_standard_input_is_resumed(spades):
    assert spades("play", "-", typed="4\n").out.endswith(f"play .{os.sep}-\n")
    assert spades("play", "-").status == 0


def test_windows_is_given_double_quotes(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    words = ["C:\\games\\a.txt", "C:\\Ann Lee\\a.txt", "R&D.txt", "mine:bot"]
    assert command_line(words) == 'C:\\games\\a.txt "C:\\Ann Lee\\a.txt" "R&D.txt" mine:bot'


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize("name", ["Ann's $5 game.txt", "it's\x1b[2J\n1\\n.txt"], ids=len)
def test_a_posix_shell_reads_the_name_back(name):
    line = command_line(["printf", "%s", name])
    assert line.isprintable()
    assert subprocess.check_output(["bash", "-c", line], text=True) == name
