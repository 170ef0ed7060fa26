"""Typing a bid, and the browser's Back button."""

import pytest
from playwright.sync_api import expect

from spades import SOUTH
from tests.positions import position

SOUTH_HAS_TENS = "N:AQ3.Q86.AK72.Q86 J87.J97.QT53.J97 T654.T2.J9864.T2 K92.AK543..AK543"


def type_at_the_bids(player, keys):
    player.page.locator(".bids").focus()
    player.page.keyboard.type(keys)
    return player.page.evaluate("document.activeElement.dataset.move")


def test_a_typed_number_reaches_that_bid_and_no_other(desktop):
    desktop.sit_at(position("3 2"))
    for bid in range(1, 14):
        assert type_at_the_bids(desktop, str(bid)) == str(bid)
    typed = {"0": "nil", "n": "nil", "14": None, "20": None, "122": "2", "410": "10"}
    assert {keys: type_at_the_bids(desktop, keys) for keys in typed} == typed
    desktop.page.keyboard.press("Enter")
    desktop.wait_until(lambda: desktop.match().board.bids[SOUTH] == 10)


def test_ten_is_typed_either_way_among_the_cards(desktop):
    desktop.sit_at(position("3 2 4 3", dealer="E", cards=SOUTH_HAS_TENS))
    for keys in "10", "t":
        desktop.page.locator(".hand button").first.focus()
        desktop.page.keyboard.type(keys)
        assert desktop.page.evaluate("document.activeElement.dataset.move")[0] == "T"


def test_the_keyboard_meets_the_warning_before_enter_makes_the_bid(desktop):
    desktop.sit_at(position("3 2"))
    warning = desktop.page.locator(".objection")
    type_at_the_bids(desktop, "11")
    expect(warning).to_contain_text("would need 14 of 13 tricks")
    assert "would need 14" in desktop.control("11").get_attribute("aria-label")
    desktop.page.keyboard.press("ArrowLeft")
    expect(warning).to_have_count(0)
    desktop.page.keyboard.press("ArrowRight")
    desktop.page.keyboard.press("Enter")
    desktop.wait_until(lambda: desktop.match().board.bids[SOUTH] == 11)
    expect(warning).to_have_count(0)


@pytest.fixture
def arrival(new_player):
    player = new_player()
    player.page.goto(f"{player.site}404.html")
    return player.visit()


def test_back_closes_one_panel_at_a_time_and_then_leaves(arrival):
    page, title = arrival.page, arrival.dialog.locator("h2")
    arrival.move()
    arrival.menu("New deal")
    match = arrival.wait_until(lambda: (found := arrival.match()).deal != 2026 and found.deal)
    arrival.menu("Settings")
    page.go_back()
    expect(title).to_have_text("Spades")
    page.go_back()
    expect(title).to_have_count(0)
    assert (page.url, arrival.match().deal) == (arrival.site, match)

    arrival.menu("Settings")
    arrival.reload()
    assert arrival.match().deal == match
    page.go_back()
    expect(page).to_have_title("Not found · Spades")


def test_a_bid_can_be_typed_as_the_first_thing_after_loading(new_player):
    player = new_player().visit()
    player.page.keyboard.press("4")
    expect(player.control("4")).to_be_focused()
