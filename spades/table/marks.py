"""The help that a player has had in a match. A mark is never taken away."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Marks:
    undos: int = 0
    hints: int = 0
    replay_of: str = ""
    """The id of an earlier match in which the player saw these cards."""
    seen_hand: int = 0
    """The last hand seen before an undo or a replay, and so closed to Blind Nil."""
    helped: frozenset[int] = frozenset()
    """The hands that had a hint or an undo."""

    @staticmethod
    def read(headers: Mapping[str, str]) -> "Marks":
        replay_of = headers.get("Replay", "0")
        return Marks(
            _count(headers.get("Undos", "0"), if_unreadable=1),
            _count(headers.get("Hints", "0"), if_unreadable=1),
            "" if replay_of == "0" else replay_of,
            _count(headers.get("Seen", "0"), if_unreadable=0),
            frozenset(_count(n, if_unreadable=0) for n in headers.get("Helped", "").split()) - {0},
        )

    def headers(self) -> dict[str, str]:
        counts = {"Undos": self.undos, "Hints": self.hints, "Seen": self.seen_hand}
        texts = {"Replay": self.replay_of, "Helped": " ".join(map(str, sorted(self.helped)))}
        return texts | {name: str(n or "") for name, n in counts.items()}

    @property
    def names(self) -> list[str]:
        had = {"undo": self.undos, "hint": self.hints, "replay": self.replay_of}
        return [name for name, mark in had.items() if mark]

    def had_help(self, hand: int) -> bool:
        """A match from before hands were listed may have had its help in any of them."""
        is_unlisted = bool(self.undos or self.hints) and not self.helped
        return bool(self.replay_of) or is_unlisted or hand in self.helped

    def __or__(self, other: "Marks") -> "Marks":
        """Those of two copies of one match."""
        return Marks(
            max(self.undos, other.undos),
            max(self.hints, other.hints),
            self.replay_of or other.replay_of,
            max(self.seen_hand, other.seen_hand),
            self.helped | other.helped,
        )


def _count(text: str, *, if_unreadable: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 20 else if_unreadable
