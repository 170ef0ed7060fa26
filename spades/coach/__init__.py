"""Hints, reasons, grades and par. Whatever judges a move is given only the mover's `View`."""
