"""Real Nostr relays on loopback, each behind a wire that a test can watch and upset."""

import asyncio
import json
import socket
import time
from collections import Counter
from contextlib import contextmanager, suppress
from random import Random
from threading import Thread
from typing import NamedTuple

import nostr_sdk
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

DEAD = "ws://127.0.0.1:1"
PASSING = range(20_000, 30_000)


class Posted(NamedTuple):
    at: float
    device: str
    event: dict


class PublicRules(nostr_sdk.WritePolicy):
    """strfry's default limits on age and size, and nostream's on a key's events in an hour."""

    def __init__(self):
        self._counts = Counter()

    async def admit_event(self, event, socket_addr):
        text = event.as_json()
        told = json.loads(text)
        self._counts[told["pubkey"]] += 1
        refusal = (
            (
                "invalid: created_at is too far off"
                if abs(told["created_at"] - time.time()) > 60
                else ""
            )
            or ("invalid: event too large" if len(text) > 65_536 else "")
            or ("rate-limited: slow down" if self._counts[told["pubkey"]] > 720 else "")
        )
        result = nostr_sdk.WritePolicyResult
        return result.REJECT(refusal) if refusal else result.ACCEPT()


class Relay:
    """A device is known by its user agent. `url` is the wire's end, and `inner_url` the relay's."""

    def __init__(self, per_minute, proof_of_work):
        self._limits = per_minute, proof_of_work
        self.posted, self.refusals, self.subscriptions, self.visits = [], [], [], 0
        self.mishaps, self.cut_off, self.is_swallowing = 0, set(), False
        self._chance, self._wires, self._late = Random(1), {}, []

    def deaden(self, device):
        """Its sockets stay open, and carry nothing ever again."""
        self._wires.update({wire: None for wire, whose in self._wires.items() if whose == device})

    async def start(self):
        per_minute, proof_of_work = self._limits
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        limit = nostr_sdk.RateLimit(max_reqs=10, notes_per_minute=per_minute)
        builder = nostr_sdk.LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit)
        self._relay = builder.min_pow(proof_of_work).write_policy(PublicRules()).build()
        await self._relay.run()
        self.inner_url = f"ws://127.0.0.1:{port}"
        self._server = await serve(
            self._attend, "127.0.0.1", 0, ping_interval=None, close_timeout=0.1, backlog=2000
        )
        self.url = f"ws://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    async def stop(self):
        for sending in self._late:
            sending.cancel()
        self._server.close()
        await self._server.wait_closed()
        self._relay.shutdown()

    async def _attend(self, wire):
        device = wire.request.headers.get("User-Agent", "")
        self.visits += 1
        if device in self.cut_off:
            return
        self._wires[wire] = device
        async with connect(self.inner_url, proxy=None, ping_interval=None, max_size=None) as inner:
            ways = (self._carry(wire, *ends) for ends in ((wire, inner), (inner, wire)))
            ways = list(map(asyncio.ensure_future, ways))
            await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)

    async def _carry(self, wire, source, target):
        with suppress(ConnectionClosed):
            async for text in source:
                if self._wires[wire] is None:
                    continue
                kind, *rest = json.loads(text)
                self._note(self._wires[wire], kind, rest, is_from_device=source is wire)
                if kind == "EVENT" and self.is_swallowing and target is wire:
                    continue
                for delay in self._fate() if kind == "EVENT" else [0]:
                    if delay:
                        self._late.append(asyncio.ensure_future(_send_late(target, text, delay)))
                    else:
                        await target.send(text)

    def _note(self, device, kind, rest, is_from_device):
        if kind == "EVENT" and is_from_device:
            self.posted.append(Posted(time.time(), device, rest[0]))
        elif kind == "REQ":
            self.subscriptions.append(rest[1])
        elif (kind == "OK" and not rest[1]) or (kind == "CLOSED" and rest[1]):
            self.refusals.append(rest[-1])

    def _fate(self):
        """When each copy arrives. An event crosses two wires, so each has half of the risk."""
        late = self._chance.uniform(1, 5)
        risks = [self.mishaps / 2] * 3
        return self._chance.choices([[], [0, late], [late], [0]], [*risks, 1 - sum(risks)])[0]


async def _send_late(target, text, delay):
    await asyncio.sleep(delay)
    with suppress(ConnectionClosed):
        await target.send(text)


@contextmanager
def relay_maker():
    """Gives a function that starts a relay. Its default rate is both nostr-sdk's and nostream's."""
    loop, started = asyncio.new_event_loop(), []
    nostr_sdk.uniffi_set_event_loop(loop)
    Thread(target=loop.run_forever, daemon=True).start()

    def new_relay(per_minute=60, proof_of_work=0):
        started.append(Relay(per_minute, proof_of_work))
        asyncio.run_coroutine_threadsafe(started[-1].start(), loop).result()
        return started[-1]

    try:
        yield new_relay
    finally:
        for relay in started:
            asyncio.run_coroutine_threadsafe(relay.stop(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
