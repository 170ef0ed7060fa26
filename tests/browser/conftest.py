"""Fixtures for the built site in a real Chromium. `build.py test` builds it first."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE_MS, Player
from tools.browser import DESKTOP, PHONE, chromium, preset
from tools.environment import DIST
from tools.server import serving

expect.set_options(timeout=PATIENCE_MS / 2)


@pytest.fixture(scope="session")
def browser():
    assert (DIST / "index.html").exists(), "run `python3 build.py` first"
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def site():
    with serving(DIST) as address:
        yield address


def players(browser, site):
    """Yields a maker of players, and afterwards checks that no page erred or looked elsewhere."""
    contexts, faults = [], []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "http://lan.test:", "blob:", "data:")):
            faults.append(f"requested {request.url}")

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def new_player(
        device=DESKTOP, *, beside=None, offline=False, allow_violations=False, **settings
    ):
        if beside is None:
            workers = "allow" if offline else "block"
            contexts.append(browser.new_context(**device, service_workers=workers))
            contexts[-1].set_default_timeout(PATIENCE_MS)
            contexts[-1].on("request", note_request)
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("pageerror", faults.append)
        if not allow_violations:
            page.on("console", note_violation)
        preset(page, **{"speed": "instant", **settings})
        return Player(page, site)

    yield new_player
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def new_player(browser, site):
    """Makes a first-time visitor, or with `beside` another tab of an earlier one."""
    yield from players(browser, site)


@pytest.fixture(scope="session")
def regulars(browser, site):
    """One page of each kind, shared because starting Python takes seconds."""
    for new_player in players(browser, site):
        yield {"phone": new_player(PHONE).visit(), "desktop": new_player(DESKTOP).visit()}


@pytest.fixture
def phone(regulars):
    return regulars["phone"].reset(PHONE)


@pytest.fixture
def desktop(regulars):
    return regulars["desktop"].reset(DESKTOP)


@pytest.fixture(params=["phone", "desktop"])
def player(request):
    return request.getfixturevalue(request.param)
