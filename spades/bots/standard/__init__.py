"""The Standard bot."""

from spades.bots.decision import Decision
from spades.cards import QUEEN
from spades.view import View


def standard(view: View) -> Decision:
    if view.phase == "bid":
        bid = max(1, sum(card.rank >= QUEEN for card in view.hand) - 1)
        return Decision(bid, "count-winners", "I bid my high cards.", "I bid my high cards.")
    return Decision(view.legal_moves[-1], "play-high", "I play high.", "I play high.")
