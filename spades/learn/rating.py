"""A rating from the points that a player's decisions lose, which the cards can't move.

Some hands offer more ways to go wrong, so a loss is taken as a share of what was at stake.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import fsum, sqrt
from statistics import fmean
from typing import NamedTuple

from spades.coach.grades import Grade
from spades.rules import Rules

MOST_FOR_A_DECISION = 20.0  # Points. Blunders are so rare that in full they would be mostly noise.
FEWEST_HANDS, LATEST_HANDS = 5, 100
LOWEST, HIGHEST = 400, 2000
USUAL_SPREAD, USUAL_HANDS = 14.0, 3  # A few hands may all be alike by luck, so doubt starts here.
_LENGTH_OF_MATCH = {"target", "hand_limit", "floor"}


class Anchor(NamedTuple):
    rating: int
    share_lost: float


# Ten rating points stand for a point a hand in the arena. `training rating` measures the shares.
ANCHORS = {
    "expert": Anchor(1650, 0.064),
    "standard": Anchor(1500, 0.137),
    "casual": Anchor(1230, 0.270),
    "beginner": Anchor(1000, 0.359),
}
STANDARDS_WHOLE_LOSS = 16.4  # Points a hand, with no decision capped.


class Reckoning(NamedTuple):
    """What a hand's decisions lost, and what the worst moves would have. Each is capped."""

    loss: float
    stake: float

    @staticmethod
    def of(grades: Sequence[Grade]) -> "Reckoning":
        return Reckoning(
            fsum(min(grade.cost, MOST_FOR_A_DECISION) for grade in grades),
            fsum(min(grade.judgement.options[-1].cost, MOST_FOR_A_DECISION) for grade in grades),
        )


class Rating(NamedTuple):
    """`low` and `high` make a 95% interval."""

    value: int
    low: int
    high: int
    hands: int


def is_rated_table(rules: Rules) -> bool:
    """The scale was measured at Classic."""
    return _LENGTH_OF_MATCH.issuperset(rules.changes())


def usual_loss(level: str) -> float:
    """In full, by one seat in a hand. That is half of what the arena finds for a pair."""
    return STANDARDS_WHOLE_LOSS + (ANCHORS["standard"].rating - ANCHORS[level].rating) / 20


def share_lost(hands: Sequence[Reckoning]) -> tuple[float, float]:
    """With the reach of its 95% interval."""
    stake = max(fmean(hand.stake for hand in hands), 1)
    share = fmean(hand.loss for hand in hands) / stake
    squares = fsum((hand.loss - share * hand.stake) ** 2 for hand in hands)
    variance = (squares + USUAL_HANDS * USUAL_SPREAD**2) / (len(hands) - 1 + USUAL_HANDS)
    return share, 1.96 * sqrt(variance / len(hands)) / stake


def rating_of(hands: Sequence[Reckoning]) -> Rating | None:
    """From the rated hands, the oldest first."""
    return rating_over(hands[-LATEST_HANDS:]) if len(hands) >= FEWEST_HANDS else None


def rating_over(hands: Sequence[Reckoning]) -> Rating:
    """From all of these hands, however many."""
    share, reach = share_lost(hands)
    value, low, high = map(on_the_scale, (share, share + reach, max(share - reach, 0)))
    return Rating(value, low, high, len(hands))


def on_the_scale(share: float) -> int:
    """Along straight lines between the anchors, and on beyond the outer ones."""
    lines = list(pairwise(ANCHORS.values()))
    better, worse = next((line for line in lines if share <= line[1].share_lost), lines[-1])
    way = (share - better.share_lost) / (worse.share_lost - better.share_lost)
    return min(max(round(better.rating + way * (worse.rating - better.rating)), LOWEST), HIGHEST)
