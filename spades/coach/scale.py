"""How to read the outputs of the judge's network. Its trainer shares these."""

POINTS_PER_UNIT = 4
TRICK_COUNTS = 14
"""After two heads of a shift and a gate each come this many logits for tricks, and one for Nil."""
