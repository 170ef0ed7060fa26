"""Lessons, puzzles, the daily and progress, in the page."""

import json

from playwright.sync_api import expect

from spades.learn.lessons import course
from spades.learn.puzzle import shipped_puzzles
from tools.browser import PHONE

PUZZLE = next(each for each in shipped_puzzles().values() if each.theme == "cover")


def test_a_newcomer_is_offered_the_lessons_and_they_end_in_a_short_match(new_player):
    player = new_player().visit("")
    page, teacher = player.page, player.page.locator(".teacher")
    player.press("Learn")
    for lesson in course("basics"):
        for scene in lesson.scenes:
            expect(teacher).to_contain_text(scene.say.replace("*", ""))
            if scene is course("basics")[0].scenes[0]:
                player.move("3H")
                expect(teacher).to_contain_text(scene.why_wrong("3H"))
                assert "3H" in player.cards()
            if scene is course("basics")[0].scenes[1]:
                player.reload()
                expect(teacher).to_contain_text(scene.say.replace("*", ""))
            player.move(scene.right[0])
            expect(teacher).to_contain_text(scene.then.replace("*", ""))
            player.move("continue")
    expect(page.get_by_role("img", name="West: beginner bot")).to_be_visible()
    assert (player.match().rules.target, "lesson" in page.url) == (150, False)
    player.menu("Learn")
    expect(player.button("Next: Counting winners")).to_be_visible()


def test_a_first_tap_is_explained_and_back_returns_to_the_match(new_player):
    player = new_player(PHONE).visit("")
    player.press("Learn")
    expect(player.page.locator(".teacher")).to_be_visible()
    player.tap(player.control("3H"))
    expect(player.page.locator(".teacher")).to_contain_text("Tap the card again")
    player.page.go_back()
    expect(player.button("Menu")).to_be_visible()


def test_progress_outlasts_failing_storage_and_travels_in_a_backup(new_player):
    player, other = new_player().visit(f"?puzzle={PUZZLE.id}"), new_player()
    player.limit_storage(0)
    player.move(PUZZLE.answers[0])
    expect(player.page.locator(".teacher")).to_contain_text("Solved.")
    expect(player.page.get_by_text("Storage is blocked or full")).to_be_visible()
    backup = player.download("Export")
    player.limit_storage(None)
    expect(player.page.get_by_text("Storage is blocked or full")).to_be_hidden()
    assert [entry["key"] for entry in json.loads(backup)["progress"]] == [f"attempt/{PUZZLE.id}"]
    other.visit().menu("History")
    other.upload(backup)
    expect(other.dialog).to_contain_text("to your progress")
    for each in player, other:
        each.visit().press("Menu")
        expect(each.button("Puzzles")).to_contain_text("1 of 1 solved")


def test_hint_and_undo_look_off_in_the_daily_and_say_why(new_player):
    player = new_player().visit("?daily")
    player.move()
    for name in ("Hint", "Undo"):
        expect(player.button(name)).to_have_attribute("aria-disabled", "true")
    player.button("Undo").click(force=True)
    expect(player.page.locator(".toast")).to_contain_text("one scored try")


def test_the_daily_is_scored_after_a_reload_and_its_challenge_is_compared(new_player):
    player = new_player().visit("?daily")
    while player.legal():
        player.move()
    player.reload()  # Before the last hand has been gone over, as likely as not.
    expect(player.page.locator("#outcome-title")).to_contain_text("par")
    expect(player.page.get_by_role("button", name="Costliest")).to_be_visible()
    player.press("Challenge")
    player.dialog.get_by_label("Your name").fill("<b>Ann</b>")
    link = player.wait_until(
        lambda: "Ann" in (text := player.dialog.locator("#link").input_value()) and text
    )
    player.close()
    player.press("Menu")
    expect(player.button("Daily deal")).to_contain_text("A streak of 1")
    player.page.goto(link)
    expect(player.page.locator(".round")).to_contain_text("You and <b>Ann</b> are level")
