"""Tactics for playing a Nil."""

from spades.analysis.position import PARTNER
from spades.bots.counting import suit_of
from spades.bots.standard.ducking import dearest_loser
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import tactic

_ON_NIL = "I'm on Nil, so I play to lose the trick."


@tactic("I'm on Nil, so I lead the card least likely to win.", in_public=_ON_NIL)
def nil_lead(at: Situation) -> int | None:
    if not at.is_leading:
        return None

    def risk(card: int) -> float:
        # A middling card is best led now, while partner can still cover it.
        uncovered = 1 - min(at.beat_chance(PARTNER, card), 1)
        lower = at.out_below(card)
        return uncovered * min(lower, 2) - 0.11 * at.length(suit_of(card)) - 0.05 * min(lower, 5)

    return min(at.cards, key=risk)


@tactic("I'm on Nil, so I shed my most dangerous card that still loses.", in_public=_ON_NIL)
def nil_shed(at: Situation) -> int | None:
    return dearest_loser(at) if at.losers else None


@tactic("I can't get under, so I play my lowest and hope to be overtaken.", in_public=_ON_NIL)
def nil_hope(at: Situation) -> int | None:
    return at.cards[-1] if at.is_last else at.cards[0]


TACTICS = (nil_lead, nil_shed, nil_hope)
