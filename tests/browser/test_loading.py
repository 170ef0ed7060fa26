"""Starting up, on good hosts and bad, and updating."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tools.browser import PHONE
from tools.environment import DIST
from tools.server import Handler, serving


def test_the_table_the_progress_and_the_guide_come_before_python(new_player):
    player = new_player(PHONE)
    held = []
    player.page.context.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.site)
    bar = player.page.get_by_role("progressbar")
    expect(player.page.locator(".loading")).to_contain_text(re.compile(r"Loading [1-9]"))
    assert 0 < bar.evaluate("bar => bar.value") < 0.5
    player.press("How to play")
    for topic, words in [("Scoring", "Bags"), ("Strategy", "Nil"), ("FAQ", "rigged")]:
        player.dialog.get_by_label(topic).press("Space")
        expect(player.dialog.locator("article")).to_contain_text(words)
    player.close()
    held[0].continue_()
    assert "nil" in player.legal()


def test_each_failed_load_says_why_and_a_retry_works(new_player):
    player = new_player()
    context, alert = player.page.context, player.page.locator(".loading [role=alert]")
    faults = [
        (
            "**/*.wasm",
            lambda route: route.fulfill(status=404),
            "wasm didn’t download: the server answered 404",
        ),
        ("**/python_stdlib.zip", lambda route: route.abort(), "zip didn’t download: no connection"),
        ("**/spades-*.whl", lambda route: route.fulfill(body="<html>"), "whl arrived damaged"),
        ("**/worker-*.js", lambda route: route.abort(), "It didn’t download"),
    ]
    for attempt, (files, fault, cause) in enumerate(faults):
        context.route(files, fault)
        player.press("Try again") if attempt else player.page.goto(player.site + "?deal=5")
        expect(alert).to_contain_text(cause)
        context.unroute(files)
    player.press("Try again")
    assert "nil" in player.legal()
    assert player.match().deal == 5


def test_a_worker_that_stops_answering_is_noticed_and_the_match_goes_on(new_player):
    player = new_player()
    player.page.clock.install()
    player.visit().move()
    before = player.match()
    player.page.workers[0].evaluate("setTimeout(close)")
    while player.page.workers:
        player.page.wait_for_timeout(20)
    player.control(player.legal()[0]).press("Enter")
    player.page.clock.run_for(61_000)
    expect(player.page.locator(".loading")).to_contain_text("stopped answering")
    player.press("Try again")
    player.legal()
    assert player.match() == before


def test_it_plays_over_plain_http_from_a_host_that_knows_no_wasm_type(new_player):
    class Careless(Handler):
        extensions_map = Handler.extensions_map | {".wasm": "text/plain"}

    with serving(DIST, Careless) as address:
        player = new_player(offline=True).visit("", address.replace("127.0.0.1", "lan.test"))
        assert not player.page.evaluate("isSecureContext")
        player.move()
        player.press("Deal")
        player.press("Copy")
        expect(player.dialog).to_contain_text("The link is selected")


def test_an_update_is_offered_and_resumes_at_the_same_card(new_player, tmp_path):
    site = shutil.copytree(DIST, tmp_path / "site")
    with serving(site) as address:
        player = new_player(offline=True).visit("?deal=5", address)
        page = player.page
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
        player.move()
        before = player.match()
        index, worker = site / "index.html", site / "service-worker.js"
        index.write_text(index.read_text("utf-8").replace("<title>", "<title>New "), "utf-8")
        revised, changes = re.subn(r'(index\.html",revision:")', r"\1new", worker.read_text())
        assert changes == 1
        worker.write_text(revised)
        page.evaluate("navigator.serviceWorker.ready.then((r) => r.update()).then(() => {})")
        player.press("Update")
        expect(page).to_have_title("New Spades")
        player.legal()
        assert player.match() == before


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
    assert sorted(name.partition("-")[0] for name in missing) == [
        "network",
        "relays.json",
        "service",
    ]


@pytest.mark.parametrize("credit", ["Mozilla Public License", "Adrian Kennard", "lit-html", "OFL"])
def test_licences_are_shipped(credit):
    assert credit in (DIST / "licences.txt").read_text("utf-8")
