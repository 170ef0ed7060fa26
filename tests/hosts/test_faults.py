"""Bad hosts, bad files and a dead worker. Each ends in recovery or a message."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from spades import SOUTH, read_record
from tools.browser import ENABLED_MOVE
from tools.environment import DIST
from tools.server import Handler, serving


def test_each_failed_load_says_why_and_a_retry_works(new_player):
    faults = {}

    class Faulty(Handler):
        def do_GET(self):
            fault = next((faults[name] for name in faults if name in self.path), None)
            if fault is None:
                return super().do_GET()
            if fault == "missing":
                return self.send_error(404)
            content = bytearray(Path(self.translate_path(self.path)).read_bytes())
            content[len(content) // 2] ^= fault == "corrupt"
            self.send_response(200)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "max-age=86400")
            self.end_headers()
            return self.wfile.write(content[: len(content) // (2 if fault == "cut off" else 1)])

    player = new_player()
    with serving(DIST, Faulty) as address:
        for attempt, (name, fault, cause) in enumerate(
            [
                ("worker-", "missing", "It didn’t download"),
                ("asm.wasm", "cut off", "wasm didn’t download: no connection"),
                ("stdlib", "missing", "zip didn’t download: the server answered 404"),
                ("spades-", "corrupt", "whl arrived damaged"),
            ]
        ):
            faults.clear()
            faults[name] = fault
            if attempt:  # Whatever came whole last time must not hide this fault.
                player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
            player.press("Try again") if attempt else player.page.goto(address + "?deal=5")
            expect(player.page.locator(".loading [role=alert]")).to_contain_text(cause)
        faults.clear()
        player.press("Try again")
        assert "nil" in player.legal()
        assert player.match().deal == 5


def test_without_the_weights_play_goes_on_and_expert_waits_for_them(new_player):
    player = new_player(partner="expert", opponents="expert")
    player.page.context.route("**/weights.bin.pack", lambda route: route.abort())
    player.visit().move()  # A shared deal has Standard bots.
    player.menu("New deal")
    notice, bid = player.page.locator(".notice"), player.control("3")
    # South may bid first, before any Expert is asked.
    expect(notice.or_(bid.and_(player.page.locator(ENABLED_MOVE))).first).to_be_visible()
    if not notice.count():
        bid.press("Enter")
    expect(notice).to_contain_text("weights.bin didn’t download")
    player.page.context.unroute("**/weights.bin.pack")
    player.press("Try again")
    assert player.legal()


def test_a_dead_worker_is_replaced_and_a_second_death_is_reported(new_player):
    player = new_player()
    player.page.clock.install()
    player.visit().move()
    before, page = player.match(), player.page

    def die_during_a_move():
        expect(page.locator("html")).to_have_attribute("data-offline", re.compile("."))
        move = player.control(player.legal()[0])
        with page.workers[0].expect_event("close"):
            page.workers[0].evaluate("setTimeout(close)")
        move.press("Enter")
        page.evaluate("delete document.documentElement.dataset.offline")
        page.clock.run_for(30_500)

    die_during_a_move()
    expect(page.locator(".toast")).to_contain_text("restarted")
    assert player.legal()
    assert player.match() == before
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 - 50)
    die_during_a_move()
    expect(page.locator(".loading")).to_contain_text("stopped answering")
    player.press("Try again")
    player.move()
    assert len(player.match().hand.held[SOUTH]) == 12


def test_it_plays_over_plain_http_from_a_host_that_knows_only_the_commonest_types(new_player):
    class Careless(Handler):
        def guess_type(self, path):
            is_common = path.endswith((".html", ".css", ".js", ".svg"))
            return super().guess_type(path) if is_common else "text/plain"

    with serving(DIST, Careless) as address:
        player = new_player(offline=True).visit("", address.replace("127.0.0.1", "lan.test"))
        assert not player.page.evaluate("isSecureContext")
        player.move()
        player.press("Deal")
        player.press("Copy")
        expect(player.dialog).to_contain_text("It is selected")
        player.close()
        player.menu("Invite friends")
        player.press("Open a table")
        expect(player.dialog).to_contain_text("needs this site to be on HTTPS")


def test_the_kept_interpreter_is_used_and_is_replaced_if_damaged(new_player):
    player, fetched = new_player(offline=True).visit(), []
    page = player.page
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    with_copy = """async (damage) => {
        const name = (await caches.keys()).find((name) => name.includes("unpacked"));
        const cache = await caches.open(name ?? "none"), [kept] = await cache.keys();
        const headers = { "Content-Type": "application/wasm" };
        if (damage) await cache.put(kept, new Response("junk", { headers }));
        return kept ? (await (await cache.match(kept)).blob()).size : 0;
    }"""
    page.context.on("request", lambda request: fetched.append(request.url))
    player.wait_until(lambda: page.evaluate(with_copy, False))
    for damage in False, True:
        page.evaluate(with_copy, damage)
        fetched.clear()
        player.visit(f"?deal={int(damage)}")
        assert any(url.endswith(".wasm.pack") for url in fetched) == damage
    player.wait_until(lambda: page.evaluate(with_copy, False) > 1_000_000)


def test_a_browser_that_is_too_old_is_told_so(new_player):
    player = new_player()
    player.page.add_init_script("delete window.DecompressionStream")
    player.page.goto(player.site)
    expect(player.page.get_by_text("This browser is too old")).to_be_visible()


def test_the_page_runs_no_inline_script_and_reaches_no_other_site(new_player):
    player = new_player(allow_violations=True)
    player.page.context.route("**/worker-*.js", lambda route: route.abort())
    player.page.goto(player.site)
    other_origin = player.site.replace("127.0.0.1", "lan.test")
    outcome = player.page.evaluate(f"""async () => {{
        const script = document.createElement("script");
        script.textContent = "window.ran = true";
        document.head.append(script);
        const fetching = fetch({json.dumps(other_origin)}, {{ mode: "no-cors" }});
        return [Boolean(window.ran), await fetching.then(() => true, () => false)];
    }}""")
    assert outcome == [False, False]


def test_a_move_made_early_reaches_its_match_although_a_link_is_opened_next(new_player):
    player = new_player().visit()
    card, before = player.move()[0], player.match()
    player.page.context.route("**/*.wasm.pack", lambda _: None)
    player.reload()
    player.control(card).press("Enter")
    player.page.goto("about:blank")
    player.page.context.unroute("**/*.wasm.pack")
    assert player.visit("?deal=9&rules=classic+minimum-bid%3D13").match().deal == 9
    assert before.play(card) in [read_record(save["record"]).match for save in player.saves()]
    expect(player.page.locator(".notice")).to_contain_text("may never end")
