"""A player of the release gets today's site, and loses nothing."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser, new_player  # noqa: F401
from tools.environment import DIST
from tools.release import released_site
from tools.server import serving

LONG_AGO = 1_700_000_000
SWITCHES = ("Four-colour deck", "Large cards")
CHOICES = ("Dark", "Spades right", "Low to high")

_WORKERS = """async (site) => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration(site);
    return [installing, waiting, active].filter(Boolean).map(({ state }) => state);
}"""


@pytest.fixture
def folder(tmp_path):
    """The release's files, dated before today's so that the server knows which are newer."""
    copy = shutil.copytree(released_site(), tmp_path / "spades")
    for path in copy.rglob("*"):
        os.utime(path, (LONG_AGO, LONG_AGO))
    return copy


@pytest.fixture
def site(folder):
    with serving(folder.parent) as root:
        yield f"{root}{folder.name}/"


@pytest.fixture
def player(new_player):  # noqa: F811
    """In mid-trick on the release, with settings of their own and a resigned match in History."""
    player = new_player(offline=True).visit("?deal=104")
    player.menu("Settings")
    player.dialog.get_by_role("textbox", name="Your name").fill("Ann")
    for name in SWITCHES:
        player.dialog.get_by_role("switch", name=name).press("Space")
    for name in CHOICES:
        player.dialog.get_by_role("radio", name=name).press("Space")
    player.close()
    player.move()
    player.menu("Resign")
    player.press("Resign")
    player.wait_until(lambda: player.match().is_over)
    player.press("Menu")
    expect(player.dialog).to_contain_text("Ready to play offline")
    player.visit("?deal=101")
    for _ in range(3):
        player.move()
    assert player.match().board.trick
    assert_runs(player, released_site())
    return player


def deploy(player, folder):
    """Every file of the release goes. The player's next visit finds today's."""
    shutil.rmtree(folder)
    shutil.copytree(DIST, folder)
    player.reload()
    player.wait_until(lambda: "installed" in player.page.evaluate(_WORKERS, player.site))


def scripts_of(built):
    return re.findall(r'<script[^>]* src="([^"]+)"', (built / "index.html").read_text("utf-8"))


def assert_runs(player, built):
    """A bundle is named by its content, and the worker's content names the Python."""
    assert scripts_of(DIST) != scripts_of(released_site())
    scripts = player.page.evaluate("[...document.scripts].map((s) => s.getAttribute('src'))")
    assert list(filter(None, scripts)) == scripts_of(built)
    for worker in player.wait_until(lambda: player.page.workers):
        assert (built / worker.url.removeprefix(player.site)).is_file()


def on_the_table(player):
    """The controls that make a move, in order, and which of them are legal."""
    legal = player.legal()
    controls = player.page.locator("[data-move]")
    return controls.evaluate_all("c => c.map((c) => c.dataset.move)"), legal


def history(player):
    player.menu("History")
    rows = player.dialog.get_by_role("listitem")
    expect(rows).to_contain_text(["Deal 101", "Resigned"])
    words = [text.split() for text in rows.all_inner_texts()]
    player.close()
    return words


def assert_settings_are_kept(player):
    player.menu("Settings")
    expect(player.dialog.get_by_role("textbox", name="Your name")).to_have_value("Ann")
    for name in SWITCHES:
        expect(player.dialog.get_by_role("switch", name=name)).to_be_checked()
    for name in CHOICES:
        expect(player.dialog.get_by_role("radio", name=name)).to_be_checked()
    player.close()


def test_the_update_waits_for_the_score_and_everything_carries_over(player, folder):
    update = player.page.get_by_role("button", name="Update")
    before = on_the_table(player)
    deploy(player, folder)
    assert on_the_table(player) == before
    while player.legal() != ["continue"]:
        expect(update).to_have_count(0)
        player.move()
    assert_runs(player, released_site())
    match, rows, resigned = player.match(), history(player), player.saves()[1]

    with player.page.expect_event("load"):
        update.press("Enter")
    assert player.legal() == ["continue"]
    assert_runs(player, DIST)
    assert (player.match(), history(player)) == (match, rows)
    assert_settings_are_kept(player)
    expect(update).to_have_count(0)

    player.move("continue")
    player.finish_hand()
    first, _second = player.match().history
    assert (first,) == match.history
    assert [save["record"] for save in player.saves()[1:]] == [resigned["record"]]


def test_closing_every_tab_in_mid_trick_brings_the_new_version_and_the_same_cards(
    player,
    new_player,  # noqa: F811
    folder,
):
    deploy(player, folder)
    match, table, rows = player.match(), on_the_table(player), history(player)

    # The folder above is outside the site, so a tab there doesn't keep the release in use.
    returning = new_player(beside=player)
    returning.page.goto(f"{player.site}../")
    player.page.close()
    returning.wait_until(lambda: returning.page.evaluate(_WORKERS, player.site) == ["activated"])
    returning.visit("")
    assert_runs(returning, DIST)
    assert on_the_table(returning) == table
    assert (returning.match(), history(returning)) == (match, rows)
    assert_settings_are_kept(returning)

    returning.finish_hand()
    (scored,) = returning.match().history
    assert scored.hand.moves[: len(match.hand.moves)] == match.hand.moves
