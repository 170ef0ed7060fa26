"""The page's one door: JSON in, JSON out. `docs/page.md` lists the commands."""

from spades.table.door import Table

__all__ = ["Table"]
