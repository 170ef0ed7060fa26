"""A rule of thumb for tables at which scores don't rise, so that nobody reaches the target.

It prices an average hand. The averages come from 150 deals at each kind of table, with a Standard
bot in every seat.
"""

from typing import NamedTuple

from spades.rules.rules import Rules
from spades.rules.ways import Bidding, Game, SetCost, TenFor200
from spades.scoring import BIG_CONTRACT, BIG_CONTRACT_POINTS, POINTS_PER_TRICK, bag_points

_LEAST_GAIN = 4
"""Points a hand. The averages are too rough to tell a smaller gain from a loss."""


class _Average(NamedTuple):
    """What a side's hand comes to."""

    made: float
    """The tricks bid in contracts that are made."""
    failed: float
    """The tricks bid in contracts that are set."""
    short: float
    """The tricks that those contracts lack."""
    nils: float
    """Nils made, less Nils failed."""
    bags: float


_ORDINARY, _MORE_TRUMPS = False, True
_BY_TABLE = {
    (Game.PARTNERS, Bidding.FREE, _ORDINARY): _Average(4.9, 0.4, 0.1, 0.16, 1.2),
    (Game.PARTNERS, Bidding.MIRROR, _ORDINARY): _Average(3.9, 2.6, 0.8, 0.01, 0.75),
    (Game.PARTNERS, Bidding.MIRROR, _MORE_TRUMPS): _Average(2.8, 5.0, 1.6, 0, 0.3),
    (Game.PARTNERS, Bidding.WHIZ, _ORDINARY): _Average(4.2, 1.4, 0.4, 0.19, 1.3),
    (Game.PARTNERS, Bidding.WHIZ, _MORE_TRUMPS): _Average(3.6, 2.9, 0.9, 0.21, 0.85),
    (Game.PARTNERS, Bidding.SUICIDE, _ORDINARY): _Average(3.7, 0.8, 0.3, -0.05, 2.2),
    (Game.SOLO, Bidding.FREE, _ORDINARY): _Average(2.5, 0.4, 0.2, 0.05, 0.5),
    (Game.SOLO, Bidding.MIRROR, _ORDINARY): _Average(2.0, 1.3, 0.5, 0.01, 0.55),
    (Game.SOLO, Bidding.MIRROR, _MORE_TRUMPS): _Average(1.7, 2.2, 0.9, 0, 0.3),
    (Game.SOLO, Bidding.WHIZ, _ORDINARY): _Average(2.1, 0.9, 0.3, 0.05, 0.65),
    (Game.SOLO, Bidding.WHIZ, _MORE_TRUMPS): _Average(1.8, 1.7, 0.6, 0.07, 0.4),
    (Game.THREE, Bidding.FREE, _ORDINARY): _Average(4.6, 0.4, 0.1, 0, 0.85),
    (Game.THREE, Bidding.MIRROR, _ORDINARY): _Average(4.3, 0.03, 0.01, 0, 1.35),
    (Game.THREE, Bidding.WHIZ, _ORDINARY): _Average(4.3, 0.03, 0.01, 0, 1.4),
    (Game.FIVE, Bidding.FREE, _ORDINARY): _Average(1.5, 0.3, 0.2, 0.14, 0.35),
    (Game.FIVE, Bidding.MIRROR, _ORDINARY): _Average(1.1, 1.5, 0.8, 0.03, 0.2),
    (Game.FIVE, Bidding.WHIZ, _ORDINARY): _Average(1.2, 0.9, 0.4, 0.15, 0.3),
    (Game.TWO, Bidding.FREE, _ORDINARY): _Average(5.2, 0.5, 0.1, 0, 0.9),
    (Game.TWO, Bidding.MIRROR, _ORDINARY): _Average(4.6, 0.5, 0.1, 0, 1.5),
    (Game.TWO, Bidding.WHIZ, _ORDINARY): _Average(4.6, 0.5, 0.1, 0, 1.5),
}
# A lower minimum than these hardly changes the bidding.
_BY_MINIMUM_BID = {
    5: _Average(4.6, 1.4, 0.5, 0.08, 1.0),
    6: _Average(4.3, 2.2, 0.8, 0.1, 0.8),
    7: _Average(3.7, 3.6, 1.3, 0.08, 0.6),
    8: _Average(3.0, 5.1, 1.9, 0.08, 0.3),
    9: _Average(1.9, 7.1, 2.7, 0.09, 0.2),
    10: _Average(0.8, 9.2, 3.6, 0.08, 0.1),
    11: _Average(0.4, 10.6, 4.6, 0.1, 0.05),
    12: _Average(0.2, 11.8, 5.5, 0.1, 0.03),
    13: _Average(0.04, 13.0, 6.5, 0.1, 0.03),
}


def endless_warning(rules: Rules) -> str:
    """A sentence that says how to be sure of an ending, or "" if the table can expect one."""
    gain, loss = _gain_and_loss(rules)
    if rules.hand_limit or rules.set_limit or gain - loss >= _LEAST_GAIN:
        return ""
    if loss < _LEAST_GAIN:  # No floor would be reached either.
        return (
            "Under these rules scores hardly move, so the match may never end unless you set a "
            "hand limit."
        )
    if rules.floor:
        return ""
    return (
        "Under these rules scores may sink instead of rising, so the match may never end unless "
        "you set a hand limit or a losing floor."
    )


def _gain_and_loss(rules: Rules) -> tuple[float, float]:
    """The points that a side wins in an average hand, and those that it loses."""
    hand = _average_hand(rules)
    made = POINTS_PER_TRICK * hand.made
    unpaid = {SetCost.BID: hand.failed, SetCost.SHORT: hand.short, SetCost.NOTHING: 0}
    sets = POINTS_PER_TRICK * unpaid[rules.set_cost]
    if rules.minimum_bid >= BIG_CONTRACT and rules.ten_for_200 != TenFor200.OFF:
        made = BIG_CONTRACT_POINTS * hand.made / rules.minimum_bid
        if rules.ten_for_200 == TenFor200.ON:
            sets = BIG_CONTRACT_POINTS - made
    bag = bag_points(rules, 1) - rules.bag_penalty / rules.bag_limit
    parts = made, -sets, hand.nils * rules.nil_value, hand.bags * bag
    return sum(part for part in parts if part > 0), -sum(part for part in parts if part < 0)


def _average_hand(rules: Rules) -> _Average:
    if rules.minimum_bid in _BY_MINIMUM_BID:
        return _BY_MINIMUM_BID[rules.minimum_bid]
    # The deck matters only where the number of trumps held is the bid.
    bidding = Bidding.FREE if rules.has_talk else rules.bidding
    ordinary = _BY_TABLE[rules.game, bidding, _ORDINARY]
    return _BY_TABLE.get((rules.game, bidding, bool(rules.trumps)), ordinary)
