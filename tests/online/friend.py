"""Someone at an online table."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from spades import read_record
from tests.browser.player import Player
from tools.browser import ENABLED_MOVE, SCOPE, make_move

WATCH_CHANNELS = """{
    Object.assign(window, { heard: [], connections: [], channels: [], locks: [] });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call, ...more) {
        const request = call.argumentList?.[0]?.value;
        if (request?.includes?.('"online/hear"')) heard.push(JSON.parse(request).text);
        postMessage.call(this, call, ...more);
    };
    window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(config) {
            super(config);
            connections.push(this);
        }
        createDataChannel(...options) {
            channels.push(super.createDataChannel(...options));
            return channels.at(-1);
        }
    };
    if (navigator.wakeLock) navigator.wakeLock.request = async () => {
        locks.push({ isHeld: true, release() { this.isHeld = false; } });
        return locks.at(-1);
    };
}"""
"""Notes each message that reaches Python, each direct connection and each wake lock."""


class Friend(Player):
    def __init__(self, page, site, name):
        super().__init__(page, site)
        self.name, self.banner = name, page.locator(".notices")

    @property
    def lobby(self):
        return self.page.locator(".lobby")

    def host(self, rules="classic hand-limit=1"):
        self.visit(f"?rules={rules}").menu("Invite friends")
        self.press("Open a table")
        self.link = self.page.locator(".invitation input").input_value()
        return self

    def open_invitation(self, link):
        self.page.goto(link)
        expect(self.dialog).to_contain_text("Join this table")
        return self

    def accept(self):
        self.press("Join")
        return self

    def knock(self, link):
        return self.open_invitation(link).accept()

    def join(self, link, seat):
        self.knock(link).sit(seat)
        return self

    def sit(self, seat):
        self.lobby.get_by_role("button", name=f"Sit here: {seat}").press("Enter")
        expect(self.page.locator(".lobby, .hand").first).not_to_contain_text("Choose a seat")

    def switch(self, label):
        self.page.get_by_role("switch", name=label).press("Space")

    def offered(self):
        return self.page.locator(ENABLED_MOVE).evaluate_all("c => c.map((c) => c.dataset.move)")

    def is_finished(self):
        return self.page.locator(".table[data-phase=over]").count() > 0

    def heard(self):
        return self.page.evaluate("heard")

    def wait_for_latest_save(self, is_wanted):
        """A guest has no save at all until a scored hand has reached it."""
        self.wait_until(lambda: (saves := self.saves()) and is_wanted(saves[0]))

    def direct_channels(self):
        return self.page.evaluate("channels.filter((c) => c.readyState === 'open').length")

    def set_clock_wrong(self, minutes):
        self.page.add_init_script(
            f"{{ const {{ now }} = Date; Date.now = () => now() + {minutes} * 6e4; }}"
        )

    @contextmanager
    def frozen(self):
        """No script runs, and the page is given no event to say so."""
        tools = self.page.context.new_cdp_session(self.page)
        tools.send("Debugger.enable")
        tools.send("Debugger.pause")
        yield
        tools.send("Debugger.resume")
        tools.detach()

    def refereed(self):
        """The host's own match, as it is stored."""
        code = self.link.partition("=")[2]
        kept = json.loads(self.page.evaluate(f"localStorage[{SCOPE} + 'table:{code}']"))
        return read_record(kept["ticket"]["referee"]["game"]["match"]).match


def mover(friends):
    """Whoever is offered a move next. Nobody is, once the match is over."""
    for _ in range(3000):
        if found := next((friend for friend in friends if friend.offered()), None):
            return found
        if all(friend.is_finished() for friend in friends):
            return None
        friends[0].page.wait_for_timeout(20)
    raise AssertionError("nobody's turn came")


def step(friends):
    if friend := mover(friends):
        legal = friend.offered()
        make_move(friend.page, "3" if "3" in legal else legal[0])
    return friend


def until_hand(number, host, friends):
    while mover(friends) and host.refereed().hand.number < number:
        step(friends)


def until_turn_of(friend, friends):
    while mover(friends) is not friend:
        assert step(friends)


def finish(friends):
    while step(friends):
        pass
