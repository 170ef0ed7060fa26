"""How Expert narrows down what the search offers."""

from unittest.mock import patch

import pytest

from spades import NIL, Card
from spades.analysis.search import Gain, Search
from spades.bots import expert
from spades.bots.expert.choice import choose
from spades.slices import finish
from tests.bots.test_reported import POSITIONS
from tests.positions import position

# South has three aces and three kings, and no spade that is sure of a trick.
SIX_TRICKS = "N:AKQJ9.Q86.Q72.Q8 T87.J97.JT53.J97 32.AK53.AK6.AK54 654.T42.984.T632"


def test_a_bid_far_below_the_hand_is_not_weighed_since_it_would_mislead_partner():
    search = Search(position("2 2 2", cards=SIX_TRICKS, dealer="S").view())
    hunch = search.moves[0]
    assert hunch >= 4
    finish(choose(search))
    assert min(bid for bid in search.moves if bid != NIL) == hunch - 2


@pytest.mark.parametrize(
    ("gain", "error", "trumps"), [(20, 1, False), (40, 20, False), (40, 1, True)]
)
def test_partners_winner_is_trumped_only_for_a_large_and_certain_gain(gain, error, trumps):
    search, ruff = Search(position("2 4 2 4", "4D 7D 3D", dealer="S").view()), Card.parse("2S")
    search.gains = dict.fromkeys(search.moves, Gain(0, 0, 0, 0))
    search.gains[ruff] = Gain(gain, gain, 0, error)
    search.spent = 10**9
    assert (finish(choose(search)).move == ruff) == trumps


def test_a_small_gain_does_not_tempt_it_from_a_safe_lead_beside_partners_nil():
    match, right = POSITIONS["low-lead-under-nil"]
    search = Search(match.view())
    safe, *risky = search.moves
    search.gains |= dict.fromkeys(risky, Gain(15, 15, 0, 1))
    with patch.object(search, "deepen", return_value=[]):
        search.spent = 10**9
        assert (str(safe), finish(choose(search)).move) == (right, safe)


@pytest.mark.parametrize(("score", "bid"), [("420 465", 7), ("425 465", 6), ("455 465", 4)])
def test_the_last_bid_is_just_enough_to_pass_opponents_who_will_reach_505(score, bid):
    decision = expert(position("2 2 2", dealer="S", headers=f"Score: {score}").view())
    assert (decision.move, decision.tactic) == (bid, "bid-for-the-match")
