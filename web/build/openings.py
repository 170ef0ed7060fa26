"""Runs in Pyodide at build time, and deals the openings that newcomers get."""

import json
from random import Random

from spades.page import Door

_SEED = "openings"  # Fixed, so that every build gives the same bytes.


def openings(count: int, match_id: str, date: str) -> str:
    """No deal is passed over for its cards."""
    door, dealt = Door(), []
    for deal in Random(_SEED).sample(range(1_000_000, 10_000_000), count):
        request = json.dumps(
            {"command": "opening", "id": match_id, "date": date, "deal": str(deal)}
        )
        while "more" in (reply := json.loads(door.handle(request))):
            pass
        if "error" in reply:
            raise ValueError(reply["error"])
        dealt.append(json.dumps(reply, separators=(",", ":")))
    return json.dumps(dealt)
