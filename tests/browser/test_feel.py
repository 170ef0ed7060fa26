"""Taps, prompts, undo and the settings that change play."""

import re

from playwright.sync_api import expect

from spades import SOUTH, Card, Match
from tests.positions import ONE_SUIT_EACH, play_randomly, position

TO_FOLLOW = position("3 2 4 3", "QH 7H")
EVERY_SPADE = ONE_SUIT_EACH.replace("N:", "S:")


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def cards_played(player):
    player.legal()
    return 13 - len(player.match().hand.held[SOUTH])


def test_the_first_tap_lifts_a_card_and_the_second_plays_it(phone):
    phone.sit_at(TO_FOLLOW)
    for card in ("3H", "AH"):
        phone.tap(phone.control(card))
        expect(phone.page.locator(".lifted")).to_have_attribute("data-move", card)
    assert cards_played(phone) == 0
    phone.tap(phone.control("AH"))
    phone.legal()
    assert Card.parse("AH") not in phone.match().hand.held[SOUTH]


def test_with_one_tap_a_double_tap_still_plays_one_card(phone):
    phone.set(oneTap=True)
    phone.sit_at(position("1 1 13 1", "2D 2C", cards=EVERY_SPADE))
    phone.pause()
    # The taps carry their own times, so a slow machine can't pull them apart.
    session = phone.page.context.new_cdp_session(phone.page)
    x, y = centre(phone.control("JS"))
    start = phone.page.evaluate("Date.now()") / 1000
    for delay, played in ((0, 1), (0.2, 1), (1, 2)):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + delay}
            session.send("Input.dispatchTouchEvent", touch)
        phone.pause()
        assert cards_played(phone) == played


def test_a_press_begun_on_one_screen_does_not_land_on_the_next(desktop):
    desktop.sit_at(position("3 2"))
    desktop.page.mouse.move(*centre(desktop.control("AH")))
    desktop.page.mouse.down()
    assert "AH" in desktop.sit_at(TO_FOLLOW).legal()
    desktop.page.mouse.up()
    assert cards_played(desktop) == 0
    desktop.control("AH").click()
    assert cards_played(desktop) == 1


def test_a_held_enter_key_plays_one_card(desktop):
    desktop.sit_at(position("1 1 13 1", "2D 2C", cards=EVERY_SPADE))
    for _ in range(3):
        desktop.page.keyboard.down("Enter")
        desktop.legal()
    desktop.page.keyboard.up("Enter")
    assert cards_played(desktop) == 1


def test_no_move_of_an_abandoned_match_lands_in_the_new_one(desktop):
    desktop.sit_at(TO_FOLLOW)
    desktop.set(speed="fast")
    desktop.control("3H").press("Enter")
    desktop.menu("Daily deal")
    desktop.legal()
    desktop.pause()
    match = desktop.match()
    assert str(match.deal) == desktop.page.evaluate("new Date().toLocaleDateString('sv')").replace(
        "-", ""
    )
    assert (match.phase, match.turn) == ("bid", SOUTH)


def test_an_illegal_card_is_dimmed_and_says_why(player):
    player.sit_at(TO_FOLLOW)
    expect(player.page.locator(".hand .dimmed")).to_have_count(8)
    player.pause()
    player.control("AC").click(force=True)
    expect(player.page.locator(".strip")).to_contain_text("follow")
    assert cards_played(player) == 0


def test_nil_is_confirmed_on_touch(phone):
    phone.sit_at(position("5 2"))
    expect(phone.control("4")).to_contain_text("team 9")
    phone.tap(phone.control("nil"))
    phone.tap(phone.button("Back"))
    phone.tap(phone.control("nil"))
    assert phone.match().board.bids[SOUTH] is None
    phone.tap(phone.button("Bid Nil"))
    expect(phone.page.locator(".seat.south")).to_contain_text("Nil")


def test_a_team_bid_over_thirteen_is_warned_of_first(desktop):
    desktop.sit_at(position("5 2"))
    desktop.control("9").click()
    expect(desktop.page.locator(".bids")).to_contain_text("need 14 of 13")
    assert desktop.match().board.bids[SOUTH] is None


def test_a_finished_trick_stays_with_its_winner_marked_and_is_one_tap_away(player):
    player.sit_at(position("3 2 4 3", "4D AD 3D", dealer="S"))
    player.set(speed="slow")
    player.control("2S").press("Enter")
    expect(player.page.locator(".table .wins")).to_have_attribute("data-card", "2S")
    player.legal()
    expect(player.page.locator(".table .played")).to_have_count(0)
    player.press("Last trick")
    expect(player.dialog.locator("li:has(.face)")).to_have_text(
        ["West led", "North", "East", "You won"]
    )


def test_cards_fly_unless_motion_is_reduced(desktop):
    desktop.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            flights++;
            return animate.apply(this, how);
        };
        window.flights = 0;
    }""")
    for motion, flies in (("reduce", False), ("no-preference", True)):
        desktop.page.emulate_media(reduced_motion=motion)
        desktop.sit_at(TO_FOLLOW).set(speed="fast")
        desktop.move("AH")
        assert bool(desktop.page.evaluate("flights")) == flies


def test_undo_goes_back_to_the_last_decision(player):
    player.sit_at(TO_FOLLOW).move("3H")
    player.press("Undo")
    player.legal()
    assert player.match() == TO_FOLLOW


def test_resigning_is_confirmed_and_recorded(player):
    player.sit_at(TO_FOLLOW).menu("Resign")
    assert not player.match().is_over
    player.press("Resign")
    expect(player.page.get_by_role("heading", name="You resigned")).to_be_visible()
    assert player.match().winner == 1


def test_a_certain_hand_is_played_out_on_request(player):
    player.sit_at(position("1 1 12 1", "2D 2C", cards=EVERY_SPADE))
    player.press("Play it out")
    expect(player.page.locator(".outcome")).to_contain_text("13 of 13")
    player.press("All hands")
    expect(player.dialog.locator(".spread img")).to_have_count(52)


def test_a_forced_card_plays_itself_if_asked(desktop):
    cards = "N:AQ3.Q86.AK7.Q864 J87.J97.QT53.J97 K92.AK543.2.AK53 T654.T2.J9864.T2"
    assert desktop.sit_at(position("3 2 4 3", "AD 3D", cards=cards)).legal() == ["2D"]
    desktop.menu("Settings")
    desktop.dialog.get_by_label("Auto-play").press("Space")
    desktop.close()
    expect(desktop.control("2D")).to_have_count(0)


def test_settings_change_the_look_of_the_hand(phone):
    phone.sit_at(TO_FOLLOW)
    assert " ".join(phone.cards()) == "KS 9S 2S AH KH 5H 4H 3H AC KC 5C 4C 3C"
    face = phone.control("AC").locator("img")
    width = face.bounding_box()["width"]
    phone.menu("Settings")
    for label in ("Spades right", "Low to high", "Four-colour deck", "Large cards", "Dark"):
        phone.dialog.get_by_label(label).press("Space")
    phone.dialog.get_by_label("Your name").fill("<b>Me</b>")
    phone.close()
    assert " ".join(phone.cards()) == "3C 4C 5C KC AC 3H 4H 5H KH AH 2S 9S KS"
    expect(face).to_have_attribute("src", re.compile("/four/AC.svg$"))
    assert face.bounding_box()["width"] > 1.2 * width
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(phone.page.locator(".seat.south .name")).to_have_text("<b>Me</b>")


def test_a_tip_is_shown_once_and_blocks_nothing(phone):
    phone.set(tips=True, tipsSeen="")
    tip = phone.sit_at(TO_FOLLOW).page.locator(".tip")
    expect(tip).to_contain_text("Follow the suit led")
    phone.move("AH")
    phone.sit_at(TO_FOLLOW)
    expect(tip).to_have_count(0)


def test_the_score_sheet_lists_every_hand_and_replays_one(player):
    match = play_randomly(Match.new(5), 2 * 56 + 9)
    player.sit_at(match).press("Scores")
    expect(player.dialog.locator("tbody tr")).to_have_count(2)
    player.press("Hand 2")
    player.press("Replay this hand")
    player.legal()
    assert player.match().hand.dealt == match.history[1].hand.dealt
