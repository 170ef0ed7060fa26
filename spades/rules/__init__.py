"""The rules of a table, as data."""

from spades.rules.rules import CLASSIC, EAST, NORTH, PRESETS, SOUTH, WEST, Rules

__all__ = ["CLASSIC", "EAST", "NORTH", "PRESETS", "SOUTH", "WEST", "Rules"]
