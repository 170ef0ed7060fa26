"""The Standard bot: an ordered list of named tactics, and bids from a fitted count.

Where a tactic adds up a `score`, its weights are roughly points. They were fitted to playouts of
each choice on the same cards.
"""

from spades.analysis.bits import codes_for
from spades.analysis.position import position_of
from spades.analysis.shares import books_heard
from spades.bots import preliminaries
from spades.bots.decision import Decision, require_turn
from spades.bots.lone import bidding as lone_bidding
from spades.bots.lone import play as lone_play
from spades.bots.lone.spot import Spot
from spades.bots.standard.bidding import choose_bid
from spades.bots.standard.play import choose_card
from spades.bots.touching import by_convention
from spades.view import View


def standard(view: View) -> Decision:
    """Standard's move for the seat on turn, with the tactic that chose it."""
    require_turn(view)
    if decision := preliminaries.decide(view):
        return decision
    is_lone = not view.rules.has_partners
    if view.phase == "bid":
        bid, advice = lone_bidding.choose_bid(view) if is_lone else choose_bid(position_of(view))
        return Decision(
            books_heard(view.board) + bid, advice.name, advice.reason, advice.full_reason
        )
    card, tactic = (
        lone_play.choose_card(Spot(view)) if is_lone else choose_card(position_of(view), view)
    )
    move = by_convention(view, codes_for(view.rules).card[card])
    return Decision(move, tactic.name, tactic.reason, tactic.full_reason)
