"""Simulates a busy public list on one relay with default limits, and prints what it costs.

python3 -m tools.namespace .venv/bin/python -m tests.online.crowd
"""

import json
import resource
import subprocess
from collections import Counter

from tests.online.relays import relay_maker
from tools.environment import WEB
from tools.namespace import is_isolated

TABLES, VISITORS = 200, 1000


def simulate(seconds):
    assert is_isolated(), "run this through `python3 -m tools.namespace`"
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with relay_maker() as new_relay:
        relay = new_relay()
        arguments = map(str, (relay.url, TABLES, VISITORS, seconds))
        seen = json.loads(subprocess.check_output(["node", WEB / "tests/crowd.js", *arguments]))
    return {
        "connections": relay.visits,
        "refusals": len(relay.refusals),
        "subscriptions to the list": sum("#d" in each for each in relay.subscriptions),
        "fewest tables that a visitor saw": seen["fewest"],
        "most events from a key": max(Counter(p.event["pubkey"] for p in relay.posted).values()),
        "kB sent to each visitor": round(seen["bytes"] / VISITORS / 1000),
    }


if __name__ == "__main__":
    # With the arrivals, that is longer than a listing lasts unless it is renewed.
    for name, figure in simulate(seconds=300).items():
        print(f"{name}: {figure}")
