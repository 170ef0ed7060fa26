"""Numbering the one-hot inputs."""


class Inputs:
    """Hands out consecutive blocks of indices."""

    def __init__(self, size: int = 0) -> None:
        self.size = size

    def block(self, size: int) -> int:
        self.size += size
        return self.size - size


def clamp(value: int, low: int, high: int) -> int:
    """The value's index in `low..high`, with outliers at the ends."""
    return min(max(value, low), high) - low
