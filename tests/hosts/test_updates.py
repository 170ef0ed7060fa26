"""Saving the site for offline play, and taking a new version."""

import re

from playwright.sync_api import expect

from tools.environment import DIST
from tools.server import Handler, serving

_COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
_INSTALL_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    await Promise.all([registration.update(), found]);
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
}"""


def expect_offline(player, status):
    expect(player.page.locator("html")).to_have_attribute("data-offline", status)


def deploy_new_version(folder):
    """Every lasting file of the old one is gone, as after a real deployment."""
    (folder / "lasting").rename(folder / "renewed")
    for path in folder / "index.html", folder / "service-worker.js", *folder.glob("renewed/*.js"):
        text = path.read_text("utf-8").replace("lasting/", "renewed/")
        text = re.sub(r'(index\.html",revision:")', r"\1new", text)
        path.write_text(text.replace("<title>", "<title>New "), "utf-8")


def test_a_new_version_waits_for_the_end_of_the_hand_and_for_other_tabs(new_player, folder):
    with serving(folder) as address:
        player = new_player(offline=True).visit("?deal=5", address)
        page = player.page
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
        player.move()
        deploy_new_version(folder)
        page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (!registration.waiting) await new Promise((go) => setTimeout(go, 50));
        }""")
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        player.reload()
        player.move()
        expect(page.locator(".notice")).to_have_count(0)
        player.finish_hand()
        assert [url for url in fetched if "renewed/" in url] == []

        other = new_player(beside=player).visit("", address)
        player.press("Update")
        expect(page.locator(".notice")).to_contain_text("Close your other Spades tabs")
        other.page.close()
        before = player.match()
        fetched.clear()
        player.pause()
        player.press("Update")
        expect(page).to_have_title("New Spades")
        player.move("continue")
        assert player.match().history == before.history
        assert [url for url in fetched if "lasting/" in url] == []


def test_an_install_that_gets_the_old_page_fails_and_an_open_app_tries_again(new_player, folder):
    with serving(folder) as address:
        player = new_player(offline=True).visit("?deal=5", address)
        expect_offline(player, "ready")
        page = folder / "index.html"
        old = page.read_bytes()
        deploy_new_version(folder)
        new = page.read_bytes()
        page.write_bytes(old)
        assert player.page.evaluate(_INSTALL_AN_UPDATE) == "redundant"
        page.write_bytes(new)
        player.page.evaluate(_COME_BACK)
        player.press("Update")
        expect(player.page).to_have_title("New Spades")
        assert player.legal()


def test_an_app_that_stays_on_show_looks_for_an_update_every_hour(new_player, folder):
    with serving(folder) as address:
        player = new_player(offline=True)
        player.page.clock.install()
        player.visit("?deal=5", address)
        expect_offline(player, "ready")
        deploy_new_version(folder)
        player.page.clock.fast_forward("01:00:01")
        expect(player.page.locator(".notice")).to_contain_text("A new version is ready")


def test_a_page_sent_for_a_missing_file_is_not_kept_in_its_place(new_player):
    missing = ["licences.txt"]

    class Forgiving(Handler):
        def translate_path(self, path):
            return super().translate_path("/index.html" if path[1:] in missing else path)

    with serving(DIST, Forgiving) as address:
        player = new_player(offline=True).visit("", address)
        expect_offline(player, "failed")
        missing.clear()
        player.menu("Try again")
        expect(player.dialog).to_contain_text("Ready to play offline")


def test_losing_the_connection_before_the_site_is_saved_says_so_and_is_tried_again(new_player):
    is_cut_off = [True]

    class CutOff(Handler):
        def do_GET(self):
            if not (is_cut_off and "service-worker" in self.path):
                super().do_GET()

    with serving(DIST, CutOff) as address:
        player = new_player(offline=True).visit("", address)
        expect_offline(player, "failed")
        player.page.context.set_offline(True)
        player.page.evaluate(_COME_BACK)
        player.press("Menu")
        expect(player.dialog).to_contain_text("there is no connection")
        is_cut_off.clear()
        player.page.context.set_offline(False)
        expect(player.dialog).to_contain_text("Ready to play offline")
