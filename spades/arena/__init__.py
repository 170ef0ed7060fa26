"""Measuring one bot against another, in duplicate. `spades arena` is its public face."""
