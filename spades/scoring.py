"""What a hand scores, and when the match is won."""

from collections.abc import Sequence
from typing import NamedTuple

from spades.errors import SpadesError
from spades.moves import NIL
from spades.rules import Rules

POINTS_PER_TRICK = 10
_LARGEST_SCORE = 10**9


class SideScore(NamedTuple):
    """One side's score for one hand, itemised. Points that are lost are negative."""

    contract: int
    tricks: int
    """The tricks that count toward the contract."""
    contract_points: int
    nil_points: tuple[int, ...]
    """One entry for each Nil that the side bid, in seat order."""
    new_bags: int
    """Each is worth one point."""
    bag_penalty: int
    bags_after: int

    @property
    def made(self) -> bool:
        return self.tricks >= self.contract

    @property
    def points(self) -> int:
        return self.contract_points + sum(self.nil_points) + self.new_bags + self.bag_penalty


def score_side(rules: Rules, bids: Sequence[int], won: Sequence[int], bags: int) -> SideScore:
    """Score the bids and tricks of one side's players, who carry `bags` into the hand."""
    nil_tricks = [tricks for bid, tricks in zip(bids, won, strict=True) if bid == NIL]
    contract, tricks = sum(bids), sum(won) - sum(nil_tricks)
    new_bags = max(tricks - contract, 0) + sum(nil_tricks)
    penalties, bags_after = divmod(bags + new_bags, rules.bag_limit)
    return SideScore(
        contract=contract,
        tricks=tricks,
        contract_points=POINTS_PER_TRICK * (contract if tricks >= contract else -contract),
        nil_points=tuple(-rules.nil_value if taken else rules.nil_value for taken in nil_tricks),
        new_bags=new_bags,
        bag_penalty=-rules.bag_penalty * penalties,
        bags_after=bags_after,
    )


def score_hand(
    rules: Rules, bids: Sequence[int | None], won: Sequence[int], bags: Sequence[int]
) -> tuple[SideScore, ...]:
    """Score every side of a hand. `bids` (all made) and `won` are by seat, `bags` by side."""
    made, step = [bid for bid in bids if bid is not None], rules.sides
    return tuple(
        score_side(rules, made[side::step], won[side::step], bags[side]) for side in range(step)
    )


def match_winner(rules: Rules, scores: Sequence[int]) -> int | None:
    """The side alone on the highest score, once that score has reached the target."""
    best = max(scores)
    return scores.index(best) if best >= rules.target and scores.count(best) == 1 else None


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
