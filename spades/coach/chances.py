"""How a hand is likely to go, before it is bid."""

from spades.bots.lone.bidding import LoneAuction
from spades.coach import judge
from spades.coach.judge import Chances
from spades.view import View


def chances(view: View) -> Chances:
    if view.rules.has_partners:
        tricks, nil = judge.chances(view)
    else:
        auction = LoneAuction(view)
        tricks, nil = auction.trick_chances(), auction.nil_chance
    # The top trump wins a trick, whatever the estimate.
    return Chances(tricks, 0.0 if view.rules.deck[-1] in view.hand else nil)
