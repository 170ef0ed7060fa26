"""A rating from the points that a player's decisions lose, which the cards can't move."""

from collections.abc import Sequence
from itertools import pairwise
from math import fsum, sqrt
from statistics import fmean
from typing import NamedTuple

from spades.coach.grades import Grade
from spades.rules import Rules

MOST_FOR_A_DECISION = 12.0  # Points. Blunders are so rare that in full they would be mostly noise.
FEWEST_HANDS, LATEST_HANDS = 5, 100
LOWEST, HIGHEST = 400, 2000
USUAL_SPREAD, USUAL_HANDS = 12.0, 3  # A few hands may all be alike by luck, so doubt starts here.
_LENGTH_OF_MATCH = {"target", "hand_limit", "floor"}


class Anchor(NamedTuple):
    rating: int
    loss: float
    """In a hand, as the rating counts it."""


# Ten rating points stand for a point a hand in the arena. `training rating` measures the losses.
ANCHORS = {
    "expert": Anchor(1620, 1.8),
    "standard": Anchor(1500, 10.4),
    "casual": Anchor(1230, 16.2),
    "beginner": Anchor(1000, 22.5),
}
STANDARDS_WHOLE_LOSS = 14.5  # Points a hand, with no decision capped.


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


def hand_loss(grades: Sequence[Grade]) -> float:
    return fsum(min(grade.cost, MOST_FOR_A_DECISION) for grade in grades)


def rating_of(losses: Sequence[float]) -> Rating | None:
    """From each rated hand's loss, the oldest first."""
    if (hands := len(losses := losses[-LATEST_HANDS:])) < FEWEST_HANDS:
        return None
    mean = fmean(losses)
    squares = fsum((loss - mean) ** 2 for loss in losses) + USUAL_HANDS * USUAL_SPREAD**2
    reach = 1.96 * sqrt(squares / (hands - 1 + USUAL_HANDS) / hands)
    return Rating(
        on_the_scale(mean), on_the_scale(mean + reach), on_the_scale(max(mean - reach, 0)), hands
    )


def on_the_scale(loss: float) -> int:
    """Along straight lines between the anchors, and on beyond the outer ones."""
    lines = list(pairwise(ANCHORS.values()))
    better, worse = next((line for line in lines if loss <= line[1].loss), lines[-1])
    share = (loss - better.loss) / (worse.loss - better.loss)
    return min(max(round(better.rating + share * (worse.rating - better.rating)), LOWEST), HIGHEST)
