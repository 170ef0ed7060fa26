"""Real WebRTC between separate browser profiles, with a relay on loopback and no STUN."""

import json
import shutil

import pytest

from tests.browser.conftest import players
from tests.online.friend import WATCH_CHANNELS, Friend
from tests.online.relay import running_relay
from tools.browser import DESKTOP, chromium
from tools.environment import DIST
from tools.namespace import is_isolated
from tools.server import serving


@pytest.fixture(scope="session")
def browser():
    assert is_isolated(), "run these through `python3 -m tools.namespace`"
    with chromium("--disable-features=WebRtcHideLocalIpsWithMdns") as launched:
        yield launched


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return shutil.copytree(DIST, tmp_path_factory.mktemp("online") / "site")


@pytest.fixture
def relay(folder):
    with running_relay() as started:
        (folder / "relays.json").write_text(json.dumps({"relays": [started.url]}))
        yield started


@pytest.fixture
def new_friend(browser, folder, relay):
    """Each has a profile of their own, unless they are `beside` another."""
    with serving(folder) as site:
        for new_player in players(browser, site):

            def new_friend(name, device=DESKTOP, new_player=new_player, **options):
                page = new_player(device, name=name, tips=False, **options).page
                page.add_init_script(WATCH_CHANNELS)
                return Friend(page, site)

            yield new_friend
