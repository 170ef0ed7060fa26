"""What a match score is worth: the chance of going on to win from it.

Only arithmetic that IEEE 754 fixes to the last bit is used (no `exp`, no `**`), so that bots
make the same move on every platform.
"""

from math import sqrt
from typing import NamedTuple

from spades.scoring import POINTS_PER_TRICK

PACE = 58.0  # Points that the leading side gains in a hand.
SWING = 53.0  # Logistic scale of one hand's margin, whose standard deviation is near 90.
BAGS_PER_HAND = 1.1
POINTS_SHARE = 0.15  # Points count a little, so that play stays sane in a match long decided.
LEAST_DOUBT = 0.07  # Stops a nearly decided match from magnifying small chances without limit.


class Standing(NamedTuple):
    """The match score from one side's chair, with the rules that give it meaning."""

    ours: int
    theirs: int
    our_bags: int
    their_bags: int
    target: int
    nil_value: int
    bag_limit: int
    bag_penalty: int


def hand_result(nil_value: int, bids: tuple[int, int], won: tuple[int, int]) -> tuple[int, int]:
    """A partnership's points before any bag penalty, and its new bags."""
    points = bags = contract = tricks = 0
    for player in range(2):
        if bids[player] == 0:
            points += -nil_value if won[player] else nil_value
            bags += won[player]
        else:
            contract += bids[player]
            tricks += won[player]
    bags += max(tricks - contract, 0)
    points += POINTS_PER_TRICK * (contract if tricks >= contract else -contract)
    return points + bags, bags


def standing_after(now: Standing, ours: tuple[int, int], theirs: tuple[int, int]) -> Standing:
    """The standing once each side's `hand_result` is added."""
    our_penalties, our_bags = divmod(now.our_bags + ours[1], now.bag_limit)
    their_penalties, their_bags = divmod(now.their_bags + theirs[1], now.bag_limit)
    return Standing(
        now.ours + ours[0] - our_penalties * now.bag_penalty,
        now.theirs + theirs[0] - their_penalties * now.bag_penalty,
        our_bags,
        their_bags,
        now.target,
        now.nil_value,
        now.bag_limit,
        now.bag_penalty,
    )


def verdict(now: Standing) -> int:
    """1 if we have won the match, -1 if they have, and 0 if it goes on."""
    if max(now.ours, now.theirs) < now.target or now.ours == now.theirs:
        return 0
    return 1 if now.ours > now.theirs else -1


def margin(now: Standing) -> float:
    """Our lead, with every bag carried charged its share of the penalty."""
    bag_cost = now.bag_penalty / now.bag_limit
    return now.ours - now.theirs - bag_cost * (now.our_bags - now.their_bags)


def hands_left(now: Standing) -> float:
    return max(now.target - max(now.ours, now.theirs), 0) / PACE + 0.6


def win_chance(now: Standing) -> float:
    if verdict(now):
        return 1.0 if verdict(now) > 0 else 0.0
    hands = hands_left(now)
    owed = _bag_debt(now, now.our_bags, hands) - _bag_debt(now, now.their_bags, hands)
    return logistic((now.ours - now.theirs - owed) / (SWING * sqrt(hands)))


def worth(before: Standing, after: Standing) -> float:
    """How far a hand moved our chance of winning, in the points that would do as much."""
    chance = win_chance(before)
    per_point = max(chance * (1 - chance), LEAST_DOUBT) / (SWING * sqrt(hands_left(before)))
    for_match = (win_chance(after) - chance) / per_point
    return (1 - POINTS_SHARE) * for_match + POINTS_SHARE * (margin(after) - margin(before))


def logistic(x: float) -> float:
    """Close to 1 / (1 + e^-x), by way of (1 + x/32)^32."""
    growth = 1 + abs(x) / 32
    for _ in range(5):
        growth *= growth
    return 1 - 1 / (1 + growth) if x > 0 else 1 / (1 + growth)


def _bag_debt(now: Standing, bags: int, hands: float) -> float:
    """Bags cost their share of the penalty only if the match lasts long enough to collect it."""
    collected = min(1.0, BAGS_PER_HAND * hands / (now.bag_limit - bags))
    return collected * bags * now.bag_penalty / now.bag_limit
