"""What each of a player's decisions cost, judged on what they could see at the time."""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from typing import NamedTuple

from spades.analysis.odds import win_chance
from spades.analysis.position import standing_of
from spades.coach.hint import Hint, explained
from spades.coach.judgement import (
    BLUNDER,
    MISTAKE,
    NOISE,
    VERSION,
    Judgement,
    Option,
    is_judged,
    judging_move,
)
from spades.coach.reasons.reason import Reason
from spades.match import Match
from spades.moves import Move
from spades.slices import finish
from spades.view import View

COACH = f"coach {VERSION}"
"""Grades carry this, since another version may judge differently."""
COACH_TITLE = f"version {VERSION} of the coach"
COSTLIEST = 3


class Grade(NamedTuple):
    judgement: Judgement
    move: Move
    hand: int = 1
    step: int = 0
    """How many moves of the hand came before."""

    @property
    def view(self) -> View:
        return self.judgement.view

    @property
    def option(self) -> Option:
        return self.judgement.of(self.move)

    @property
    def cost(self) -> float:
        return self.option.cost

    @property
    def best(self) -> Move:
        """The move itself, if it lost nothing that the coach can measure."""
        return self.move if self.cost < NOISE else self.judgement.best.move

    @property
    def loss(self) -> float:
        return self.option.loss * (self.cost >= NOISE)

    @property
    def is_mistake(self) -> bool:
        return self.cost >= MISTAKE

    @property
    def is_blunder(self) -> bool:
        return self.cost >= BLUNDER

    @property
    def is_a_choice(self) -> bool:
        return len(self.judgement.options) > 1

    @property
    def hint(self) -> Hint:
        given = explained(self.judgement, self.move)
        return given.beside_its_fault if self.is_mistake else given

    @property
    def reason(self) -> tuple[Reason, ...]:
        """For the best move."""
        given = self.hint
        return (
            given.facts + given.comparison * (self.cost < NOISE or bool(given.fault)) + given.equals
        )

    @property
    def drawback(self) -> tuple[Reason, ...]:
        """Every mistake has one: a fault that can be seen, or else what comes of it."""
        return () if self.cost < NOISE else self.hint.fault or self.hint.comparison

    @property
    def price(self) -> str:
        if self.option.chance_lost is None:
            return f"about {int(self.cost)} points"
        return f"about {max(self.option.chance_lost, 0.01):.0%} in the chance of winning"


def moments(match: Match, number: int) -> Iterator[tuple[Match, Move]]:
    """Each move of a hand, with the match just before it."""
    before = match.restart(number)
    for move in next(hand for hand in match.hands if hand.number == number).moves:
        yield before, move
        before = before.play(move)


def grade(view: View, move: Move, hand: int = 1, step: int = 0) -> Grade:
    return Grade(finish(judging_move(view, move)), move, hand, step)


def grade_hand(match: Match, number: int, seat: int) -> list[Grade]:
    """The seat's bid and cards, in order."""
    return [
        grade(before.view(), move, number, step)
        for step, (before, move) in enumerate(moments(match, number))
        if before.turn == seat and is_judged(before.view())
    ]


def costliest(grades: Iterable[Grade]) -> list[Grade]:
    mistakes = (each for each in grades if each.is_mistake)
    return sorted(mistakes, key=lambda each: -each.cost)[:COSTLIEST]


def error_rate(grades: Sequence[Grade]) -> float:
    """The points lost to the best moves, for each hand that has a grade."""
    return fsum(each.loss for each in grades) / max(len({each.hand for each in grades}), 1)


def winning_chances(match: Match, seat: int) -> list[float]:
    """The seat's chance of the match before its first hand, and after each scored one."""
    starts = [match.restart(hand.number) for hand in match.hands]
    chances = [win_chance(standing_of(start.view(seat))) for start in starts]
    if match.is_over and match.resigned is None:
        chances.append(float(match.winner == match.rules.side_of(seat)))
    return chances
