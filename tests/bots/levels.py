from spades.bots import LEVELS

STRONG = {name: LEVELS[name] for name in ("standard", "expert")}
"""The levels that count the cards and mind the score."""
