"""Online play: the host's referee, and each player's checked copy of what they may see."""

from spades.room.place import Place

__all__ = ["Place"]
