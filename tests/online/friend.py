"""Someone at an online table."""

import json

from playwright.sync_api import expect

from spades import read_record
from tests.browser.player import Player
from tools.browser import ENABLED_MOVE, SCOPE, make_move

WATCH_CHANNELS = """{
    Object.assign(window, { heard: [], sent: [], connections: [] });
    const { send } = RTCDataChannel.prototype;
    const watched = new WeakSet();
    const watch = (channel) => {
        if (watched.has(channel)) return channel;
        watched.add(channel);
        channel.addEventListener("message", ({ data }) => heard.push(data));
        return channel;
    };
    RTCDataChannel.prototype.send = function (data) {
        const copy = data.slice();
        sent.push({ data: copy, again: () => send.call(this, copy) });
        send.call(this, data);
    };
    window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(config) {
            super({ ...config, iceTransportPolicy: window.isWalledIn ? "relay" : "all" });
            connections.push(this);
            this.addEventListener("datachannel", ({ channel }) => watch(channel));
        }
        createDataChannel(...options) { return watch(super.createDataChannel(...options)); }
    };
    window.textOf = (data) => new TextDecoder().decode(data);
}"""
"""Notes every frame on every data channel, beneath the library."""


class Friend(Player):
    @property
    def lobby(self):
        return self.page.locator(".lobby")

    def host(self, rules="classic hand-limit=1"):
        self.visit(f"?rules={rules}").menu("Play with friends")
        self.press("Open a table")
        self.link = self.page.locator(".invitation input").input_value()
        return self

    def knock(self, link):
        self.page.goto(link)
        self.dialog.get_by_role("button", name="Join").press("Enter")
        return self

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

    def frames_heard(self):
        return self.page.evaluate("heard.map(textOf)")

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


def until_turn_of(friend, friends):
    while mover(friends) is not friend:
        assert step(friends)


def finish(friends):
    while step(friends):
        pass
