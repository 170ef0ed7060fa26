"""Faces, books, moments, sounds, the home screen and the story of a match."""

import re

from playwright.sync_api import expect

from spades import Match, Rules, play_out
from spades.bots import standard
from tests.positions import position

TO_CUT = position("3 2 4 3", "4D AD 3D", dealer="S")
TO_BREAK_NIL = position("3 2 4 nil", "4D AD 3D", dealer="S")
WON = next(
    match
    for deal in range(20)
    if (
        match := play_out(Match.new(deal, Rules.parse("classic hand-limit=3")), [standard] * 4)
    ).winner
    == 0
)

_NOTE_LIFE = """() => {
    Object.assign(window, { sources: 0, flown: [], bubbles: new Set(), faces: new Set() });
    if (window.isNoting) return;
    window.isNoting = true;
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
        Object.assign(prototype, { start: () => sources++, stop() {} });
    }
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
        flown.push(this.className);
        return animate.apply(this, how);
    };
    new MutationObserver(() => {
        for (const each of document.querySelectorAll(".said")) bubbles.add(each.innerText);
        for (const { src } of document.images) faces.add(src.split("/").pop());
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def after_playing(player, match, card, **settings):
    """What the page showed and sounded between that card and the player's next turn."""
    player.sit_at(match).set(**settings)
    player.page.evaluate(_NOTE_LIFE)
    player.move(card)
    return player.page.evaluate("({ sources, flown, bubbles: [...bubbles], faces: [...faces] })")


def test_every_bot_is_labelled_holds_its_cards_and_speaks_its_bid(player):
    page = player.sit_at(position("3 nil")).page
    expect(page.locator(".seat:not(.south) small")).to_have_text(["partner · bot", "bot", "bot"])
    expect(page.locator(".north .backs i")).to_have_count(13)
    expect(page.locator(".said")).to_have_text(["I bid 3", "Nil!"])
    expect(page.locator(".north .books .owed")).to_have_count(3)
    page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")


def test_a_trick_turns_over_into_a_book_as_spades_ripple(desktop):
    assert {"ripple", "face back"} <= set(
        after_playing(desktop, TO_CUT, "2S", speed="fast")["flown"]
    )
    expect(desktop.page.locator(".south .books .won")).to_have_count(1)
    assert after_playing(desktop, TO_CUT, "2S", speed="instant")["flown"] == []
    desktop.page.emulate_media(reduced_motion="reduce")
    assert after_playing(desktop, TO_CUT, "2S", speed="fast")["flown"] == []


def test_a_broken_nil_changes_the_faces_for_a_moment_and_the_remark_has_a_switch(desktop):
    seen = after_playing(desktop, TO_BREAK_NIL, "2S")
    assert {"North-rueful.svg", "West-glad.svg"} <= set(seen["faces"])
    assert seen["bubbles"] == ["Bad luck, partner."]
    expect(desktop.page.get_by_role("log")).to_contain_text("Partner says: Bad luck")
    expect(desktop.page.locator(".seat.south")).to_contain_text("broken")
    expect(desktop.page.locator(".seat .calm")).to_have_count(4)
    assert after_playing(desktop, TO_BREAK_NIL, "2S", remarks=False)["bubbles"] == []


def test_sounds_play_only_once_turned_on(desktop):
    assert after_playing(desktop, TO_CUT, "2S")["sources"] == 0
    assert after_playing(desktop, TO_CUT, "2S", sound=True)["sources"] > 0


def test_a_face_a_felt_and_card_backs_are_chosen_in_settings(phone):
    page = phone.sit_at(TO_CUT).page

    def colours():
        style = "(part) => getComputedStyle(part).backgroundImage"
        return [page.locator(part).first.evaluate(style) for part in (".table", ".backs i")]

    before = colours()
    phone.menu("Settings")
    for label in "A headscarf", "Blue felt", "Black backs":
        phone.dialog.get_by_label(label).click()
    phone.close()
    expect(page.locator(".south .portrait")).to_have_attribute("src", re.compile("hijab-calm"))
    assert all(old != new for old, new in zip(before, colours(), strict=True))
    phone.set(portrait="../none")
    expect(page.locator(".south .portrait")).to_have_attribute("src", re.compile("curls-calm"))


def test_home_shows_the_match_and_goes_back_to_it(player):
    player.sit_at(position("3 2", headers="Score: 212 142")).press("Menu")
    expect(player.dialog.locator(".current")).to_contain_text("Hand 1 · your turn")
    expect(player.dialog.locator("h3")).to_have_text("Us 212, Them 142")
    player.press("Continue")
    expect(player.dialog).to_be_hidden()


def test_the_result_tells_the_story_and_only_a_win_has_marks(player):
    page = player.sit_at(WON).page
    totals = ", ".join(str(hand.scores_after[0]) for hand in WON.history).replace("-", "−")
    expect(page.get_by_role("img", name=f"Us: {totals}.")).to_be_visible()
    expect(page.locator(".marks > i")).to_have_count(11)
    assert page.evaluate("document.getAnimations().length") == 0  # The speed is instant.
    player.press("Best hand")
    best = max(WON.history, key=lambda hand: hand.sides[0].points)
    expect(player.dialog.locator("h2")).to_have_text(f"Hand {best.hand.number}")
    player.close()
    player.sit_at(position("3 2").resign(0))
    expect(page.locator(".result .rueful")).to_have_count(2)
    expect(page.locator(".marks")).to_have_count(0)
