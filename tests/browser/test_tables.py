"""Presets and house rules in the page."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from spades import Match, Rules
from spades.bots import LEVELS
from spades.rules import PRESETS
from spades.rules.rulebook import preset_title
from tests.browser.test_screens import violations
from tests.positions import position
from tools.browser import PHONE


def assert_bots_moved_as_in_cpython(start, moves, experts):
    replayed = start
    for move in moves[len(start.hand.moves) :]:
        if replayed.turn != start.rules.south:
            level = "expert" if replayed.turn in experts else "standard"
            assert LEVELS[level](replayed.view()).move == move
        replayed = replayed.play(move)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hand_is_begun_and_ended_at_every_preset_and_the_bots_move_as_in_cpython(phone, preset):
    rules = PRESETS[preset]
    phone.set(opponents="expert")
    phone.menu("Choose a table")
    phone.dialog.locator(".matches button", has_text=preset_title(preset)).first.press("Enter")
    expect(phone.dialog).to_be_hidden()
    while phone.legal() and not (match := phone.match()).board.tricks:
        phone.move()
    assert (match.rules, phone.page.locator(".score").count()) == (rules, rules.sides)
    opponents = set(range(rules.seats)) - {rules.partner_of(rules.south)}
    assert_bots_moved_as_in_cpython(match.restart(), match.hand.moves, opponents)

    # Expert is slow, so Standard plays the middle of the hand here.
    while len(match.board.tricks) < rules.tricks - 4:
        match = match.play(LEVELS["standard"](match.view()).move)
    left = rules.left_of(rules.south)
    phone.sit_at(match, **{rules.seat_name(left): "expert"}).finish_hand()
    (scored,) = phone.match().history
    assert_bots_moved_as_in_cpython(match, scored.hand.moves, {left})


def test_a_blind_nil_is_bid_unseen_and_its_cards_are_exchanged(phone):
    phone.sit_at(position(rules="blind-nil", headers="Score: 0 100", dealer="E"))
    assert phone.page.locator(".hand img").count() == 0
    phone.tap(phone.control("blind"))
    expect(phone.page.locator(".question")).to_contain_text("+200")
    phone.move("blind")
    expect(phone.page.locator(".strip")).to_contain_text("Pass two cards")
    phone.move("KS")
    phone.move("AH")
    assert len(phone.cards()) == 13
    assert not {"KS", "AH"} & set(phone.cards())


def test_a_family_hand_is_played_with_a_blind_six_and_the_next_is_talked_over(phone):
    page = phone.page
    phone.sit_at(Match.new(3, PRESETS["family"], scores=(0, 120), hand_number=2, dealer=0))
    assert phone.cards() == []
    phone.tap(phone.control("blind"))
    expect(page.locator(".question")).to_contain_text("Take 6 books for +120")
    phone.move("blind")
    expect(page.locator(".side").first.locator(".slots i")).to_have_count(6)
    expect(page.locator(".west .said")).to_contain_text("We go")
    assert violations(page) == []
    phone.finish_hand()
    ours = phone.match().history[0].sides[0]
    assert ours.contract_points == (120 if ours.tricks >= 6 else -60)
    expect(page.locator(".outcome")).to_contain_text(f"{ours.tricks} of 6 blind")

    if "look" in phone.move("continue"):
        phone.move("look")
    phone.tap(page.get_by_text("Two possibles"))
    assert violations(page) == []
    page.locator(".bids").focus()
    page.keyboard.type("3++")
    page.keyboard.press("Enter")
    phone.wait_until(lambda: str(phone.match().board.talk[2]) == "3+1")
    phone.press("Family: the rules")
    expect(phone.dialog).to_contain_text("Partners talk the bid over")
    phone.dialog.get_by_label("Words").press("Space")
    expect(phone.dialog.locator("dt")).to_contain_text(["Board", "Renege", "Wheels"])


def test_every_joker_and_promoted_deuce_has_a_face_and_a_name(desktop):
    cards = "N:AKQJT.AKQJT..AKQ 987.987.AKQJ.JT9 BL2.654.2T98.876 6543.3.76543.543"
    desktop.sit_at(position(rules="jokers", cards=cards, dealer="E"))
    faces = desktop.page.locator(".hand img")
    names = faces.evaluate_all("f => Promise.all(f.map((f) => f.decode().then(() => f.alt)))")
    assert names[:3] == ["big joker", "little joker", "two of diamonds, a high trump"]


def test_a_custom_table_is_built_saved_shared_and_described(desktop, new_player):
    desktop.set(tables=[])
    desktop.menu("Choose a table")
    desktop.press("Change Suicide")
    dialog = desktop.dialog
    nil = dialog.get_by_label("Nil", exact=True)
    expect(dialog.get_by_label("Boston")).to_be_hidden()
    nil.select_option("0")
    expect(dialog.get_by_role("alert")).to_have_text("To suit that, Bidding is now “Free”.")
    nil.select_option("50")
    dialog.get_by_label("Bidding", exact=True).select_option("suicide")
    dialog.get_by_label("Target score").fill("soon")
    desktop.press("Deal at this table")
    expect(dialog.get_by_role("alert")).to_contain_text("needs a whole number")
    dialog.get_by_label("Target score").fill("1,000")
    name = "<b>Gran’s</b> & co"
    dialog.get_by_label("Keep this table under a name").fill(name)
    desktop.press("Save")
    expect(desktop.button("Saved")).to_be_visible()
    link = dialog.get_by_label("Share this table").input_value()
    desktop.press("Back")
    expect(dialog).to_contain_text("Suicide · Nil: 50 · Target score: 1000")
    dialog.locator(".matches button", has_text=name).first.press("Enter")
    expect(dialog).to_be_hidden()
    wanted = Rules.parse("suicide nil-value=50 target=1000")
    assert desktop.match().rules == wanted

    friend = new_player(PHONE).visit(link[link.index("?") :])
    assert friend.match().rules == wanted
    expect(friend.page.locator(".notice")).to_contain_text(name)
    friend.press("Save it")
    friend.menu("How to play")
    expect(friend.dialog).to_contain_text("leaves someone with 1000 or more")
    friend.close()
    friend.menu("History")
    friend.upload(
        {
            "format": "spades-backup",
            "version": 1,
            "saves": [],
            "settings": {"tables": [{"name": name, "rules": "whiz"}]},
        }
    )
    expect(friend.dialog).to_contain_text("Imported")
    friend.close()
    friend.menu("Choose a table")
    expect(friend.dialog.locator(".matches b", has_text=name)).to_have_text([f"{name} 2", name])

    friend.visit("?" + urlencode({"rules": "suicide nil-value=0"}))
    expect(friend.page.locator(".notice")).to_contain_text("Suicide needs Nil")
