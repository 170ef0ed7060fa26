"""What crosses the network: one JSON object a message, with limits on its size and rate."""

import json
from dataclasses import dataclass
from typing import TypedDict

from spades.errors import SpadesError
from spades.fields import Json, field, parse_json

PROTOCOL = 2
"""Raise it when an older page could misread a message. `{"spades": N}` itself never changes."""

_LONGEST_PORTRAIT = 16
LONGEST_FROM_GUEST = 500
LONGEST_FROM_HOST = 250_000  # About 800 hands.

ANY_SEAT = "any"

PHRASES = (
    "Hello!",
    "Good luck!",
    "Nice play!",
    "Thanks, partner!",
    "Oops!",
    "Sorry!",
    "One moment…",
    "Your turn!",
    "Good game!",
    "One more?",
)


class Outgoing(TypedDict):
    """Someone is waiting for a message that `is_urgent`, so it is repeated until it has arrived.

    One that `is_replaceable` need not arrive at all once a later such message is on its way.
    """

    to: str
    text: str
    is_urgent: bool
    is_replaceable: bool


class VersionError(SpadesError):
    def __init__(self, theirs: int) -> None:
        super().__init__(
            "the host has a newer version of the game. Reload this page, and choose Update"
            if theirs > PROTOCOL
            else "the host has an older version of the game. Ask them to reload, and choose Update"
        )


def write_message(kind: str, **fields: object) -> str:
    return json.dumps({"spades": PROTOCOL, "type": kind, **fields}, separators=(",", ":"))


def urgent(to: str, text: str) -> Outgoing:
    return {"to": to, "text": text, "is_urgent": True, "is_replaceable": False}


def read_message(text: str, longest: int) -> tuple[str, Json]:
    if len(text) > longest:
        raise SpadesError("that message is too long")
    message = parse_json(text)
    if (version := field(message, "spades", int)) != PROTOCOL:
        raise VersionError(version)
    return field(message, "type", str), message


def index_field(message: object, name: str, count: int) -> int:
    index = field(message, name, int)
    if not 0 <= index < count:
        raise SpadesError(f"{name!r} must be from 0 to {count - 1}")
    return index


@dataclass(slots=True)
class Allowance:
    """Lets a burst through at once, and then one more for each interval."""

    burst: int
    interval_ms: int
    _full_at: int = 0

    def spend(self, now: int) -> bool:
        # The lower bound keeps a clock that is set back from silencing anyone.
        full_at = min(max(self._full_at, now), now + self.burst * self.interval_ms)
        is_allowed = full_at - now <= (self.burst - 1) * self.interval_ms
        self._full_at = full_at + self.interval_ms * is_allowed
        return is_allowed


def portrait_field(message: object) -> str:
    """The page knows which portraits there are, and draws a default for any other."""
    return field(message, "portrait", str, "")[:_LONGEST_PORTRAIT]
