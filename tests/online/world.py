"""A copy of the site, its relays and its visitors, all inside one network namespace."""

import json
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

from tests.browser.conftest import players
from tests.online.friend import WATCH_CHANNELS, Friend
from tests.online.relays import DEAD, relay_maker
from tools.browser import DESKTOP, chromium
from tools.environment import DIST
from tools.namespace import is_isolated
from tools.server import serving

_NO_UDP = """table inet spades {
    chain arriving { type filter hook input priority 0; meta l4proto udp drop; }
}"""


@contextmanager
def isolated_chromium():
    assert is_isolated(), "run this through `python3 -m tools.namespace`"
    with chromium("--disable-features=WebRtcHideLocalIpsWithMdns") as launched:
        yield launched


class World:
    def __init__(self, browser, folder, stack):
        self.folder, self._stack = shutil.copytree(DIST, folder / "site"), stack
        self.new_relay = stack.enter_context(relay_maker())
        self.site = stack.enter_context(serving(self.folder))
        self._new_player = stack.enter_context(contextmanager(players)(browser, self.site))
        self.use_relays(*(self.new_relay() for _ in range(3)))

    def use_relays(self, *relays):
        """None stands for one that is dead."""
        self.relays = list(filter(None, relays))
        urls = [relay.url if relay else DEAD for relay in relays]
        (self.folder / "relays.json").write_text(json.dumps({"relays": urls}))

    def new_friend(self, name, device=DESKTOP, **options):
        """Each has a profile of their own, unless they are `beside` another."""
        device = {**device, "user_agent": name}
        page = self._new_player(device, name=name, tips=False, **options).page
        page.add_init_script(WATCH_CHANNELS)
        return Friend(page, self.site, name)

    def block_udp(self):
        assert is_isolated()
        subprocess.run(["nft", "-f", "-"], input=_NO_UDP, text=True, check=True)
        self._stack.callback(subprocess.run, ["nft", "delete", "table", "inet", "spades"])

    def deaden(self, friend):
        for relay in self.relays:
            relay.deaden(friend.name)

    @contextmanager
    def cut_off(self, friend):
        """From the relays, without a word. UDP must be blocked too, or friends would carry on."""
        for relay in self.relays:
            relay.cut_off.add(friend.name)
        self.deaden(friend)
        yield
        for relay in self.relays:
            relay.cut_off.clear()

    def posted(self):
        return [each for relay in self.relays for each in relay.posted]


@contextmanager
def new_world(browser, folder):
    with ExitStack() as stack:
        yield World(browser, folder, stack)
