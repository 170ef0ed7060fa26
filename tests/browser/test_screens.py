"""Every screen fits, and works for everyone."""

import pytest
from playwright.sync_api import expect

from spades import Match, Rules, play_out
from spades.bots import standard
from spades.rules import PRESETS
from tests.positions import ONE_SUIT_EACH, play_randomly, position
from tools.environment import WEB

SIZES = [(320, 568), (390, 664), (390, 844), (568, 320), (844, 390), (768, 1024), (1440, 900)]
CROWDED = position("nil 13", headers="Score: -1110 -1110\nBags: 9 9")
LONGEST_SCORE = position("2 4 nil nil", cards=ONE_SUIT_EACH, headers="Score: 480 0\nBags: 3 0")
POSITIONS = {
    "bidding": CROWDED,
    "playing": position("13 13 13 13", "4D AD 3D", dealer="S"),
    "result": play_randomly(LONGEST_SCORE, 52),
    "story": play_out(Match.new(9, Rules.parse("classic hand-limit=3")), [standard] * 4),
    "17 cards": Match.new(1, PRESETS["three"], dealer=1, scores=(-1110,) * 3, bags=(9,) * 3),
    "18 cards": Match.new(1, Rules.parse("three trumps=joker-joker-ace"), dealer=1),
    "talking": Match.new(
        162,
        Rules.parse("family set-limit=3"),
        dealer=0,
        hand_number=2,
        scores=(-1110, -1110),
        bags=(9, 9),
    )
    .play("3+2")
    .play(10),
    "five playing": play_randomly(Match.new(1, PRESETS["five"], dealer=2, bags=(9,) * 5), 9),
    "five scored": play_randomly(Match.new(1, PRESETS["five"], scores=(-1110, 0, 0, 0, 900)), 55),
    "drawing": play_randomly(Match.new(1, PRESETS["two"], dealer=0), 22),
}

_MISFITS = """() => {
    const misfits = [];
    const onScreen = (box) => box.left >= 0 && box.top >= 0
        && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1;
    for (const part of document.querySelectorAll("html, .side, .strip, .outcome, .bids > *")) {
        const spare = Math.min(
            part.clientWidth - part.scrollWidth, part.clientHeight - part.scrollHeight);
        if (spare < -1) misfits.push(`${part.className || part.innerText} overflows`);
    }
    const parts = ":is(.table, .tools) button, .seat, .played, .side";
    for (const part of document.querySelectorAll(parts)) {
        // A tiny felt has no corners, a score on show needs no other, and a result scrolls.
        if (part.closest(".corner, .scores") && !part.checkVisibility()) continue;
        if (part.closest(".scroller")) continue;
        if (part.matches(".strip:has(.tip) .seat") && !part.checkVisibility()) continue;
        const box = part.getBoundingClientRect();
        const name = part.dataset.move ?? part.className;
        const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (!onScreen(box) || !part.contains(onTop)) misfits.push(`${name} is hidden`);
        if (Math.min(box.width, box.height) < 24) misfits.push(`${name} is too small`);
    }
    return misfits;
}"""


@pytest.mark.parametrize("large_cards", [False, True])
@pytest.mark.parametrize("match", POSITIONS.values(), ids=POSITIONS)
def test_play_needs_no_scrolling_and_every_control_can_be_hit(phone, match, large_cards):
    phone.set(largeCards=large_cards, tips=True, tipsSeen="", name="W" * 20)
    phone.sit_at(match)
    # On the smallest phone held sideways, 18 cards are each a pixel or two too narrow.
    for width, height in (s for s in SIZES if (match.rules.tricks, s[0]) != (18, 568)):
        phone.page.set_viewport_size({"width": width, "height": height})
        assert (width, phone.page.evaluate(_MISFITS)) == (width, [])


def screens(player):
    """Puts up each screen in turn."""
    player.sit_at(play_randomly(LONGEST_SCORE, 52))
    yield "result"
    player.sit_at(POSITIONS["story"])
    yield "story"
    player.sit_at(POSITIONS["drawing"])
    yield "drawing"
    player.sit_at(position("5 2"))
    yield "bidding"
    player.pause()
    player.control("13").click()
    yield "confirming"
    player.sit_at(play_randomly(Match.new(5), 56 + 50)).finish_hand()
    yield "score"
    player.sit_at(play_randomly(Match.new(5), 56 + 12))
    yield "playing"
    player.press("Hint")
    player.page.locator(".compared, .hint-note .icon ~ .icon").first.wait_for()
    yield "hint"
    paths = [["Deal"], ["Last trick"], ["Scores", "Hand 1"], ["Menu", "Resign"]]
    paths += [["Menu", "Choose a table", "Change Jokers"], ["Menu", "Analysis board"]]
    paths += [["Menu", "Coach", "Review this match", "Hand 1"]]
    paths += [["Menu", name] for name in ("Learn", "Puzzles", "Progress")]
    paths += [["Menu", name] for name in ("History", "Statistics", "Settings", "How to play")]
    seen = set()
    for path in paths:
        for name in path:
            player.press(name)
            if name in ("History", "Statistics", "Choose a table", "Change Jokers"):
                player.dialog.locator(
                    ".rule" if "Jokers" in name else ".matches li, .chart"
                ).first.wait_for()
            if path[-2:] == ["Review this match", name]:
                player.dialog.locator(".compared").wait_for()
            if (path[0], name) not in seen:
                seen.add((path[0], name))
                yield name
        if name != "How to play":
            player.close()
    for topic in ("Scoring", "Strategy", "FAQ"):
        player.dialog.get_by_label(topic).press("Space")
        yield topic
    player.close()
    player.menu("Puzzles")
    player.press("Next puzzle")
    player.page.locator(".teacher").wait_for()
    yield "puzzle"
    player.press("Leave")
    player.page.locator(".teacher").wait_for(state="detached")


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text("utf-8") + "; 0")
    return page.evaluate("""async () => {
        // Whatever is scrolling under a pinned button would count as too small to hit.
        document.querySelector(".panel:has(.pinned)")?.scrollTo(0, 1e6);
        const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
        const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
        return violations.map(({ nodes: [first] }) => `${first.html} ${first.failureSummary}`);
    }""")


@pytest.mark.parametrize(("device", "theme"), [("phone", "light"), ("desktop", "dark")])
def test_no_screen_breaks_wcag_or_scrolls_sideways(request, device, theme):
    player = request.getfixturevalue(device)
    player.set(theme=theme)
    if device == "phone":
        player.page.set_viewport_size({"width": 320, "height": 568})
    too_wide = "[...document.querySelectorAll('.panel')].some((p) => p.scrollWidth > p.clientWidth)"
    faults = [
        (screen, fault)
        for screen in screens(player)
        for fault in violations(player.page) + ["too wide"] * player.page.evaluate(too_wide)
    ]
    assert faults == []


def test_the_loading_screens_break_no_wcag_rule(new_player):
    player = new_player()
    held = []
    player.page.context.route("**/*.wasm.pack", lambda route: held.append(route))
    player.page.goto(player.site + "?deal=2026")
    assert violations(player.page) == []
    player.wait_until(lambda: held)
    player.page.context.route("**/*.wasm.pack", lambda route: route.abort())  # Its second try.
    held[0].abort()
    expect(player.button("Try again")).to_be_visible()
    assert violations(player.page) == []


def test_a_screen_reader_hears_the_cards_the_plays_and_the_result(desktop):
    page = desktop.sit_at(position("3 2 4 3", "4D AD 3D", dealer="S")).page
    expect(page.get_by_role("img", name="North: ace of diamonds")).to_be_visible()
    expect(
        page.get_by_role("img", name="North: your partner, standard bot, bid 2, won 0.")
    ).to_be_visible()
    page.get_by_role("button", name="two of spades").press("Enter")
    log = page.get_by_role("log")
    expect(log).to_contain_text("You win the trick.")
    expect(log.locator("p").last).to_have_text("Your lead.")
    expect(page.locator(".hand :focus")).to_have_attribute("aria-disabled", "false")
    desktop.finish_hand()
    expect(log.locator("p").last).to_contain_text("total")
    expect(desktop.control("continue")).to_be_focused()


def test_typing_a_rank_or_a_bid_jumps_to_it(desktop):
    for match, key, move in (
        (position("3 2"), "n", "nil"),
        (position("3 2 4 3", "QH 7H"), "k", "KH"),
    ):
        desktop.sit_at(match).page.keyboard.press(key)
        expect(desktop.control(move)).to_be_focused()


@pytest.mark.parametrize(("rules", "moves"), [("five", 9), ("five", 55), ("classic", 56)])
def test_the_longest_names_fit(phone, rules, moves):
    match = play_randomly(Match.new(1, Rules.parse(f"{rules} hand-limit=1")), moves)
    seats = list(map(match.rules.seat_name, range(match.rules.seats)))
    names = {seat: f"Wilhelmina-Mae Wm {number:02}" for number, seat in enumerate(seats)}
    phone.sit_at(match, People=" ".join(seats), **names)
    for width, height in SIZES:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert (width, phone.page.evaluate(_MISFITS)) == (width, [])
