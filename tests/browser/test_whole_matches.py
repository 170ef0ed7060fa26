"""Matches from the first bid to the result, and the promise that the page is CPython's equal."""

import shutil

from playwright.sync_api import expect

from spades import SOUTH, Match, read_record
from spades.bots import LEVELS, standard
from spades.moves import spell_move
from tools.browser import DESKTOP, ENABLED_MOVE, PHONE
from tools.environment import DIST
from tools.server import serving


def play_match(player, choose):
    """Play Standard's moves for South, checking each turn's offer against the engine."""
    while legal := player.legal():
        if legal == ["continue"]:
            choose("continue")
            continue
        match = player.match()
        assert sorted(legal) == sorted(map(spell_move, match.legal_moves))
        choose(spell_move(standard(match.view()).move))
    match = player.match()
    assert match.is_over
    title = "You win" if match.winner == 0 else "They win"
    expect(player.page.get_by_role("heading", name=title)).to_be_visible()
    shown = player.page.locator(".score").all_inner_texts()
    assert [int(score.replace("−", "-")) for score in shown] == list(match.scores)
    return match


def assert_bots_moved_as_in_cpython(match, levels):
    replayed = Match.new(match.deal)
    for move in (move for hand in match.hands for move in hand.board.moves):
        if replayed.turn != SOUTH:
            assert LEVELS[levels[replayed.turn % 2]](replayed.view()).move == move
        replayed = replayed.play(move)


def test_a_match_is_clicked_through_to_its_end(new_player):
    player = new_player(DESKTOP).visit("?deal=16")  # Won in five hands.
    spots = iter(range(10**6))

    def click(move):
        # A second click on the same spot, this soon, would be taken for a double click.
        player.page.mouse.click(700 + next(spots) % 2 * 200, 60)
        player.control(move).click()

    assert_bots_moved_as_in_cpython(play_match(player, click), ["standard", "standard"])


def test_a_match_is_played_by_keys_alone_under_a_sub_path(new_player, tmp_path):
    shutil.copytree(DIST, tmp_path / "games" / "my spades")
    with serving(tmp_path) as root:
        player = new_player(DESKTOP).visit("?deal=12", f"{root}games/my spades/")  # Lost in five.
        page = player.page

        def focused():
            return page.evaluate("document.activeElement.dataset.move")

        def press(move):
            for _ in range(14):
                if focused() != move:
                    page.keyboard.press("ArrowRight")
                else:
                    break
            assert focused() == move
            page.keyboard.press("Enter")

        page.keyboard.press("Tab")
        play_match(player, press)
        page.keyboard.press("Enter")
        expect(page.locator(ENABLED_MOVE).first).to_be_visible()
        assert player.match().deal != 12


def test_a_hand_is_played_after_a_reload_with_the_server_stopped(new_player):
    player = new_player(PHONE, offline=True)
    with serving(DIST) as address:
        player.visit("?deal=13", address)
        expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
    session = player.page.context.new_cdp_session(player.page)
    session.send("Network.clearBrowserCache")
    player.visit("?deal=14", address)
    faces = player.page.locator(".hand img")
    assert (
        faces.evaluate_all("f => Promise.all(f.map((f) => f.decode())).then((f) => f.length)") == 13
    )
    player.finish_hand()
    assert len(player.match().history) == 1
    player.press("Menu")
    expect(player.dialog).to_contain_text("Ready to play offline")


def test_expert_is_chosen_in_settings_and_moves_as_in_cpython(desktop):
    desktop.menu("Settings")
    for seats in ("Partner", "Opponents"):
        desktop.dialog.get_by_role("radiogroup", name=seats).get_by_label("Expert").press("Space")
    desktop.close()
    desktop.press("Deal")
    desktop.dialog.get_by_label("Play a deal by its number").fill(str(2**128 - 1))
    desktop.page.keyboard.press("Enter")
    expect(desktop.dialog).to_be_hidden()
    mine = Match.new(2**128 - 1).hand.dealt[SOUTH]
    assert sorted(desktop.cards()) == sorted(map(str, mine))
    desktop.finish_hand()
    desktop.move("continue")
    desktop.move()  # The second hand's bids are made with a score on the board.
    assert_bots_moved_as_in_cpython(desktop.match(), ["expert", "expert"])
    assert read_record(desktop.saves()[0]["record"]).headers["North"].startswith("expert bot")
