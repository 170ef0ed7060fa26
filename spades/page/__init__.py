"""The page's one door: a typed JSON command goes in, and a typed JSON reply comes out."""

from spades.page.door import Door

__all__ = ["Door"]
