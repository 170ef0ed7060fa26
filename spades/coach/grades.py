"""What each of a player's decisions cost, judged on what they could see at the time."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spades.analysis.odds import win_chance
from spades.analysis.position import standing_of
from spades.analysis.search import Search
from spades.analysis.trials import Trials
from spades.bots import VERSIONS
from spades.bots.touching import by_convention
from spades.cards import Card
from spades.coach.chances import Chances, estimating
from spades.coach.reasons import drawback, explain
from spades.match import Match
from spades.moves import Move
from spades.slices import Sliced, finish
from spades.view import View

COACH = f"expert bot {VERSIONS['expert']}"
"""Grades and par carry this, since another version may judge differently."""
COACH_TITLE = f"Expert version {VERSIONS['expert']}"
MISTAKE = 10.0  # Points. Below this, the analysis's own error may be all that there is.
COSTLIEST = 3
BUDGET = 40_000  # Cards played in trials for one grade, at most.
CLEAR = 2  # Standard errors.
PRECISION = 0.3  # A clear mistake is tried until its cost is known to within this share.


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
    chances: Chances | None = None
    """Kept for a mistaken bid, so that wording it takes no more playouts. They are the hint's."""

    @property
    def is_mistake(self) -> bool:
        return self.cost >= MISTAKE

    @property
    def reason(self) -> str:
        return explain(self.view, self.best, self.chances)

    @property
    def drawback(self) -> str:
        return drawback(self.view, self.move, self.best, self.chances)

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


def grading(
    view: View, move: Move, hand: int = 1, step: int = 0, trials: Trials | None = None
) -> Sliced[Grade]:
    yield
    search = Search(view, trials)
    own = search.trials.stands_for[move]
    yield from weigh(search, own)
    best = _advised(search, own)
    ours, theirs = search.gains[own], search.gains[best]
    cost, loss = theirs.merit - ours.merit, max(theirs.value - ours.value, 0.0)
    chance_lost = min(max(theirs.chance - ours.chance, 0.0), 1.0) if search.is_decisive else None
    better = by_convention(view, best) if isinstance(best, Card) else best
    given = Grade(hand, step, view, move, better if cost else move, loss, chance_lost, cost)
    if view.phase == "bid" and given.is_mistake:
        return given._replace(chances=(yield from estimating(Search(view, search.trials))))
    return given


def _advised(search: Search, own: Move) -> Move:
    """A hint seldom searches a bid, so a review names another only if that is clearly better."""
    best, usual = search.ranked()[0], search.moves[0]
    if search.view.phase == "bid" and search.trails_by(usual, best) < CLEAR:
        return max(usual, own, key=lambda move: search.gains[move].merit)
    return best


def weigh(search: Search, own: Move) -> Sliced[None]:
    """Search until it is clear whether the move is a mistake, and if so, how big."""
    search.leave_out_wild_moves(but=own)
    if len(search.moves) > 1 and search.view.phase == "play":
        yield from search.deepen(search.moves, BUDGET)  # A scorned card may be best.
    while search.spent < BUDGET and (rivals := _in_doubt(search, own)):
        if search.is_exhausted([own, *rivals]):
            break
        yield from search.deepen([own, *rivals], BUDGET)


def _in_doubt(search: Search, own: Move) -> list[Move]:
    """The moves whose gain over this one needs more trials."""

    def gain(move: Move) -> float:
        return search.gains[move].merit - search.gains[own].merit

    def doubt(move: Move) -> float:
        return CLEAR * search.error_between(move, own)

    best = search.ranked()[0]
    if gain(best) - doubt(best) > max(MISTAKE, gain(best) * (1 - PRECISION)):
        return []
    return [move for move in search.moves if gain(move) + doubt(move) > max(MISTAKE, gain(best))]


def is_graded(view: View) -> bool:
    return view.rules.has_partners and view.phase in ("bid", "play")


def grade_hand(match: Match, number: int, seat: int) -> list[Grade]:
    """The seat's bid and cards, in order. There are none at a table without partnerships."""
    return [
        grade(before.view(), move, number, step)
        for step, (before, move) in enumerate(moments(match, number))
        if before.turn == seat and is_graded(before.view())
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
