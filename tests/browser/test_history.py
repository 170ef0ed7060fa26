"""Importing into a History that has matches already, and deleting from it."""

import pytest
from playwright.sync_api import expect

from spades import Match, read_record
from tests.page.client import save_of
from tests.positions import play_randomly, position

DAY_MS = 24 * 3600 * 1000


def backup_of(*saves, **settings):
    return {"format": "spades-backup", "version": 1, "settings": settings, "saves": list(saves)}


def some_saves(name, count):
    return [save_of(play_randomly(Match.new(n), 9), f"{name}-{n}") for n in range(count)]


def status(player):
    return player.dialog.get_by_role("status")


def stored_ids(player, start):
    return [save["id"] for save in player.saves() if save["id"].startswith(start)]


def test_an_import_into_full_storage_counts_only_what_was_stored(desktop):
    desktop.menu("History")
    desktop.limit_storage(3)
    desktop.upload(backup_of(*some_saves("crowded", 8)))
    expect(status(desktop)).to_contain_text("Imported 3 matches. 5 couldn’t be saved")
    expect(desktop.page.locator(".notice")).to_contain_text("isn’t being saved")
    assert len(stored_ids(desktop, "crowded")) == 3
    desktop.limit_storage(None)
    expect(desktop.page.locator(".notice")).to_have_count(0)
    assert len(stored_ids(desktop, "crowded")) == 8
    expect(status(desktop)).to_have_text("Imported 8 matches.")


def test_a_double_click_deletes_one_match(desktop):
    desktop.menu("History")
    desktop.upload(backup_of(*(save_of(position("3 2 4"), f"twice-{n}") for n in range(3))))
    expect(status(desktop)).to_contain_text("Imported 3")
    rows = desktop.dialog.locator(".matches li")
    count = rows.count()
    desktop.pause()
    rows.nth(count - 3).get_by_role("button", name="Delete").dblclick(delay=100)
    desktop.pause()
    expect(rows).to_have_count(count - 1)


def test_the_table_moves_on_to_a_later_copy_of_its_match(desktop):
    start = position("3 2 4 3", "AD 3D")
    desktop.sit_at(start)
    match_id, count = desktop.page.evaluate("history.state.match"), len(desktop.saves())
    desktop.menu("History")
    desktop.upload(backup_of(save_of(play_randomly(start, 12), match_id)))
    expect(status(desktop)).to_contain_text("1 replaced a copy with fewer moves")
    desktop.close()
    desktop.legal()
    assert len(desktop.cards()) <= 10
    desktop.move()
    expect(desktop.page.locator(".notice")).to_have_count(0)
    assert len(desktop.saves()) == count


@pytest.mark.parametrize(("answer", "name"), [("Keep mine", "Ann"), ("Use the backup’s", "B" * 20)])
def test_an_older_backup_asks_before_changing_settings_and_wipes_no_mark(desktop, answer, name):
    desktop.sit_at(position("3 2")).set(name="Ann")
    match_id = desktop.page.evaluate("history.state.match")
    desktop.move("4")
    older = save_of(desktop.match(), match_id)
    desktop.press("Undo")
    desktop.wait_until(lambda: "nil" in desktop.legal())
    desktop.menu("History")
    desktop.upload(backup_of(older, name="B" * 2_000_000, speed="instant", oneTap=True))
    expect(desktop.dialog.get_by_role("alert")).to_contain_text("One tap plays a card, Your name")
    desktop.press(answer)
    expect(desktop.dialog.locator("li", has_text="on the table")).to_contain_text("undo")
    desktop.press("Back")
    desktop.press("Settings")
    expect(desktop.dialog.get_by_role("textbox", name="Your name")).to_have_value(name)


def test_a_long_import_shows_its_progress_and_can_be_stopped(new_player):
    player = new_player().visit()
    record = save_of(play_randomly(Match.new(3), 300))
    player.menu("History")
    player.upload(backup_of(*({**record, "id": f"many-{n}"} for n in range(3000))))
    expect(status(player)).to_contain_text("of 3000…")
    player.press("Stop")
    expect(status(player)).to_contain_text("The import was stopped")
    expect(status(player)).to_contain_text(f"Imported {len(stored_ids(player, 'many'))} match")


def test_a_deleted_match_leaves_the_figures_and_comes_back_until_it_is_erased(new_player):
    player = new_player().visit()
    player.finish_hand()
    played, rows = player.match(), player.dialog.locator(".matches li")
    player.menu("History")
    player.press("Delete deal 2026")
    expect(status(player)).to_have_text("Deleted deal 2026.")
    expect(rows).to_have_count(0)
    assert player.match().deal != 2026
    player.page.keyboard.press("Enter")
    expect(rows).to_have_count(1)

    player.press("Delete deal 2026")
    expect(rows).to_have_count(0)
    assert '"saves": []' in player.download("Export all")
    player.press("Back")
    player.press("Statistics")
    expect(player.dialog).to_contain_text("your figures start here")

    player.reload()
    player.menu("History")
    player.press("Recently deleted")
    player.press("Restore deal 2026")
    expect(rows).to_have_count(0)
    player.press("Back")
    expect(rows).to_have_count(1)
    assert read_record(player.download("Export deal 2026")).match == played

    player.press("Delete deal 2026")
    player.press("Recently deleted")
    player.press("Erase them now")
    player.press("Erase")
    expect(player.dialog).to_contain_text("Nothing is left here")
    assert played not in [read_record(save["record"]).match for save in player.saves()]

    now = player.page.evaluate("Date.now()")
    for save, days in zip(some_saves("binned", 2), (29, 31), strict=True):
        player.put(save["id"], {"save": save, "updated": 1, "deleted": now - days * DAY_MS})
    player.reload()
    player.wait_until(lambda: stored_ids(player, "binned") == ["binned-0"])
