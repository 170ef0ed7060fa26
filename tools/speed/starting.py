"""From opening the page to being offered a move, and to Python's answer, beside the baseline."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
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
_AGAINST = {
    "first visit to the bare address, until the cards show": "first visit to a deal",
    "first visit to the bare address, until Python answers": "first visit to a deal",
    "first visit to a deal": "first visit to a deal",
    "second visit": "second visit",
    "fourth visit": "fourth visit",
    "download": "download",
}
"""Each of our measures, and the baseline's. That can do nothing until Python answers."""
_NOTE_TIMES = f"""{{
    const when = (isSo) => new Promise((resolve) => {{
        const anyChange = {{ subtree: true, childList: true, attributes: true }};
        const look = () => isSo() && resolve(performance.now());
        new MutationObserver(look).observe(document, anyChange);
    }});
    window.offered = when(() => document.querySelector('{ENABLED_MOVE}'));
    window.answered = when(() => document.documentElement?.dataset.start);
    window.drawn = offered.then(async () => {{
        await Promise.all([...document.querySelectorAll(".hand img")].map((card) => card.decode()));
        await new Promise(requestAnimationFrame);
        return performance.now();
    }});
}}"""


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
                for measure, value in _bare_visit(playwright, device == "phone"):
                    found["ours", measure].append(value)
            for measure, other in _AGAINST.items():
                ours, base = found["ours", measure], found["baseline", other]
                unit = "kB" if measure == "download" else "ms"
                yield compared(f"{device}, {measure}", ours, base, unit)
            yield f"{device}, a saved match takes a move: {median(found['ours', 'saved']):,.0f} ms"


@contextmanager
def _new_profile(
    playwright: Playwright, folder: Path, network: Network
) -> Iterator[tuple[BrowserContext, str]]:
    """It has a cache on disk, as a player's does."""
    with TemporaryDirectory() as profile, serving(folder, good_host(network)) as site:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=FLAGS, **PHONE
        )
        yield context, site
        context.close()


def _bare_visit(playwright: Playwright, is_phone: bool) -> Iterator[tuple[str, float]]:
    with _new_profile(playwright, DIST, Network(is_slow=is_phone)) as (context, site):
        page, answered = _visit(context, site, is_phone, "answered")
        yield "first visit to the bare address, until the cards show", page.evaluate("drawn")
        yield "first visit to the bare address, until Python answers", answered


def _visits(
    playwright: Playwright, folder: Path, query: str, is_phone: bool
) -> Iterator[tuple[str, float]]:
    """Each is in a fresh tab of one new profile."""
    network = Network(is_slow=is_phone)
    with _new_profile(playwright, folder, network) as (context, site):
        page, milliseconds = _visit(context, f"{site}?deal={_FIRST_DEAL}{query}", is_phone)
        yield "download", network.bytes_sent / 1000
        yield "first visit to a deal", milliseconds
        network.is_slow = False
        if folder == DIST:
            page.locator("html[data-memory=kept]").wait_for(state="attached")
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


def _visit(
    context: BrowserContext, address: str, is_phone: bool, until: str = "offered"
) -> tuple[Page, float]:
    page = context.new_page()
    preset(page, speed="instant")
    page.add_init_script(_NOTE_TIMES)
    assert context.browser is not None
    found = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    renderers = [each["id"] for each in found["processInfo"] if each["type"] == "renderer"]
    with slowed(renderers) if is_phone else nullcontext():
        page.goto(address, wait_until="commit")
        return page, float(page.evaluate(until))
