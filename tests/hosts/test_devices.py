"""What Apple's devices need, as far as Chromium can show it."""

from playwright.sync_api import expect

from tools.browser import PHONE
from tools.environment import DIST


def test_the_worker_is_told_of_the_touch_screen_for_pyodides_guard_on_ipads(new_player):
    page = new_player(PHONE).visit().page
    points = "navigator.maxTouchPoints"
    assert page.workers[0].evaluate(points) == page.evaluate(points) > 0


def test_a_home_screen_app_says_how_to_carry_matches_over(new_player):
    player = new_player(PHONE).visit()
    for is_app in False, True:
        player.page.evaluate("(isApp) => { navigator.standalone = isApp }", is_app)
        player.menu("History")
        expect(player.dialog).to_contain_text("will be listed here")
        expect(player.dialog.get_by_text("each have their own History")).to_have_count(int(is_app))
        player.close()


def test_safari_is_told_not_to_enlarge_text_in_landscape():
    (styles,) = DIST.glob("lasting/main-*.css")
    assert "-webkit-text-size-adjust:100%" in styles.read_text("utf-8")
