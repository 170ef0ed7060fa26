"""As much of a Nostr relay as Trystero uses, on loopback."""

import json
from contextlib import contextmanager, suppress
from threading import Thread

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve


class Relay:
    def __init__(self):
        self.url, self.visits, self._subscriptions = "", 0, {}

    def attend(self, socket):
        self.visits += 1
        with suppress(ConnectionClosed):
            for text in socket:
                kind, first, *rest = json.loads(text)
                if kind == "REQ":
                    self._subscriptions[socket, first] = rest[0]["#x"]
                    socket.send(json.dumps(["EOSE", first]))
                elif kind == "CLOSE":
                    self._subscriptions.pop((socket, first), None)
                else:
                    self._publish(first)

    def _publish(self, event):
        for (socket, name), topics in self._subscriptions.copy().items():
            if event["tags"][0][1] in topics:
                with suppress(ConnectionClosed):
                    socket.send(json.dumps(["EVENT", name, event]))


@contextmanager
def running_relay():
    relay = Relay()
    with serve(relay.attend, "127.0.0.1", 0) as server:
        relay.url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
        Thread(target=server.serve_forever, daemon=True).start()
        yield relay
