"""Lessons, puzzles, the rating, and the log of a player's progress."""
