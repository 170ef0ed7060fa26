"""Measures what each bot's decisions lose, to anchor the rating and to check it.

The bot sits South among three Standards, in Classic hands at 0 to 0.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, fsum
from random import Random
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

from spades.arena.measure import hand_margin
from spades.arena.players import Player
from spades.bots import standard
from spades.coach.grades import Grade
from spades.coach.judgement import judging_move
from spades.learn.rating import Reckoning, rating_over, share_lost
from spades.match import Match
from spades.rules import SOUTH
from spades.slices import finish
from spades.training import fast

FIRST_DEAL = 3_600_001
HANDS_A_SAMPLE, SAMPLES, SURE = 20, 4000, 0.9


class Played(NamedTuple):
    reckoning: Reckoning
    whole_loss: float
    margin: float


def played_hand(south: Player, deal: int) -> Played:
    match, grades = Match.new(deal), []
    while not match.history:
        view = match.view()
        move = south.move(view) if view.seat == SOUTH else standard(view).move
        if view.seat == SOUTH and len(view.legal_moves) > 1:
            grades.append(
                Grade(finish(judging_move(view, move, trials=fast.trials_for(view))), move)
            )
        match = match.play(move)
    margin = hand_margin(match.rules, match.history[0].sides, match.rules.side_of(SOUTH))
    return Played(Reckoning.of(grades), fsum(grade.option.loss for grade in grades), margin)


def described(name: str, hands: list[Played]) -> str:
    reckonings = [hand.reckoning for hand in hands]
    (share, _), rating = share_lost(reckonings), rating_over(reckonings)
    whole = fmean(hand.whole_loss for hand in hands)
    return (
        f"{name}: loses {share:.1%} of what is at stake, and {whole:.1f} points a hand in all, "
        f"for a rating of {rating.value} ({rating.low} to {rating.high})"
    )


def orderings(bots: dict[str, list[Played]]) -> Iterator[str]:
    """For each bot and the next, which is meant to be stronger. Each is dealt its own sample."""
    chance = Random(0)

    def sampled(hands: list[Played]) -> float:
        return share_lost([hand.reckoning for hand in chance.choices(hands, k=HANDS_A_SAMPLE)])[0]

    for (weaker, theirs), (stronger, ours) in pairwise(bots.items()):
        right = fmean(sampled(ours) < sampled(theirs) for _ in range(SAMPLES))
        spread = sum(variance(hand.margin for hand in own) for own in (ours, theirs))
        yield (
            f"{stronger} is rated above {weaker} after {HANDS_A_SAMPLE} hands each in {right:.1%}; "
            f"by score, that would take {ceil(NormalDist().inv_cdf(SURE) ** 2 * spread):,} hands "
            "divided by the square of the points a hand between them"
        )
