"""What happens after one move and not after another, by the engine's figures."""

from collections.abc import Iterator
from typing import NamedTuple

from spades.analysis.report import MoveValue
from spades.coach.judgement import FEWEST_TRIALS, Judgement, Option
from spades.coach.reasons.reason import Reason
from spades.moves import Move
from spades.scoring import POINTS_PER_TRICK
from spades.view import View

LEAST_GAP = 0.03
SHARE_EXPLAINED = 0.3  # Of a move's loss, for one outcome to stand for it.
MATCH_GAP = 0.1  # Where the match decides, a smaller gap in anything else may be beside the point.


class Measure(NamedTuple):
    """One thing that can come of a hand. Its kind is that of the reason which states it."""

    kind: str
    seats: tuple[int, ...] = ()

    def of(self, outlook: MoveValue) -> float | None:
        if self.kind in ("nil-holds", "nil-fails"):
            holds = outlook.nils[self.seats[0]]
            return holds if holds is None or self.kind == "nil-holds" else 1 - holds
        figures = {"makes": outlook.makes, "sets": outlook.sets, "bags": outlook.bags}
        return (figures | {"wins-match": outlook.chance}).get(self.kind)


POINTS, MAKES, BAGS = Measure("points"), Measure("makes"), Measure("bags")
WINS_MATCH = Measure("wins-match")


def has_chances(judgement: Judgement, *options: Option) -> bool:
    return judgement.is_exhaustive or all(o.outlook.playouts >= FEWEST_TRIALS for o in options)


def telling_measure(judgement: Judgement, better: Option, worse: Option) -> Measure:
    """The outcome that accounts for most of the difference between two cards."""
    gaps = {}
    for measure, points in _at_stake(judgement.view):
        ours, theirs = measure.of(better.outlook) or 0.0, measure.of(worse.outlook) or 0.0
        least = MATCH_GAP if worse.chance_lost is not None or measure == BAGS else LEAST_GAP
        if abs(ours - theirs) >= least:
            gaps[measure] = (ours - theirs) * points
    measure = max(gaps, key=gaps.__getitem__, default=POINTS)
    if gaps.get(measure, 0) > SHARE_EXPLAINED * worse.loss:
        return measure
    return POINTS if worse.chance_lost is None else WINS_MATCH


def _at_stake(view: View) -> Iterator[tuple[Measure, float]]:
    """Each with the points that it is worth to the side."""
    board, rules = view.board, view.rules
    contracts = [2 * POINTS_PER_TRICK * board.contract(side) for side in range(rules.sides)]
    yield MAKES, contracts.pop(view.side)
    yield Measure("sets"), max(contracts) / len(contracts)
    for seat in filter(board.nil_alive, range(rules.seats)):
        swing, is_ours = (
            2 * rules.nil_value * board.nil_stake(seat),
            rules.side_of(seat) == view.side,
        )
        yield (
            Measure("nil-holds" if is_ours else "nil-fails", (seat,)),
            swing / (is_ours or len(contracts)),
        )
    if rules.bag_penalty:
        yield BAGS, -rules.bag_penalty / rules.bag_limit


def compared(judgement: Judgement, measure: Measure, better: Move, worse: Move) -> Reason:
    """By that measure if it tells them apart, and otherwise by their worth."""
    first, second = judgement.of(better), judgement.of(worse)
    figures = figure(judgement, measure, first), figure(judgement, measure, second)
    if reason := contrast(judgement.view, measure, (better, worse), *figures):
        return reason
    if second.chance_lost is not None:
        return Reason("odds", (better, worse))
    return Reason("points", (better, worse), numbers=(max(int(second.cost) - int(first.cost), 1),))


def figure(judgement: Judgement, measure: Measure, option: Option) -> int | None:
    """As it is stated: in percent, or for bags in tenths. None if it is too rough to state."""
    found = measure.of(option.outlook)
    if found is None or not has_chances(judgement, option):
        return None
    return round(10 * found) if measure == BAGS else percent(found)


def contrast(
    view: View, measure: Measure, moves: tuple[Move, Move], better: int | None, worse: int | None
) -> Reason | None:
    """None unless the figures favour the first move."""
    if better is None or worse is None or (better >= worse if measure == BAGS else better <= worse):
        return None
    contract = (view.board.contract(view.side),) * (measure == MAKES)
    return Reason(measure.kind, moves, measure.seats, (better, worse, *contract))


def percent(chance: float) -> int:
    """Only what always or never happened is rounded to 100 or 0."""
    return (
        round(100 * chance)
        if abs(chance - round(chance)) < 1e-9
        else min(max(round(100 * chance), 1), 99)
    )
