"""Waiting for people. No time counts against anyone while the host itself is out of touch."""

from dataclasses import dataclass

TURN_SECONDS = (0, 30, 60, 120)
"""The turn clock's settings. At 0 it is off."""

_LONGEST_GAP_MS = 12_000
_WARNING_MS = 12_000
_SCORE_READING_MS = 15_000


@dataclass(slots=True)
class Contact:
    """The latest stretch of time for which the host is known to have been awake and online."""

    _since: int = 0
    _until: int = 0

    def confirm(self, now: int) -> None:
        if not self._is_unbroken(now):
            self._since = now
        self._until = now

    def has_waited(self, start: int, span: int, now: int) -> bool:
        return self._is_unbroken(now) and self._until - max(start, self._since) >= span

    def _is_unbroken(self, now: int) -> bool:
        return 0 <= now - self._until <= _LONGEST_GAP_MS


@dataclass(slots=True)
class TurnClock:
    seconds: int = 0
    _position: str = ""
    _start: int = 0

    def watch(self, position: str, now: int, *, follows_a_score: bool) -> None:
        if position != self._position:
            self._position, self._start = position, now + _SCORE_READING_MS * follows_a_score

    def restart(self) -> None:
        self._position = ""

    def has_run_out(self, contact: Contact, now: int) -> bool:
        return self._has_at_most(0, contact, now)

    def is_running_out(self, contact: Contact, now: int) -> bool:
        return self._has_at_most(_WARNING_MS, contact, now)

    def _has_at_most(self, left: int, contact: Contact, now: int) -> bool:
        return bool(self.seconds) and contact.has_waited(
            self._start, self.seconds * 1000 - left, now
        )
