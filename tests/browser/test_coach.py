from playwright.sync_api import expect

from spades import play_out
from spades.bots import standard
from spades.coach.hint import hint
from spades.coach.why import why
from spades.moves import spell_move
from tests.bots.deals import LONG
from tests.positions import position


def test_a_hint_is_cpythons_and_is_marked_on_the_table(phone):
    match = position("4 2 5 2", "2D QD")
    phone.sit_at(match).press("Coach")
    phone.press("Give me a hint")
    given = hint(match.view())
    expect(phone.dialog).to_contain_text(given.reason)
    phone.press("Why?")
    east = match.undo()
    reason = why(east.view(), match.hand.moves[-1], "standard", hand_is_over=False)
    expect(phone.dialog.locator(".reason").first).to_have_text(reason)
    phone.close()
    expect(phone.page.locator(".hand .fresh")).to_have_attribute(
        "data-move", spell_move(given.move)
    )


def test_the_count_is_shown_only_when_asked_for(phone):
    phone.sit_at(position("4 2 5 2", "AD 3D 3C 4D", "KD 5D"))
    expect(phone.page.locator(".count")).to_have_count(0)
    phone.set(counting=True)
    expect(phone.page.get_by_label("Still out: 10 spades, 8 hearts, 8 diamonds")).to_be_visible()


def test_a_mistake_is_found_stepped_through_and_tried_again(desktop):
    start = position("3 3 3 nil", cards=LONG, dealer="S")
    desktop.sit_at(play_out(start, [standard] * 4, hands=1))
    original = desktop.page.evaluate("history.state.match")
    desktop.press("Coach")
    desktop.press("Review this match")
    desktop.press("Hand 1, the bid: You bid Nil.")
    faces = desktop.dialog.locator(".fan img")
    expect(faces).to_have_count(13)
    desktop.dialog.get_by_label("All hands face up").press("Space")
    expect(faces).to_have_count(52)
    desktop.press("Next move")
    expect(desktop.dialog).to_contain_text("West plays")
    desktop.press("Previous move")
    desktop.press("Try it again")
    expect(desktop.control("nil")).to_be_visible()
    expect(desktop.page.get_by_text("Second try")).to_be_visible()
    desktop.finish_hand()
    expect(desktop.page.locator(".tries")).to_contain_text("+Nil")
    expect(desktop.page.locator(".par")).to_contain_text("Par with your cards")
    desktop.press("Back to the match")
    desktop.wait_until(lambda: desktop.page.evaluate("history.state.match") == original)
