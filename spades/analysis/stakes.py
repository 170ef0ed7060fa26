"""What each way of ending a hand is worth to each side, at any table.

An ending is the tricks of every seat in one number, as `State.won` keeps them. The trainer
compiles all but `stakes_of`, so the rest keeps to plain numbers.
"""

from math import sqrt
from typing import NamedTuple

from spades.analysis.odds import (
    PACE,
    SWING,
    Outcome,
    Standing,
    bag_debt,
    chance_per_point,
    hand_result,
    logistic,
    match_in_reach,
    standing_after,
    win_chance,
)
from spades.analysis.shares import shares_of
from spades.analysis.state import WON_BITS
from spades.board import Board
from spades.rules import Rules
from spades.scoring import NO_LIMIT, UNBID, Pair, may_end
from spades.view import View

POINTS_BESIDE_CHANCE = 1e-4  # Where the match decides, points only settle what it leaves equal.
USUAL_SHARE = 6.5  # The tricks of a side at the table that `odds` is fitted to.


class Stakes(NamedTuple):
    rules: Rules
    bids: tuple[int, ...]
    nils: tuple[int, ...]
    """By seat: 1 for a Nil, 2 for a Blind Nil, and otherwise 0."""
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    hands_left: int
    is_decisive: bool
    """Whether the hand may end the match, so that the chance of winning counts before points."""
    sets: Pair = (0, 0)
    blind_side: int = -1
    """The side whose contract was bid blind, if there is one."""


def stakes_of(view: View, board: Board) -> Stakes:
    """The stakes at the view's score, with the bids of `board`. One not yet made counts as 0."""
    rules = board.rules
    bids = tuple(bid or 0 if board.has_bidding else UNBID for bid in shares_of(board))
    nils = tuple(map(board.nil_stake, range(rules.seats)))
    first, second = view.sets or (0, 0)
    blind_side = next(filter(board.is_blind, range(rules.sides)), -1)
    standing = view.scores, view.bags, view.hands_left
    stakes = Stakes(rules, bids, nils, *standing, False, (first, second), blind_side)
    return stakes._replace(is_decisive=may_decide(stakes))


def may_decide(stakes: Stakes) -> bool:
    """Whether a side is near an end of the match, or would win it by making what it has bid."""
    made = 0
    for seat in range(stakes.rules.seats):
        made += max(stakes.bids[seat], 0) << WON_BITS * seat
    for side in range(stakes.rules.sides):
        if stakes.scores[side] + side_result(stakes, side, made)[0] >= stakes.rules.target:
            return True
        if stakes.rules.boston or match_in_reach(_against(stakes, side, side)):
            return True
    return False


def tricks_of(won: int, seat: int) -> int:
    return won >> WON_BITS * seat & (1 << WON_BITS) - 1


def side_result(stakes: Stakes, side: int, won: int) -> Outcome:
    bids, nils, tricks = _by_partner(stakes, side, won)
    return hand_result(stakes.rules, bids, nils, tricks, side == stakes.blind_side)


def side_made(stakes: Stakes, side: int, won: int) -> bool:
    return not side_result(stakes, side, won)[2]


def _by_partner(stakes: Stakes, side: int, won: int) -> tuple[Pair, Pair, Pair]:
    bids, nils, tricks = stakes.bids, stakes.nils, tricks_of(won, side)
    if stakes.rules.sides == stakes.rules.seats:
        return (bids[side], 0), (nils[side], 0), (tricks, 0)
    other = side + 2
    return (bids[side], bids[other]), (nils[side], nils[other]), (tricks, tricks_of(won, other))


def margin_for(stakes: Stakes, side: int, won: int) -> float:
    """The side's points less the others' mean, each bag bearing its share of the penalty."""
    rules, margin = stakes.rules, 0.0
    for each in range(rules.sides):
        points, bags, _ = side_result(stakes, each, won)
        charged = points - bags * rules.bag_penalty / rules.bag_limit
        margin += charged if each == side else -charged / (rules.sides - 1)
    return margin


def chance_for(stakes: Stakes, side: int, won: int) -> float:
    """The side's chance of winning the match, once the hand is scored."""
    rules, own = stakes.rules, side_result(stakes, side, won)
    if rules.sides == 2:
        ours, boston = tricks_of(won, side) + tricks_of(won, side + 2), 0
        if rules.boston:
            boston = int(ours >= rules.tricks) - int(ours == 0)
        theirs = side_result(stakes, 1 - side, won)
        return win_chance(standing_after(_against(stakes, side, 1 - side), own, theirs, boston))
    return _chance_in_a_field(
        [
            standing_after(_against(stakes, side, rival), own, side_result(stakes, rival, won), 0)
            for rival in range(rules.sides)
            if rival != side
        ]
    )


def point_of_chance(stakes: Stakes, side: int) -> float:
    """How much of the chance of winning one point was worth, as the hand began."""
    rival = 1 if side == 0 else 0
    for other in range(stakes.rules.sides):
        if other != side and stakes.scores[other] > stakes.scores[rival]:
            rival = other
    now = _against(stakes, side, rival)
    return chance_per_point(now, win_chance(now))


def merit_for(stakes: Stakes, side: int, won: int) -> float:
    """What the side plays for, in points: the margin, or else the chance of winning."""
    margin = margin_for(stakes, side, won)
    if not stakes.is_decisive:
        return margin
    for_match = chance_for(stakes, side, won) / point_of_chance(stakes, side)
    return for_match + POINTS_BESIDE_CHANCE * margin


def _against(stakes: Stakes, side: int, rival: int) -> Standing:
    scores, bags = stakes.scores, stakes.bags
    left, rules = stakes.hands_left, stakes.rules
    ours, theirs = stakes.sets[side % 2], stakes.sets[rival % 2]
    return Standing(
        scores[side], scores[rival], bags[side], bags[rival], left, rules, 0, ours, theirs, 0
    )


def _chance_in_a_field(races: list[Standing]) -> float:
    """With several rivals, the odds against us in our race with each one add up."""
    first, highest, lowest, level = races[0], -NO_LIMIT, races[0].ours, 0
    for race in races:
        highest, lowest = max(highest, race.theirs), min(lowest, race.theirs)
    rules, best = first.rules, max(highest, first.ours)
    for race in races:
        level += race.theirs == best
    if level + (first.ours == best) == 1 and may_end(rules, best, lowest, first.hands_left):
        return 1.0 if first.ours == best else 0.0
    share = rules.tricks / rules.sides / USUAL_SHARE
    hands = min(max(rules.target - best, 0) / (PACE * share) + 0.6, max(first.hands_left, 1))
    odds = 1.0
    for race in races:
        owed = bag_debt(race, race.our_bags, hands) - bag_debt(race, race.their_bags, hands)
        ahead = logistic((race.ours - race.theirs - owed) / (SWING * sqrt(hands * share)))
        odds += (1 - ahead) / max(ahead, 1e-9)
    return 1 / odds
