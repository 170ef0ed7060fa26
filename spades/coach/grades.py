"""What each of a player's decisions cost, judged on what they could see at the time."""

from collections.abc import Iterable, Iterator
from operator import attrgetter, sub
from typing import NamedTuple

from spades.analysis.endgame import COUNTED_TRICKS
from spades.analysis.odds import chance_per_point, win_chance
from spades.analysis.position import standing_of
from spades.analysis.slices import Sliced, finish
from spades.bots import VERSIONS
from spades.bots.expert import deliberate
from spades.bots.standard.auction import match_in_reach
from spades.cards import Card
from spades.coach import judge
from spades.coach.playouts import second_opinions
from spades.coach.reasons import drawback, explain
from spades.match import Match
from spades.moves import Move
from spades.view import View

COACH = f"expert bot {VERSIONS['expert']}"
"""Grades and par carry this, since another version may judge differently."""
COACH_TITLE = f"Expert version {VERSIONS['expert']}"
MISTAKE = 10.0  # Points. Below this, the judge's own error may be all that there is.
COSTLIEST = 3
_IN_DOUBT = (3, 70)  # Points. A card that the judge prices in this range is played out too.


class Grade(NamedTuple):
    hand: int
    step: int
    """How many moves of the hand came before."""
    view: View
    move: Move
    best: Move
    loss: float
    """The expected drop in the margin over the other side."""
    chance_lost: float | None
    """The drop in the chance of winning, if this hand can end the match."""
    cost: float
    """Whichever of those two decides, in points."""

    @property
    def is_mistake(self) -> bool:
        return self.cost >= MISTAKE

    @property
    def reason(self) -> str:
        return explain(self.view, self.best)

    @property
    def drawback(self) -> str:
        return drawback(self.view, self.move, self.best)

    @property
    def price(self) -> str:
        if self.chance_lost is None:
            return f"about {self.loss:.0f} points"
        return f"about {max(self.chance_lost, 0.01):.0%} of your chance of winning"


def moments(match: Match, number: int) -> Iterator[tuple[Match, Move]]:
    """Each move of a hand, with the match just before it."""
    before = match.restart(number)
    for move in next(hand for hand in match.hands if hand.number == number).moves:
        yield before, move
        before = before.play(move)


def grade(view: View, move: Move, hand: int = 1, step: int = 0) -> Grade:
    return finish(grading(view, move, hand, step))


def grading(view: View, move: Move, hand: int = 1, step: int = 0) -> Sliced[Grade]:
    best, (loss, for_match) = yield from _against_expert(view, move)
    now = standing_of(view)
    if not match_in_reach(now):
        return Grade(hand, step, view, move, best if loss else move, loss, None, loss)
    chance_lost = min(for_match * chance_per_point(now, win_chance(now)), 1.0)
    best = best if loss or for_match else move
    return Grade(hand, step, view, move, best, loss, chance_lost, for_match)


def _against_expert(view: View, move: Move) -> Sliced[tuple[Move, judge.Worth]]:
    best = (yield from deliberate(view)).move
    if best == move:
        return best, judge.Worth(0.0, 0.0)
    worths = judge.worths(view)
    gain = judge.Worth(*map(sub, worths[best], worths[move]))
    cost = attrgetter("for_match" if match_in_reach(standing_of(view)) else "points")
    is_in_doubt = _IN_DOUBT[0] <= cost(gain) < _IN_DOUBT[1] and len(view.hand) > COUNTED_TRICKS
    if is_in_doubt and isinstance(best, Card) and isinstance(move, Card):
        opinions = second_opinions(view, best, move, gain)
        for gain, error in opinions:
            if abs(cost(gain) - MISTAKE) > error:
                break
    return best, judge.Worth(*(max(value, 0.0) for value in gain))


def grade_hand(match: Match, number: int, seat: int) -> list[Grade]:
    """The seat's bid and cards, in order. There are none at a table without partnerships."""
    return [
        grade(before.view(), move, number, step)
        for step, (before, move) in enumerate(moments(match, number))
        if before.turn == seat and judge.can_judge(before.view())
    ]


def costliest(grades: Iterable[Grade]) -> list[Grade]:
    mistakes = (each for each in grades if each.is_mistake)
    return sorted(mistakes, key=lambda each: -each.cost)[:COSTLIEST]


def winning_chances(match: Match, seat: int) -> list[float]:
    """The seat's chance of the match before its first hand, and after each scored one."""
    starts = [match.restart(hand.number) for hand in match.hands]
    chances = [win_chance(standing_of(start.view(seat))) for start in starts]
    if match.is_over and match.resigned is None:
        chances.append(float(match.winner == match.rules.side_of(seat)))
    return chances
