"""The page's one door: JSON in, JSON out. `docs/architecture.md` lists the commands."""

from spades.table.door import Table

__all__ = ["Table"]
