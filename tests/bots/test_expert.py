"""How Expert narrows down what the search offers."""

from spades import NIL
from spades.analysis.search import Search
from spades.analysis.slices import finish
from spades.bots.expert.choice import choose
from tests.positions import position

# South has three aces and three kings, and no spade that is sure of a trick.
SIX_TRICKS = "N:AKQJ9.Q86.Q72.Q8 T87.J97.JT53.J97 32.AK53.AK6.AK54 654.T42.984.T632"


def test_a_bid_far_below_the_hand_is_not_weighed_since_it_would_mislead_partner():
    search = Search(position("2 2 2", cards=SIX_TRICKS, dealer="S").view())
    hunch = search.moves[0]
    assert hunch >= 4
    finish(choose(search))
    assert min(bid for bid in search.moves if bid != NIL) == hunch - 2
