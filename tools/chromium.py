"""Finding a Chromium for the tests, or installing one."""

import os
import shutil
from pathlib import Path

from tools.environment import PYTHON, BuildError, install_system_packages, succeeds

SETTING = "SPADES_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLAYWRIGHT_LAUNCH = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
"""


def find_chromium() -> str | None:
    """The setting, then PATH. None leaves it to Playwright's own copy."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(str(Path(chosen).expanduser())):
            return found
        raise BuildError(f"{SETTING} is {chosen!r}, which is not a program.")
    return next(filter(None, map(shutil.which, _NAMES)), None)


def ensure_chromium() -> None:
    if find_chromium() or _playwright_has_one():
        return
    print("Installing Playwright's Chromium", flush=True)
    if succeeds(PYTHON, "-m", "playwright", "install", "chromium") and _playwright_has_one():
        return
    install_system_packages("chromium")
    if not find_chromium():
        raise BuildError(f"The tests need Chromium: install it, or set {SETTING} to its path.")


def _playwright_has_one() -> bool:
    return succeeds(PYTHON, "-c", _PLAYWRIGHT_LAUNCH)
