"""A long match and a long history, each beside a short one."""

import json
from collections.abc import Iterator

from playwright.sync_api import Browser, Page, Route

from spades import Match, Record, Rules, play_out
from spades.bots import standard
from spades.coach.par import PAR_MAKER
from spades.history.saves import Save, write_save
from spades.history.summary import seal
from spades.table.company import Bot
from spades.table.sitting import Sitting
from tools.browser import ENABLED_MOVE, PHONE, SCOPE, legal_moves, make_move, preset
from tools.speed.figures import compared

_ENDLESS = Rules.parse("classic target=100000")
_MEGABYTE = 2**20

_KEEP_MEMORY = """{
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        self.heap ??= made.exports?.memory;
        return made;
    };
}"""
_SHELVE = f"""(saves) => new Promise((resolve) => {{
    const opening = indexedDB.open({SCOPE});
    opening.onupgradeneeded = () => opening.result.createObjectStore("matches");
    opening.onsuccess = () => {{
        const transaction = opening.result.transaction("matches", "readwrite");
        JSON.parse(saves).forEach((save, updated) =>
            transaction.objectStore("matches").put({{ save, updated }}, save.id));
        transaction.oncomplete = () => resolve(opening.result.close());
    }};
}})"""
_TIME_A_CLICK = """([button, awaited]) => new Promise((resolve) => {
    const start = performance.now();
    button.click();
    const watcher = new MutationObserver(() => {
        if (!document.querySelector(awaited)) return;
        document.body.offsetHeight;
        resolve(performance.now() - start);
        watcher.disconnect();
    });
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
})"""
_NOTE_LONG_TASKS = """() => {
    window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((e) => e.duration)))
        .observe({ type: "longtask" });
}"""


def _save(match: Match, name: str, **headers: str) -> Save:
    return write_save(Sitting.read(Record(match, {"Match": name, "Date": "2027-01-31", **headers})))


def _pars(match: Match) -> str:
    return f"{PAR_MAKER}; " + " ".join(f"{n}=50" for n in range(1, len(match.history) + 1))


def _open(browser: Browser, site: str, saves: list[Save], speed: str = "instant") -> Page:
    def with_memory_kept(route: Route) -> None:
        route.fulfill(body=_KEEP_MEMORY + route.fetch().text(), content_type="text/javascript")

    page = browser.new_context(**PHONE, service_workers="block").new_page()
    page.context.route("**/worker-*.js", with_memory_kept)
    preset(page, speed=speed)
    page.goto(f"{site}licences.txt")
    page.evaluate(_SHELVE, json.dumps(saves))
    page.goto(site)
    page.locator("html[data-offline]").wait_for(state="attached")
    return page


def _click(page: Page, selector: str, awaited: str) -> float:
    return float(
        page.evaluate(_TIME_A_CLICK, [page.locator(selector).first.element_handle(), awaited])
    )


def _next_move(page: Page) -> str:
    legal = legal_moves(page)
    return "3" if "3" in legal else legal[0]


def _heap(page: Page) -> float:
    return float(page.workers[0].evaluate("heap.buffer.byteLength")) / _MEGABYTE


def _memory(page: Page) -> float:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    return _heap(page) + float(session.send("Runtime.getHeapUsage")["usedSize"]) / _MEGABYTE


def measure_long_match(browser: Browser, site: str, runs: int) -> Iterator[str]:
    """The same cards are played in both, a turn in each by turns."""
    matches = [play_out(Match.new(1, _ENDLESS), [standard] * 4, hands=n) for n in (199, 1)]
    times: list[list[float]] = [[], []]
    memory: list[list[float]] = [[], []]
    for run in range(runs):
        cards = Match.new(100 + run).hand.dealt
        saves = [_save(m.with_cards(cards), "long", Par=_pars(m)) for m in matches]
        pages = [_open(browser, site, [save]) for save in saves]
        for _ in range(14):
            for page, taken in zip(pages, times, strict=True):
                taken.append(_click(page, f'[data-move="{_next_move(page)}"]', ENABLED_MOVE))
        for page, used in zip(pages, memory, strict=True):
            used.append(_memory(page))
            page.context.close()
    yield compared("a turn in hand 200 and in hand 2", times[0], times[1], "ms")
    yield compared("memory in hand 200 and in hand 2", memory[0], memory[1], "MB")


def measure_smoothness(browser: Browser, site: str, runs: int) -> Iterator[str]:
    """With animations, Expert in every other seat, and the coach reviewing afterwards."""
    experts = dict.fromkeys(("North", "East", "West"), Bot.called("expert").lineage)
    page = _open(browser, site, [_save(Match.new(1, _ENDLESS), "smooth", **experts)], "fast")
    page.evaluate(_NOTE_LONG_TASKS)
    for _ in range(15 * runs):
        make_move(page, _next_move(page))
    tasks = page.evaluate("longTasks")
    yield f"tasks over 50 ms in {runs} hands: {len(tasks)} {tasks}"
    for name in "Menu", "Coach", "Review this match":
        page.get_by_role("button", name=name).last.press("Enter")
    page.locator("dialog .sheet tbody tr").nth(runs - 1).wait_for(timeout=300_000)
    yield f"Python's heap after those and their review: {_heap(page):.0f} MB"
    page.context.close()


def measure_history(browser: Browser, site: str, runs: int) -> Iterator[str]:
    """Each opening follows a move, as it would in play, so that there is something new to add."""
    matches = [play_out(Match.new(deal), [standard] * 4) for deal in range(20)]
    saves = [_save(matches[n % 20], str(n), Par=_pars(matches[n % 20])) for n in range(1999)]
    for number, save in enumerate(saves):  # As if each were another deal.
        summary = save["summary"]
        rules, _, rest = summary["digest"].split("|", 2)
        summary["digest"] = f"{rules}|{1_000_000 + number}|{rest}"
        summary["of"] = seal(summary, save["record"])
    live = _save(Match.new(1, _ENDLESS), "live")
    pages = [_open(browser, site, [*saves[:count], live]) for count in (1999, 199)]
    found: dict[str, list[list[float]]] = {"History": [[], []], "Statistics": [[], []]}
    for _ in range(3 * runs + 1):
        for name, awaited in ("History", ".matches li"), ("Statistics", ".figures"):
            for page, taken in zip(pages, found[name], strict=True):
                make_move(page, _next_move(page))
                legal_moves(page)
                page.get_by_role("button", name="Menu").press("Enter")
                taken.append(_click(page, f"button:has-text('{name}')", awaited))
                page.keyboard.press("Escape")
    for name, (many, few) in found.items():
        yield compared(f"{name} with 2,000 matches and with 200", many[1:], few[1:], "ms")
    yield f"Statistics, building the index of 2,000: {found['Statistics'][0][0]:,.0f} ms"
