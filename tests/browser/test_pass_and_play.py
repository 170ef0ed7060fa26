"""People who share one device never see each other's cards."""

import pytest
from playwright.sync_api import expect

from spades import Match
from tests.browser.test_screens import violations
from tools.browser import make_move


@pytest.fixture
def shared(phone):
    """Ann and Bo sit side by side, and Ann is about to bid."""
    yield phone.sit_at(Match.new(1, dealer=3), People="N E", North="Ann", East="Bo")
    phone.close()
    phone.sit_at(Match.new(1))


def uncover(player):
    player.page.locator(".cover button").press("Enter")
    expect(player.page.locator(".cover")).to_have_count(0)


def test_the_cards_are_covered_between_turns(shared):
    shared.menu("Pass and play")
    shared.dialog.get_by_label("East").fill("")
    shared.press("Deal")
    expect(shared.dialog).to_contain_text("Name two people or more")
    shared.dialog.get_by_label("West").fill("<i>Bo</i>")
    shared.press("Deal")
    expect(shared.dialog).to_be_hidden()
    cover, hands = shared.page.locator(".cover button"), {}
    for _ in range(2):
        name = cover.inner_text()
        assert shared.cards() == []
        assert violations(shared.page) == []
        shared.pause()
        shared.tap(cover)
        expect(cover).to_be_hidden()
        hands[name] = set(shared.cards())
        make_move(shared.page, "3")
    dealt = [set(map(str, cards)) for cards in shared.match().hand.dealt]
    assert hands == {"I’m Ann: show my cards": dealt[0], "I’m <i>Bo</i>: show my cards": dealt[3]}


def test_a_second_enter_does_not_lift_the_cover_but_tab_and_enter_do(shared):
    uncover(shared)
    shared.move("3")
    shared.page.keyboard.press("Enter")
    shared.pause()
    assert shared.cards() == []
    shared.page.keyboard.press("Tab")
    shared.page.keyboard.press("Enter")
    expect(shared.page.locator(".hand button")).to_have_count(13)


def test_a_run_of_taps_does_not_lift_the_cover(shared):
    uncover(shared)
    # The presses carry their own times, so a slow machine can't turn them into separate taps.
    tap = """([selector, after]) => {
        const target = document.querySelector(selector), timeStamp = (window.began += after);
        const touch = { bubbles: true, pointerType: "touch", detail: 1 };
        for (const type of ["pointerdown", "click"]) {
            const event = new PointerEvent(type, touch);
            target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
        }
    }"""
    shared.pause()
    shared.page.evaluate("window.began = performance.now()")
    shared.page.evaluate(tap, ['[data-move="3"]', 0])
    expect(shared.page.locator(".cover")).to_contain_text("Bo")
    for _ in range(8):
        shared.page.evaluate(tap, [".cover button", 300])
    shared.pause()
    assert shared.cards() == []
    shared.page.wait_for_timeout(3000)
    shared.tap(shared.page.locator(".cover button"))
    expect(shared.page.locator(".hand button")).to_have_count(13)


@pytest.mark.parametrize("steps", [["New deal"], ["Choose a table", "Whiz"]])
def test_the_same_people_play_on_until_someone_chooses_to_play_alone(shared, steps):
    before = shared.match()
    shared.press("Menu")
    for step in steps:
        shared.press(step)
    shared.wait_until(lambda: shared.match().deal != before.deal)
    shared.legal()
    assert shared.cards() == []
    assert shared.page.locator(".cover").inner_text().split()[1] in ("Ann:", "Bo:")
    shared.menu("Play alone")
    expect(shared.page.locator(".hand button")).to_have_count(13)
