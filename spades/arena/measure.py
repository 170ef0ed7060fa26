"""What the arena measures: a hand's margin, a match's result, and 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev, variance
from typing import NamedTuple

from spades.match import Match
from spades.rules import Rules
from spades.scoring import SideScore

# A Classic match can be endless, so the arena adds two endings of its own.
FLOOR = -200
HAND_LIMIT = 40

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A figure and its 95% interval, which a single sample does not have."""

    value: float
    low: float | None = None
    high: float | None = None


def hand_margin(rules: Rules, sides: Sequence[SideScore], side: int) -> float:
    """A side's points less the others' mean, each bag bearing its share of the penalty at once."""
    share = rules.bag_penalty / rules.bag_limit
    worth = [score.points - score.bag_penalty - share * score.new_bags for score in sides]
    return worth.pop(side) - sum(worth) / len(worth)


def match_result(match: Match, side: int) -> float | None:
    """1 if `side` has won, 0 if it has lost, its share of a draw, and None while play goes on."""
    if match.is_over:
        return float(match.winner == side)
    scores, best = match.scores, max(match.scores)
    is_hopeless = not match.rules.floor and min(scores) <= FLOOR and scores.count(best) == 1
    if is_hopeless or len(match.history) >= HAND_LIMIT:
        return (scores[side] == best) / scores.count(best)
    return None


def margin_per_hand(margins: Sequence[float], hands: Sequence[int]) -> Estimate:
    """From each duplicate's total margin and number of hands. A duplicate is one sample."""
    mean, samples = sum(margins) / sum(hands), len(margins)
    if samples < 2:
        return Estimate(mean)
    residuals = [margin - mean * count for margin, count in zip(margins, hands, strict=True)]
    reach = _student_t(samples - 1) * stdev(residuals) / sqrt(samples) / fmean(hands)
    return Estimate(mean, mean - reach, mean + reach)


def win_rate(shares: Sequence[float]) -> Estimate:
    """From the share won of each duplicate's matches, with a Wilson interval.

    Those matches share their cards, so the spread that was seen sets the sample's worth.
    """
    rate, samples = fmean(shares), float(len(shares))
    if samples > 1 and (spread := variance(shares)):
        samples *= rate * (1 - rate) / spread
    weight = _Z**2 / samples
    centre = (rate + weight / 2) / (1 + weight)
    reach = sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return Estimate(rate, max(centre - reach, 0), min(centre + reach, 1))


def _student_t(freedom: int) -> float:
    # The standard library has no t distribution. Past the table, this series is within 1%.
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2
