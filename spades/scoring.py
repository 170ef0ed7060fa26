"""What a hand scores, and when the match is won.

The bots and the trainer score by `reckon` and `may_end` too, so those keep to plain numbers.
"""

from collections.abc import Sequence
from typing import NamedTuple

from spades.board import Board
from spades.errors import SpadesError
from spades.rules import Rules
from spades.rules.ways import BagValue, BlindSet, DoubleNil, FailedNil, SetCost, TenFor200

POINTS_PER_TRICK = 10
BIG_CONTRACT, BIG_CONTRACT_POINTS = 10, 200
UNBID = -2
"""Stands for every bid of a hand that bids itself."""
NO_LIMIT = 10**9
"""The hands left in a match with no hand limit."""
_LARGEST_SCORE = 10**9

Pair = tuple[int, int]
"""A number for each partner. A lone player's partner bids 0 and wins nothing."""


class SideScore(NamedTuple):
    """One side's score for one hand, itemised. Points that are lost are negative."""

    contract: int
    tricks: int
    """The tricks that count toward the contract."""
    contract_points: int
    nil_points: tuple[int, ...]
    """One entry for each Nil that the side bid, in seat order."""
    new_bags: int
    bag_penalty: int
    bags_after: int
    bag_points: int

    @property
    def made(self) -> bool:
        return self.tricks >= self.contract

    @property
    def points(self) -> int:
        return self.contract_points + sum(self.nil_points) + self.bag_points + self.bag_penalty


def contract_points(rules: Rules, contract: int, tricks: int, is_blind: bool = False) -> int:
    if is_blind:
        lost = -2 if rules.blind_set == BlindSet.DOUBLE else -1
        return POINTS_PER_TRICK * contract * (2 if tricks >= contract else lost)
    is_big = contract >= BIG_CONTRACT and rules.ten_for_200 != TenFor200.OFF
    if tricks >= contract:
        return BIG_CONTRACT_POINTS if is_big else POINTS_PER_TRICK * contract
    if is_big and rules.ten_for_200 == TenFor200.ON:
        return -BIG_CONTRACT_POINTS
    if rules.set_cost == SetCost.BID:
        return -POINTS_PER_TRICK * contract
    return POINTS_PER_TRICK * (tricks - contract) if rules.set_cost == SetCost.SHORT else 0


def nil_points(rules: Rules, stakes: Pair, won: Pair) -> Pair:
    first, second = stakes[0] * rules.nil_value, stakes[1] * rules.nil_value
    if first and second and rules.double_nil == DoubleNil.TOGETHER:
        return (-first, -second) if won[0] or won[1] else (2 * first, 2 * second)
    return -first if won[0] else first, -second if won[1] else second


def bag_points(rules: Rules, bags: int) -> int:
    if rules.bag_value == BagValue.ZERO:
        return 0
    return -bags if rules.bag_value == BagValue.MINUS else bags


def reckon(
    rules: Rules, bids: Pair, stakes: Pair, won: Pair, is_blind: bool
) -> tuple[int, int, int, Pair, int]:
    """A side's contract, its tricks and points for that, its Nils' points, and its new bags."""
    tricks = won[0] + won[1]
    if bids[0] == UNBID:
        return 0, tricks, POINTS_PER_TRICK * tricks, (0, 0), 0
    contract, wasted, nils = bids[0] + bids[1], 0, (0, 0)
    if stakes[0] or stakes[1]:
        nils = nil_points(rules, stakes, won)
        if rules.failed_nil == FailedNil.BAGS:
            wasted = (won[0] if stakes[0] else 0) + (won[1] if stakes[1] else 0)
    tricks -= wasted
    bags = wasted + (tricks - contract if tricks > contract else 0)
    return contract, tricks, contract_points(rules, contract, tricks, is_blind), nils, bags


def score_hand(board: Board, bags: Sequence[int]) -> tuple[SideScore, ...]:
    """Score each side's tricks so far, once all have bid. `bags` are those carried in, by side."""
    return tuple(_score_side(board, side, carried) for side, carried in enumerate(bags))


def _score_side(board: Board, side: int, carried: int) -> SideScore:
    rules = board.rules
    players = [
        (board.bids[seat] or 0 if board.has_bidding else UNBID, board.nil_stake(seat), won)
        for seat, won in enumerate(board.won)
        if rules.side_of(seat) == side
    ]
    (bid, stake, won), (other_bid, other_stake, other_won), *_ = *players, (0, 0, 0)
    contract, tricks, points, nils, bags = reckon(
        rules, (bid, other_bid), (stake, other_stake), (won, other_won), board.is_blind(side)
    )
    penalties, bags_after = divmod(carried + bags, rules.bag_limit)
    return SideScore(
        contract=contract,
        tricks=tricks,
        contract_points=points,
        nil_points=tuple(filter(None, nils)),
        new_bags=bags,
        bag_penalty=-rules.bag_penalty * penalties,
        bags_after=bags_after,
        bag_points=bag_points(rules, bags),
    )


def may_end(rules: Rules, highest: int, lowest: int, hands_left: int) -> bool:
    """Whether the match ends on these scores, unless the highest is shared."""
    return highest >= rules.target or hands_left <= 0 or lowest <= rules.floor < 0


def set_verdict(rules: Rules, our_sets: int, their_sets: int, lead: int) -> int:
    """1 if the set limit gives us the match, -1 if it gives it to them, and otherwise 0."""
    we_are_out, they_are_out = 0 < rules.set_limit <= our_sets, 0 < rules.set_limit <= their_sets
    if we_are_out and they_are_out:
        return int(lead > 0) - int(lead < 0)
    return int(they_are_out) - int(we_are_out)


def boston_winner(board: Board) -> int | None:
    rules = board.rules
    for side in range(rules.sides * rules.boston):
        if sum(board.won[seat] for seat in rules.seats_of(side)) == rules.tricks:
            return side
    return None


def match_winner(
    board: Board, scores: Sequence[int], hands_left: int, sets: Sequence[int] = ()
) -> int | None:
    """The side that has won once this hand has brought these scores and sets, if one has."""
    if (winner := boston_winner(board)) is not None:
        return winner
    if sets and (verdict := set_verdict(board.rules, sets[0], sets[1], scores[0] - scores[1])):
        return int(verdict < 0)
    best = max(scores)
    is_won = scores.count(best) == 1 and may_end(board.rules, best, min(scores), hands_left)
    return scores.index(best) if is_won else None


def check_standing(rules: Rules, scores: Sequence[int], bags: Sequence[int]) -> None:
    """Refuse scores and bags that no hand could start from."""
    for numbers, noun in (scores, "score"), (bags, "bag count"):
        if len(numbers) != rules.sides or any(type(number) is not int for number in numbers):
            raise SpadesError(
                f"each of the {rules.sides} sides needs one whole number as its {noun}"
            )
    if any(abs(score) > _LARGEST_SCORE for score in scores):
        raise SpadesError(f"a score is from -{_LARGEST_SCORE:,} to {_LARGEST_SCORE:,}")
    if not all(0 <= count < rules.bag_limit for count in bags):
        raise SpadesError(f"a side carries 0 to {rules.bag_limit - 1} bags into a hand")


def checked_sets(
    rules: Rules, sets: Sequence[int] | None, scores: Sequence[int]
) -> tuple[int, ...]:
    """Each side's sets as a hand starts. They are counted only where there is a limit."""
    if not rules.set_limit:
        if any(sets or ()):
            raise SpadesError("sets are counted only at a table with a set limit")
        return ()
    counts = (0, 0) if sets is None else tuple(sets)
    if len(counts) != rules.sides or any(type(n) is not int or n < 0 for n in counts):
        raise SpadesError("each of the 2 sides needs one whole number, from 0 up, as its sets")
    if set_verdict(rules, counts[0], counts[1], scores[0] - scores[1]):
        raise SpadesError(f"the set limit is {rules.set_limit}, so this match would be over")
    return counts
