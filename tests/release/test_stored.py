"""What the first release stored opens whole, and can be played on."""

import json
from pathlib import Path

import pytest

from spades import read_record
from tests.page.client import Client, ask, figures_of, imported, summary_of
from tests.room.network import Network, Page

FOLDER = Path(__file__).parent / "7edae60"


def stored(name):
    return json.loads((FOLDER / f"{name}.json").read_text("utf-8"))


SAVES = {name: entry["save"] for name, entry in stored("matches").items()}
SHOWN = stored("shown")


def as_shown(state):
    return {
        **{key: state[key] for key in ("phase", "hand", "turn", "player", "legal")},
        "cards": [card["card"] for card in state["cards"] if card["held"]],
        "seats": [{k: seat[k] for k in ("name", "level", "bid", "won")} for seat in state["seats"]],
        "scores": [side["score"] for side in state["sides"]],
    }


def opened(name):
    client = Client()
    client.send("open", save=SAVES[name])
    return client


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_as_it_was_shown_with_its_record_unchanged(name):
    client, row = opened(name), SHOWN["matches"][name]["row"]
    assert as_shown(client.state) == SHOWN["matches"][name]["opened"]
    assert {key: summary_of(SAVES[name])[key] for key in row} == row
    for key in "id", "record", "paused":
        assert client.save[key] == SAVES[name][key]


@pytest.mark.parametrize("name", [n for n in SAVES if not SAVES[n]["summary"]["result"]])
def test_an_unfinished_match_goes_on_with_its_moves_and_headers(name):
    client, before = opened(name), read_record(SAVES[name]["record"])
    for _ in range(2):
        if client.to_my_turn()["awaited"]:
            client.send("hand-over")
        assert "error" not in client.move()
    assert ask("merge", incoming=client.save, stored=SAVES[name])["outcome"] == "further"
    after = read_record(client.save["record"]).headers
    seats = set(map(before.match.rules.seat_name, range(before.match.rules.seats)))
    for header, text in before.headers.items():
        # A newer bot signs its seat after the old one.
        assert after[header].startswith(text) if header in seats else after[header] == text


def test_each_kind_of_match_is_still_that_kind():
    assert opened("second-try").state["tried_from"] == SAVES["first-try"]["id"]
    assert opened("daily-finished").state["daily_par"]
    assert opened("blind-nil-seen").state["phase"] == "bid"
    assert all(row["par"] for row in ask("open", save=SAVES["finished-with-par"])["sheet"]["rows"])


def test_the_backup_holds_every_match_and_the_settings():
    found = imported((FOLDER / "backup.json").read_bytes())
    merged = (ask("merge", incoming=save)["save"] for save in found["saves"])
    assert {save["id"]: save["record"] for save in merged} == {
        save["id"]: save["record"] for save in SAVES.values()
    }
    assert found["settings"].items() >= json.loads(stored("local-storage")["settings"]).items()
    assert figures_of(*found["saves"]) == figures_of(*SAVES.values())


def test_a_hosts_table_in_mid_match_takes_its_guest_back_and_is_played_out():
    table = Network()
    table.host = Page(table, ticket=stored("host-table")["item"]["ticket"])
    guest = table.join(ticket=stored("guest-table")["item"]["ticket"])
    shown = {"host": as_shown(table.host.catch_up()), "guest": as_shown(guest.catch_up())}
    assert shown == SHOWN["table"]
    table.finish()
    assert read_record(guest.saves[0]["record"]).match == table.match
    assert (table.match.is_over, guest.view["ending"]) == (True, "")
