"""The Beginner and Casual bots, which are weak in the ways that people are.

They look only at their own cards, the bids and the trick. They remember no card that has gone,
they bid by a rough count, and they take every trick that they can, whatever the bags.
"""

from spades.bots import preliminaries
from spades.bots.decision import Decision, require_turn
from spades.bots.novice.bidding import rough_bid
from spades.bots.novice.play import plain_card
from spades.bots.touching import by_convention
from spades.view import View

_DISCREET = "I play by a few simple habits."


def beginner(view: View) -> Decision:
    """It knows the rules and what a Nil needs, and spends its high cards at the first chance."""
    return _decide(view, is_practised=False)


def casual(view: View) -> Decision:
    """It knows the sayings too, such as second hand low, and counts its short suits."""
    return _decide(view, is_practised=True)


def _decide(view: View, *, is_practised: bool) -> Decision:
    require_turn(view)
    if decision := preliminaries.decide(view):
        return decision
    if view.phase == "bid":
        reason = "I bid by a rough count of my high cards and spades."
        return Decision(rough_bid(view, is_practised), "rough-count", reason, reason)
    card, habit, reason = plain_card(view, is_practised)
    return Decision(by_convention(view, card), habit, _DISCREET, reason)
