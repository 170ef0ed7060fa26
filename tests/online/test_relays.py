"""The public list under a crowd, and the command that checks a site's relays."""

import json
import socket
import subprocess
import sys

from tests.online.crowd import TABLES, VISITORS, simulate
from tests.online.relays import DEAD, relay_maker
from tools.environment import ROOT
from tools.namespace import is_isolated


def test_a_crowd_fits_a_relays_default_limits():
    figures = simulate(seconds=15)
    assert (figures["refusals"], figures["fewest tables that a visitor saw"]) == (0, TABLES)
    assert figures["subscriptions to the list"] <= figures["connections"] - TABLES
    assert figures["subscriptions to the list"] >= VISITORS


def checked(file, text):
    assert is_isolated()
    file.write_text(text, "utf-8")
    command = [sys.executable, ROOT / "build.py", "check-relays", file]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_check_says_what_is_wrong_with_each_relay(tmp_path):
    with relay_maker() as new_relay, socket.create_server(("127.0.0.1", 0)) as silent:
        good = [new_relay().url for _ in range(3)]
        demanding, swallowing = new_relay(proof_of_work=28), new_relay()
        swallowing.is_swallowing = True
        urls = [good[0], DEAD, demanding.url, swallowing.url, "not an address"]
        urls.append(f"ws://127.0.0.1:{silent.getsockname()[1]}")
        mixed = checked(tmp_path / "mixed.json", json.dumps({"relays": urls}))
        sound = checked(tmp_path / "sound.json", "\ufeff" + json.dumps({"relays": good}))
    assert [
        line.removeprefix(url) for line, url in zip(mixed.stdout.splitlines(), urls, strict=False)
    ] == [
        " works",
        " can't be reached",
        " refuses events: pow: required a difficulty >= 28",
        " accepts events, but passes none on",
        " can't be reached",
        " can't be reached",
    ]
    assert (mixed.returncode, sound.returncode) == (1, 0)
    assert sound.stdout.endswith("Working: 3 of 3.\n")


def test_the_check_names_a_file_that_it_cannot_read(tmp_path):
    result = checked(tmp_path / "relays.json", "{}")
    assert result.returncode == 2
    assert 'relays.json: it has no list of "relays"' in result.stderr
