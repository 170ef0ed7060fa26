import argparse

from playwright.sync_api import sync_playwright

from tools import speed
from tools.browser import chromium
from tools.environment import DIST
from tools.server import serving
from tools.speed.playing import measure_history, measure_long_match, measure_smoothness
from tools.speed.starting import measure_starts

_IN_ONE_BROWSER = {
    "long": measure_long_match,
    "smooth": measure_smoothness,
    "history": measure_history,
}
_PARTS = ("start", *_IN_ONE_BROWSER)


def main() -> None:
    parser = argparse.ArgumentParser(description=speed.__doc__)
    parser.add_argument("--only", choices=_PARTS, action="append", help="default: every part")
    parser.add_argument("--runs", type=int, default=5, help="default: %(default)s")
    arguments = parser.parse_args()
    parts, runs = arguments.only or _PARTS, max(arguments.runs, 1)
    if "start" in parts:
        with sync_playwright() as playwright:
            for line in measure_starts(playwright, runs):
                print(line, flush=True)
    with serving(DIST) as site, chromium() as browser:
        for part in (part for part in parts if part != "start"):
            for line in _IN_ONE_BROWSER[part](browser, site, runs):
                print(line, flush=True)


main()
