"""What a match score is worth: the chance of going on to win from it.

Only arithmetic that IEEE 754 fixes to the last bit is used (no `exp`, no `**`), so that bots
make the same move on every platform.
"""

from math import sqrt
from typing import NamedTuple

from spades.rules import Rules
from spades.scoring import Pair, bag_points, may_end, reckon, set_verdict

PACE = 58.0  # Points that the leading side gains in a hand.
SWING = 53.0  # Logistic scale of one hand's margin, whose standard deviation is near 90.
BAGS_PER_HAND = 1.1
POINTS_SHARE = 0.15  # Points count a little, so that play stays sane in a match long decided.
LEAST_DOUBT = 0.07  # Stops a nearly decided match from magnifying small chances without limit.
SETS_PER_HAND = 0.09
MATCH_IN_REACH = 140  # Points from the target or the floor at which a hand may decide the match.


class Standing(NamedTuple):
    """The match score from one side's chair, with the rules that give it meaning."""

    ours: int
    theirs: int
    our_bags: int
    their_bags: int
    hands_left: int
    rules: Rules
    boston: int = 0
    """1 if we have won the match by taking every trick, and -1 if they have."""
    our_sets: int = 0
    their_sets: int = 0
    blind: int = 0
    """1 if our contract in the hand under way was bid blind, and -1 if theirs was."""


Outcome = tuple[int, int, int]
"""A side's points before any bag penalty, its new bags, and 1 if it was set."""


def hand_result(rules: Rules, bids: Pair, stakes: Pair, won: Pair, is_blind: bool) -> Outcome:
    contract, tricks, points, nils, bags = reckon(rules, bids, stakes, won, is_blind)
    return points + nils[0] + nils[1] + bag_points(rules, bags), bags, int(tricks < contract)


def standing_after(now: Standing, ours: Outcome, theirs: Outcome, boston: int) -> Standing:
    """The standing once each side's `hand_result` is added."""
    rules = now.rules
    our_penalties, our_bags = divmod(now.our_bags + ours[1], rules.bag_limit)
    their_penalties, their_bags = divmod(now.their_bags + theirs[1], rules.bag_limit)
    return Standing(
        now.ours + ours[0] - our_penalties * rules.bag_penalty,
        now.theirs + theirs[0] - their_penalties * rules.bag_penalty,
        our_bags,
        their_bags,
        now.hands_left - 1,
        rules,
        boston,
        now.our_sets + ours[2] * (rules.set_limit > 0),
        now.their_sets + theirs[2] * (rules.set_limit > 0),
        0,
    )


def bags_are_free(rules: Rules) -> bool:
    return not rules.bag_penalty and bag_points(rules, 1) >= 0


def is_final(now: Standing) -> bool:
    """Whether the match ends here, unless the scores are level."""
    return may_end(now.rules, max(now.ours, now.theirs), min(now.ours, now.theirs), now.hands_left)


def match_in_reach(now: Standing) -> bool:
    rules = now.rules
    near_floor = rules.floor < 0 and min(now.ours, now.theirs) <= rules.floor + MATCH_IN_REACH
    near_target = max(now.ours, now.theirs) >= rules.target - MATCH_IN_REACH
    on_last_set = 0 < rules.set_limit <= max(now.our_sets, now.their_sets) + 1
    return near_target or near_floor or on_last_set or now.hands_left == 1


def verdict(now: Standing) -> int:
    """1 if we have won the match, -1 if they have, and 0 if it goes on."""
    sudden = now.boston or set_verdict(
        now.rules, now.our_sets, now.their_sets, now.ours - now.theirs
    )
    if sudden or now.ours == now.theirs or not is_final(now):
        return sudden
    return 1 if now.ours > now.theirs else -1


def margin(now: Standing) -> float:
    """Our lead, with every bag carried charged its share of the penalty."""
    bag_cost = now.rules.bag_penalty / now.rules.bag_limit
    return now.ours - now.theirs - bag_cost * (now.our_bags - now.their_bags)


def hands_left(now: Standing) -> float:
    to_target = max(now.rules.target - max(now.ours, now.theirs), 0) / PACE + 0.6
    return min(to_target, max(now.hands_left, 1))


def win_chance(now: Standing) -> float:
    if verdict(now):
        return 1.0 if verdict(now) > 0 else 0.0
    hands = hands_left(now)
    owed = bag_debt(now, now.our_bags, hands) - bag_debt(now, now.their_bags, hands)
    on_points = logistic((now.ours - now.theirs - owed) / (SWING * sqrt(hands)))
    if not now.rules.set_limit:
        return on_points
    we_go = _chance_of_sets(now.rules.set_limit - now.our_sets, hands)
    they_go = _chance_of_sets(now.rules.set_limit - now.their_sets, hands)
    return (1 - we_go) * (1 - they_go) * on_points + they_go * (1 - we_go / 2)


def _chance_of_sets(sets: int, hands: float) -> float:
    """Roughly, that a side is set that many times. The odds are Poisson's term for that number."""
    odds = 1.0
    for count in range(1, min(sets, 12) + 1):
        odds *= SETS_PER_HAND * hands / count
    return odds / (1 + odds)


def chance_per_point(now: Standing, chance: float) -> float:
    return max(chance * (1 - chance), LEAST_DOUBT) / (SWING * sqrt(hands_left(now)))


def worth(before: Standing, after: Standing) -> float:
    """How far a hand moved our chance of winning, in the points that would do as much."""
    chance = win_chance(before)
    for_match = (win_chance(after) - chance) / chance_per_point(before, chance)
    return (1 - POINTS_SHARE) * for_match + POINTS_SHARE * (margin(after) - margin(before))


def logistic(x: float) -> float:
    """Close to 1 / (1 + e^-x), by way of (1 + x/32)^32."""
    growth = 1 + abs(x) / 32
    for _ in range(5):
        growth *= growth
    return 1 - 1 / (1 + growth) if x > 0 else 1 / (1 + growth)


def bag_debt(now: Standing, bags: int, hands: float) -> float:
    """Bags cost their share of the penalty only if the match lasts long enough to collect it."""
    collected = min(1.0, BAGS_PER_HAND * hands / (now.rules.bag_limit - bags))
    return collected * bags * now.rules.bag_penalty / now.rules.bag_limit
