"""Starting up, and what the site ships."""

import json

import pytest
from playwright.sync_api import expect

from tests.positions import record_text
from tools.browser import PHONE
from tools.environment import DIST


def test_the_table_the_progress_and_the_guide_come_before_python(new_player):
    player = new_player(PHONE)
    held = []
    player.page.context.route("**/*.wasm.pack", lambda route: held.append(route))
    player.page.goto(player.site + "?deal=2026")
    bar = player.page.get_by_role("progressbar")
    expect(player.page.locator(".loading")).to_contain_text("Loading")
    assert bar.evaluate("bar => bar.value") < 0.5
    player.wait_until(lambda: held)
    player.press("How to play")
    for topic, words in [("Scoring", "Bags"), ("Strategy", "Nil"), ("FAQ", "rigged")]:
        player.dialog.get_by_label(topic).press("Space")
        expect(player.dialog.locator("article")).to_contain_text(words)
    player.close()
    held[0].continue_()
    assert "nil" in player.legal()


def test_a_move_made_before_python_has_started_is_kept_even_if_the_page_closes(new_player):
    player = new_player(PHONE).visit()
    card, before = player.move()[0], player.match()
    held = []
    player.page.context.route("**/*.wasm.pack", lambda route: held.append(route))
    player.reload()
    player.control(card).press("Enter")
    expect(player.page.locator(f'.played[data-card="{card}"]')).to_be_visible()
    player.wait_until(lambda: held)
    assert player.match() == before
    player.page.reload()
    expect(player.page.locator(f'.played[data-card="{card}"]')).to_be_visible()
    player.wait_until(lambda: held[1:])
    held[1].continue_()
    player.legal()
    assert player.match().hand.moves[: len(before.hand.moves) + 1] == before.play(card).hand.moves


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_the_cut_library_still_reads_every_encoding(desktop, encoding):
    desktop.menu("History")
    desktop.upload(record_text("3", headers=f"Event: Café {encoding}").encode(encoding))
    expect(desktop.dialog.get_by_role("status")).to_contain_text("Imported 1 match")
    assert any(f"Café {encoding}" in save["record"] for save in desktop.saves())


def test_the_site_is_installable_and_fits_ordinary_hosts():
    manifest = json.loads((DIST / "manifest.json").read_text())
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        width = int.from_bytes((DIST / icon["src"]).read_bytes()[16:20])
        assert icon["sizes"] == f"{width}x{width}"
    files = [path for path in DIST.rglob("*") if path.is_file()]
    assert [f for f in files if f.suffix == ".mjs" or f.stat().st_size > 25 * 2**20] == []
    precache = (DIST / "service-worker.js").read_text()
    missing = [f.name for f in files if f.relative_to(DIST).as_posix() not in precache]
    missing = [name for name in missing if not name.removesuffix(".json").isdigit()]  # Openings.
    assert sorted(name.partition("-")[0] for name in missing) == [
        "404.html",
        "relays.json",
        "service",
    ]


@pytest.mark.parametrize(
    "credit", ["Mozilla Public License", "Adrian Kennard", "Pablo Stanley", "lit-html", "OFL"]
)
def test_licences_are_shipped(credit):
    assert credit in (DIST / "licences.txt").read_text("utf-8")
