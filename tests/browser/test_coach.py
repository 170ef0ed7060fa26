import re

from playwright.sync_api import expect

from spades import play_out
from spades.bots import standard
from spades.coach.hint import hint
from spades.moves import spell_move
from tests.bots.deals import LONG
from tests.browser.test_screens import SIZES
from tests.coach.words import said
from tests.positions import position
from tools.browser import ENABLED_MOVE

ON_NIL = position("4 2 nil 2", "2D QD")
HOPELESS_NIL = play_out(position("3 3 3 nil", cards=LONG, dealer="S"), [standard] * 4, hands=1)

_UNDER_THE_HINT = """() => {
    const note = document.querySelector(".hint-note > div, .coaching").getBoundingClientRect();
    return [...document.querySelectorAll(".table .played, .table [data-move]")].filter((card) => {
        const box = card.getBoundingClientRect();
        return box.left < note.right && note.left < box.right
            && box.top < note.bottom && note.top < box.bottom;
    }).map(({ dataset }) => dataset.move ?? dataset.card);
}"""


def test_a_hint_is_one_tap_values_every_move_and_covers_no_card(phone):
    page, given = phone.sit_at(ON_NIL).page, hint(ON_NIL.view())
    phone.press("Hint")
    expect(page.locator(".hint-note")).to_contain_text(said(given.view, given.comparison))
    expect(page.locator(".hand .advised")).to_have_attribute("data-move", spell_move(given.move))
    expect(page.locator(f"{ENABLED_MOVE} .chip")).to_have_count(13)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.locator(".coaching" if width > 1000 else ".hint-note").wait_for()
        assert (width, page.evaluate(_UNDER_THE_HINT)) == (width, [])
    phone.press("In the guide")
    expect(phone.dialog.locator(".pointed-out")).to_contain_text("highest card that still loses")
    phone.close()
    phone.move()
    expect(page.locator(".chip")).to_have_count(0)


def test_a_blunder_is_stopped_once_and_only_if_that_was_asked_for(phone):
    phone.set(stopBlunders=True)
    phone.sit_at(ON_NIL).control("KS").press("Enter")
    expect(phone.page.locator(".warns")).to_contain_text("The king of spades would cost")
    assert (phone.match(), "Hints: 1" in phone.saves()[0]["record"]) == (ON_NIL, True)
    phone.control("9S").press("Enter")
    expect(phone.page.locator(".warns")).to_contain_text("The nine of spades would cost")
    phone.reload()
    phone.control("KS").press("Enter")  # Before Python has started, as likely as not.
    expect(phone.page.locator(".warns")).to_contain_text("The king of spades would cost")
    phone.move("KS")
    assert phone.match().board.won[2] == 1


def test_why_is_beside_the_last_trick(phone):
    phone.sit_at(position("4 2 5 2", "AD 3D 3C 4D", "2D QD")).press("Last trick")
    phone.press("Why?")
    expect(phone.dialog.locator(".reason").first).to_contain_text("East’s side needs 4 tricks")


def test_the_count_is_shown_only_when_asked_for(phone):
    phone.sit_at(position("4 2 5 2", "AD 3D 3C 4D", "KD 5D"))
    expect(phone.page.locator(".count")).to_have_count(0)
    phone.set(counting=True)
    expect(phone.page.get_by_label("Still out: 10 spades, 8 hearts, 8 diamonds")).to_be_visible()


def test_the_board_plays_on_for_any_seat_and_its_link_opens_that_position(desktop, new_player):
    desktop.sit_at(HOPELESS_NIL).press("Scores")
    desktop.press("Hand 1")
    desktop.press("Analyse this hand")
    board, comment = desktop.dialog, desktop.dialog.locator(".commentary")
    expect(comment).to_contain_text("Nil was a blunder")
    expect(board.locator(".moves-grid .blunder").first).to_be_visible()
    desktop.control("5").press("Enter")
    expect(comment).to_contain_text("West’s turn")
    lead = desktop.legal()[0]
    desktop.control(lead).press("Enter")
    expect(board.locator(".middle img")).to_have_count(1)
    desktop.press("Share position")
    link = board.locator("#link").input_value()
    desktop.press("Back")
    desktop.page.keyboard.press("ArrowLeft")
    desktop.page.keyboard.press("ArrowLeft")
    expect(comment).to_contain_text("Nil was a blunder")

    friend = new_player()
    for visit in lambda: friend.page.goto(link), friend.page.reload:
        visit()
        expect(friend.dialog.locator(".middle img")).to_have_attribute("src", re.compile(lead))
    friend.close()
    assert ("position" in friend.page.url, bool(friend.legal())) == (False, True)
    friend.page.goto(link.replace("Bids", "Bads"))
    expect(friend.dialog.get_by_role("alert")).to_contain_text("Line")


def test_a_hand_is_pasted_to_ask_what_to_bid(phone):
    phone.menu("Analysis board")
    phone.dialog.get_by_label("Paste a hand").fill("♠AK6 ♥K85 ♣AJ3 ♦Q97")
    phone.press("Analyse")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("needs 13 cards, and has 12")
    phone.dialog.get_by_label("Paste a hand").fill("♠AK6 ♥K85 ♣AJ3 ♦Q974")
    phone.press("Analyse")
    expect(phone.dialog.locator(".commentary")).to_contain_text("2 sure tricks")
    expect(phone.page.locator(f"{ENABLED_MOVE} .chip")).to_have_count(14)


def test_a_mistake_is_found_in_the_review_and_tried_again(desktop):
    desktop.sit_at(HOPELESS_NIL)
    original = desktop.page.evaluate("history.state.match")
    desktop.menu("Coach")
    desktop.press("Review this match")
    desktop.press("Hand 1, the bid: You bid Nil.")
    faces = desktop.dialog.locator(".row-of-cards img")
    expect(faces).to_have_count(52)
    desktop.dialog.get_by_label("All hands face up").press("Space")
    expect(faces).to_have_count(13)
    desktop.press("Next move")
    expect(desktop.dialog).to_contain_text("West plays")
    desktop.press("Previous move")
    desktop.press("Try it from here")
    expect(desktop.control("nil")).to_be_visible()
    expect(desktop.page.get_by_text("Second try")).to_be_visible()
    desktop.finish_hand()
    expect(desktop.page.locator(".tries")).to_contain_text("+Nil")
    expect(desktop.page.locator(".par")).to_contain_text("Par with your cards")
    desktop.press("Back to the match")
    desktop.wait_until(lambda: desktop.page.evaluate("history.state.match") == original)
