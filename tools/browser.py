"""Driving the built page in Chromium, for the tests, the screenshots and the timings."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import find_chromium

ENABLED_MOVE = '[data-move]:not([aria-disabled="true"])'
SETTLED = f"{ENABLED_MOVE}, .cover, .table[data-phase=over]"
"""Matches once the table is waiting for the player."""

SCOPE = '`spades:${new URL(".", location.href).pathname}`'
"""JavaScript for the name of this copy's storage."""

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
}
DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}

# Nothing but this machine can be looked up. `lan.test` is loopback too, but is no secure context.
_HOSTS = "MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
FLAGS = [f"--host-resolver-rules={_HOSTS}", "--no-proxy-server", "--disable-gpu"]


@contextmanager
def chromium(*more_flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=find_chromium(), args=[*FLAGS, *more_flags]
        )


def preset(page: Page, **settings: object) -> None:
    """Give the page these settings, unless it has stored some of its own."""
    page.add_init_script(f"""try {{
        const key = {SCOPE} + "settings";
        localStorage[key] ??= {json.dumps(json.dumps(settings))};
    }} catch {{}}""")


def legal_moves(page: Page) -> list[str]:
    """Wait for the player's turn, and list the moves on offer. There are none once it is over."""
    moves: list[str] = page.evaluate(
        """([settled, enabled]) => new Promise((resolve, reject) => {
            setTimeout(() => reject(new Error("the player's turn never came")), 90000);
            const look = () => document.querySelector(settled)
                ? resolve([...document.querySelectorAll(enabled)].map((c) => c.dataset.move))
                : setTimeout(look, 5);
            look();
        })""",
        [SETTLED, ENABLED_MOVE],
    )
    return moves


def make_move(page: Page, move: str) -> None:
    page.locator(f'{ENABLED_MOVE}[data-move="{move}"]').focus()
    page.keyboard.press("Enter")
