"""From opening the page to being offered a move, beside the baseline."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from playwright.sync_api import BrowserContext, Page, Playwright

from tools.baseline import baseline_site
from tools.browser import ENABLED_MOVE, FLAGS, PHONE, legal_moves, make_move, preset
from tools.chromium import find_chromium
from tools.environment import DIST
from tools.server import serving
from tools.speed.figures import compared
from tools.speed.phone import Network, good_host, gzipped, slowed

# South bids first on both, so that no bot's pause is counted.
_FIRST_DEAL, _NEXT_DEAL = 3, 6
_STAY_MS = 3000  # Long enough for the browser to save the machine code that it has made.
_UNITS = {"first visit": "ms", "second visit": "ms", "fourth visit": "ms", "download": "kB"}
_NOTE_FIRST_MOVE = f"""window.offered = new Promise((resolve) => {{
    const look = () => document.querySelector('{ENABLED_MOVE}') && resolve(performance.now());
    const anyChange = {{ subtree: true, childList: true, attributes: true }};
    new MutationObserver(look).observe(document, anyChange);
}})"""


def measure_starts(playwright: Playwright, runs: int) -> Iterator[str]:
    with baseline_site() as (baseline, wheels):
        pages = {"ours": (DIST, ""), "baseline": (baseline, f"&{urlencode(wheels)}")}
        for path in (*DIST.rglob("*.*"), *baseline.iterdir()):
            gzipped(path)
        for device in "desktop", "phone":
            found: dict[tuple[str, str], list[float]] = defaultdict(list)
            for _ in range(runs):
                for name, (folder, query) in pages.items():
                    for measure, value in _visits(playwright, folder, query, device == "phone"):
                        found[name, measure].append(value)
            for measure, unit in _UNITS.items():
                yield compared(
                    f"{device}, {measure}", found["ours", measure], found["baseline", measure], unit
                )
            yield f"{device}, a saved match takes a move: {median(found['ours', 'saved']):,.0f} ms"


def _visits(
    playwright: Playwright, folder: Path, query: str, is_phone: bool
) -> Iterator[tuple[str, float]]:
    """Each is in a fresh tab of one new profile, which has a cache on disk as a player's does."""
    network = Network(is_slow=is_phone)
    with TemporaryDirectory() as profile, serving(folder, good_host(network)) as site:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=FLAGS, **PHONE
        )
        page, milliseconds = _visit(context, f"{site}?deal={_FIRST_DEAL}{query}", is_phone)
        yield "download", network.bytes_sent / 1000
        yield "first visit", milliseconds
        network.is_slow = False
        if folder == DIST:
            page.locator("html[data-offline=ready]").wait_for(state="attached")
        again = f"{site}?deal={_NEXT_DEAL}{query}"
        for measure in "second visit", "", "fourth visit":
            page.wait_for_timeout(_STAY_MS)
            page.close()
            network.is_slow = is_phone and bool(measure)
            page, milliseconds = _visit(context, again, network.is_slow)
            yield measure, milliseconds
        if folder == DIST:
            make_move(page, "3")
            legal_moves(page)
            page.close()
            yield "saved", _visit(context, site, is_phone)[1]
        context.close()


def _visit(context: BrowserContext, address: str, is_phone: bool) -> tuple[Page, float]:
    page = context.new_page()
    preset(page, speed="instant")
    page.add_init_script(_NOTE_FIRST_MOVE)
    assert context.browser is not None
    found = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    renderers = [each["id"] for each in found["processInfo"] if each["type"] == "renderer"]
    with slowed(renderers) if is_phone else nullcontext():
        page.goto(address, wait_until="commit")
        return page, float(page.evaluate("offered"))
