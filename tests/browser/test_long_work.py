"""Thinking and par happen while the table waits, and hold nothing up."""

from playwright.sync_api import expect

from spades import Match, Rules, play_out, read_record
from spades.bots import standard
from tests.positions import position
from tools.browser import make_move

_NOTE_COMMANDS = """{
    window.commands = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
        if (message.path?.[0] === "handle") {
            const { command, work } = JSON.parse(message.argumentList[0].value);
            commands.push(work ? `${work} ahead` : command);
        }
        return postMessage.call(this, message, ...rest);
    };
}"""


def before_the_last_trick(rules="classic"):
    match = play_out(Match.new(1, Rules.parse(rules)), [standard] * 4, hands=1)
    for _ in range(4):
        match = match.undo()
    return match


def hold_back_weights(player):
    """Whatever needs Expert then lasts until the returned function is called."""
    held, context = [], player.page.context
    context.route("**/weights.bin.pack", lambda route: held.append(route))

    def release():
        for route in held:
            route.continue_()
        context.unroute("**/weights.bin.pack")

    return release


def test_a_bot_thinks_during_its_pause_and_moves_after_it(new_player):
    player = new_player()
    page, start = player.page, position("3 2 4 3", "AD 3D")
    page.add_init_script(_NOTE_COMMANDS)
    page.clock.install()
    player.visit().sit_at(start, West="expert")
    assert "bot ahead" not in page.evaluate("commands.splice(0)")  # Instant has no pause.
    player.set(speed="slow")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    make_move(page, "3C")
    player.wait_until(lambda: "bot ahead" in page.evaluate("commands"))
    assert "bot" not in page.evaluate("commands")
    assert player.match() == start.play("3C")
    page.clock.run_for(1300)
    player.wait_until(lambda: player.match().board.tricks)
    # West's card ends the trick, and North thinks while that lies on the table.
    player.wait_until(lambda: page.evaluate("commands")[-2:] == ["bot", "bot ahead"])


def test_play_waits_for_no_par_and_a_match_that_is_left_still_gets_it(new_player):
    player = new_player()
    release = hold_back_weights(player)
    player.visit().sit_at(before_the_last_trick()).finish_hand()
    expect(player.page.locator(".par")).to_contain_text("Working out par")
    left = player.page.evaluate("history.state.match")
    player.move("continue")
    player.move()
    player.press("Hint")
    expect(player.page.get_by_text("The coach is thinking")).to_be_visible()
    player.move()
    player.menu("New deal")
    player.wait_until(lambda: player.page.evaluate("history.state.match") != left)

    def headers():
        return next(read_record(s["record"]).headers for s in player.saves() if s["id"] == left)

    assert "1=" not in headers()["Par"]
    release()
    player.wait_until(lambda: "1=" in headers()["Par"])
    assert "Hints" not in headers()


def test_a_daily_deals_par_appears_after_a_reload(new_player):
    player = new_player()
    context, par = player.page.context, player.page.locator(".par")
    context.route("**/weights.bin.pack", lambda route: route.abort())
    player.visit().sit_at(before_the_last_trick("classic hand-limit=1"), Daily="2027-01-31")
    player.finish_hand()
    expect(par).to_have_text("All hands")
    player.page.goto("about:blank")
    context.unroute("**/weights.bin.pack")
    player.page.go_back()
    expect(par).to_contain_text("after 1 hand")
