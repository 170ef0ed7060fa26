"""Saves, links, tabs, history, and storage that fails."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from spades import SOUTH, Match, read_record
from tests.page.client import save_of
from tests.positions import play_randomly, position, record_text
from tools.browser import PHONE
from tools.environment import DIST
from tools.server import serving


def test_a_reload_a_killed_tab_and_a_link_all_keep_the_match(new_player):
    first = new_player(PHONE).visit("?deal=21")
    first.move()
    legal = first.move()
    begun = first.match()
    first.reload()
    assert (first.match(), first.legal()) == (begun, legal)

    second = new_player(beside=first)
    first.page.close()
    assert second.visit("").match() == begun
    assert second.visit("?deal=22").match().deal == 22
    assert second.visit("?deal=21").match() == begun


def test_a_bad_link_says_why_and_still_deals(new_player):
    player = new_player().visit("?deal=<b>seven</b>")
    expect(player.page.locator(".notice")).to_contain_text("'<b>seven</b>' is not a deal number")
    assert "nil" in player.legal()


def test_two_tabs_that_part_ways_keep_both_matches(new_player):
    first = new_player().visit()
    second = new_player(beside=first).visit("")
    first.move("2")
    second.move("5")
    first.move()
    expect(second.page.locator(".notice")).to_contain_text("Both are kept")
    assert [tab.match().board.bids[SOUTH] for tab in (first, second)] == [2, 5]
    second.reload()
    assert second.match().board.bids[SOUTH] == 5
    assert len(first.saves()) == 2


def test_two_copies_under_one_origin_keep_their_own_matches(new_player, tmp_path):
    for copy in (tmp_path / "site", tmp_path / "site" / "beta"):
        shutil.copytree(DIST, copy)
    with serving(tmp_path / "site") as root:
        player = new_player().visit("?deal=31", root)
        player.move()
        assert player.visit("", f"{root}beta/").match().deal != 31
        player.move()
        assert player.visit("", f"{root}index.html").match().deal == 31


def test_with_storage_blocked_play_goes_on_and_the_page_says_so(new_player):
    player = new_player()
    player.page.add_init_script("""for (const name of ["indexedDB", "localStorage"]) {
        const get = () => { throw new DOMException("", "SecurityError"); };
        Object.defineProperty(window, name, {get});
    }""")
    player.visit().move("4")
    expect(player.page.locator(".notice")).to_contain_text("isn’t being saved")
    (save,) = json.loads(player.download("Export"))["saves"]
    assert read_record(save["record"]).match.board.bids[SOUTH] == 4


def test_with_storage_full_play_goes_on_and_saving_resumes_when_it_can(desktop):
    desktop.sit_at(position("3 2 4 3", "QH 7H"))
    desktop.limit_storage(0)
    desktop.move()
    expect(desktop.page.locator(".notice")).to_contain_text("isn’t being saved")
    saves = len(desktop.saves())
    desktop.limit_storage(None)
    desktop.move()
    expect(desktop.page.locator(".notice")).to_have_count(0)
    assert (len(desktop.match().hand.held[SOUTH]), len(desktop.saves())) == (11, saves)


@pytest.mark.parametrize("next_step", ["New deal", None])
def test_moves_made_while_storage_was_full_are_written_once_it_has_room(desktop, next_step):
    desktop.sit_at(position("3 2 4 3", "QH 7H")).limit_storage(0)
    match_id = desktop.page.evaluate("history.state.match")
    desktop.move()
    expect(desktop.page.locator(".notice")).to_contain_text("isn’t being saved")
    desktop.limit_storage(None)
    if next_step:
        desktop.menu(next_step)
    expect(desktop.page.locator(".notice")).to_have_count(0)
    (save,) = (save for save in desktop.saves() if save["id"] == match_id)
    assert len(read_record(save["record"]).match.hand.held[SOUTH]) == 12


def test_the_daily_chosen_again_is_the_same_try(desktop):
    for _ in range(2):
        desktop.menu("Daily deal")
        desktop.wait_until(desktop.legal)
        desktop.move()
        desktop.menu("New deal")
    desktop.menu("History")
    expect(desktop.dialog.locator(".tag", has_text="daily")).to_have_count(1)


def test_undo_asks_before_it_takes_away_a_result(desktop):
    desktop.sit_at(play_randomly(Match.new(405), 9).resign(0)).press("Undo")
    expect(desktop.dialog).to_contain_text("taken out of History and Statistics")
    desktop.press("Cancel")
    assert desktop.match().is_over
    desktop.press("Undo")
    desktop.press("Undo")
    desktop.wait_until(lambda: not desktop.match().is_over)


def test_an_unreadable_save_is_kept_and_offered_and_storage_is_asked_to_last(new_player):
    player = new_player()
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    player.visit().move()
    assert player.page.evaluate("asked")
    damaged = player.saves()[0] | {"record": "Spades 1\nDeal: what"}
    player.store(damaged["id"], damaged)
    player.reload()
    assert json.loads(player.download("Download")) == damaged
    player.move()
    assert damaged in player.saves()
    player.menu("History")
    expect(player.dialog).to_contain_text("Can’t be opened")


def test_everything_moves_to_another_browser_by_export_and_import(new_player):
    old = new_player(fourColours=True).visit()
    old.finish_hand()
    old.press("Undo")
    old.finish_hand()
    old.store("another", save_of(play_randomly(Match.new(3), 9), "another"))
    old.menu("History")
    backup, record = old.download("Export all"), old.download("Export deal 2026")
    assert read_record(record).match == old.match()

    new = new_player().visit("?deal=1")
    new.menu("History")
    new.upload(backup)
    expect(new.dialog.get_by_role("status")).to_contain_text("Imported 2 matches")
    new.press("Use the backup’s")
    new.upload(record)
    expect(new.dialog.get_by_role("status")).to_contain_text("1 was here already")
    expect(new.dialog.locator("li .tag")).to_have_text(["undo"])
    expect(new.page.locator(".hand img").first).to_have_attribute("src", re.compile("four"))
    new.press("Back")
    new.press("Statistics")
    expect(new.dialog.locator(".figures")).to_contain_text("in 1 hand")
    expect(new.dialog.locator(".chart h3")).to_contain_text(["Bid against", "Aces", "Spades"])


def test_a_long_history_comes_in_pages_and_its_figures_follow_every_change(new_player):
    player = new_player().visit()
    for number in range(51):
        won = play_randomly(Match.new(number), 4).resign(1)
        player.store(f"old-{number}", save_of(won, f"old-{number}"), -9999)
    player.finish_hand()
    player.menu("History")
    expect(player.dialog.locator(".matches li")).to_have_count(50)
    player.press("Show more")
    expect(player.dialog.locator(".matches li")).to_have_count(52)
    player.close()
    for won in "51 of 51", "51 of 52":
        player.menu("Statistics")
        expect(player.dialog.locator(".figures")).to_contain_text(won)
        player.close()
        if won.endswith("51"):
            player.menu("Resign")
            player.press("Resign")
            expect(player.page.get_by_role("heading", name="You resigned")).to_be_visible()


def test_looking_at_a_finished_match_leaves_the_history_in_order(desktop):
    desktop.sit_at(play_randomly(Match.new(404), 9).resign(0)).sit_at(position("3 2"))
    order = [save["id"] for save in desktop.saves()]
    desktop.menu("History")
    desktop.press("Resigned")
    expect(desktop.page.get_by_role("heading", name="You resigned")).to_be_visible()
    assert [save["id"] for save in desktop.saves()] == order


def test_a_typed_record_is_imported_and_a_faulty_one_names_its_line(player):
    player.menu("History")
    player.upload(record_text("3 2 4 3", "QH 7H 3C"))
    expect(player.dialog.get_by_role("status")).to_contain_text("Line 9")
    player.upload(record_text("3"))
    expect(player.dialog.get_by_role("status")).to_contain_text("Imported 1 match")


@pytest.mark.parametrize("typed", ["twelve", "-3", str(2**128)])
def test_a_bad_deal_number_is_explained_and_the_match_stays(desktop, typed):
    before = desktop.sit_at(position("3 2")).match()
    desktop.press("Deal")
    desktop.dialog.get_by_label("Play a deal by its number").fill(typed)
    desktop.page.keyboard.press("Enter")
    expect(desktop.dialog.get_by_role("alert")).to_contain_text("not a deal number")
    desktop.close()
    assert ("nil" in desktop.legal(), desktop.match()) == (True, before)


def test_the_deal_is_on_show_with_its_link_and_can_be_replayed(player):
    player.sit_at(play_randomly(Match.new(77), 56 + 9)).press("Deal 77")
    expect(player.dialog.locator("#link")).to_have_value(f"{player.site}?deal=77")
    player.press("Replay this match")
    player.legal()
    assert player.match().hand.dealt == Match.new(77).hand.dealt
