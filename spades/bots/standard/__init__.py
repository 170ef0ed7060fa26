"""The Standard bot: an ordered list of named tactics, and bids from a fitted count."""

from spades.bots.bits import card_of
from spades.bots.decision import Decision
from spades.bots.position import is_bidding, position_of
from spades.bots.standard.bidding import choose_bid
from spades.bots.standard.play import choose_card
from spades.bots.standard.valuation import shipped_weights
from spades.view import View


def standard(view: View) -> Decision:
    """Standard's move for the seat on turn, with the tactic that chose it."""
    position = position_of(view)
    if is_bidding(position):
        bid, advice = choose_bid(position, shipped_weights())
        return Decision(bid, advice.name, advice.reason, advice.full_reason)
    card, tactic = choose_card(position)
    return Decision(card_of(card), tactic.name, tactic.reason, tactic.full_reason)
