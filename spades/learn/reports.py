"""Going over a finished hand in the background, for the rating and the player's own puzzles."""

from collections import Counter
from dataclasses import replace
from math import fsum

from spades.bench import Bench
from spades.bots import casual
from spades.coach.grades import COACH, Grade, costliest, moments
from spades.coach.judgement import MISTAKE, NOISE, is_judged, judging, judging_move
from spades.coach.reasons.wording import label_for, stage_of
from spades.hand import Hand
from spades.history.merging import fingerprint
from spades.learn.log import Decision, HandReport, Moment
from spades.learn.puzzle import Puzzle
from spades.learn.rating import Reckoning, is_rated_table
from spades.learn.themes import theme_of
from spades.match import Match
from spades.memo import HistoryMemo
from spades.moves import Move
from spades.study.grading import graded
from spades.table.sitting import Sitting
from spades.view import View

CLEAR_MISTAKE = 20  # Points, for it to come back as a puzzle.
MOST_PUZZLES = 2  # From one hand.

_Turns = list[tuple[int, Match, View, Move]]
_last_turns: HistoryMemo[_Turns] = HistoryMemo()


def playing_of(hand: Hand) -> str:
    return fingerprint(" ".join(map(str, hand.moves)))[:6]


def hand_report(bench: Bench, sitting: Sitting, number: int, when: Moment) -> HandReport:
    hand, turns = sitting.scored_hand(number).hand, _own_turns(sitting, number)
    grades = [graded(bench, view, move, number, step) for step, _, view, move in turns]
    worst, mistakes = costliest(grades), Counter[str]()
    for grade in filter(lambda each: each.is_mistake, grades):
        mistakes[_theme(grade)] += round(grade.loss if _is_decisive(grade) else grade.cost)
    befores = {step: before for step, before, _, _ in turns}
    clear = [grade for grade in worst if grade.cost >= CLEAR_MISTAKE][:MOST_PUZZLES]
    puzzles = [_as_puzzle(bench, sitting, befores[grade.step], grade) for grade in clear]
    reckoning = Reckoning.of(grades)
    return HandReport(
        when,
        sitting.id,
        number,
        playing_of(hand),
        COACH,
        is_rated_table(sitting.match.rules) and not sitting.marks.had_help(number),
        round(reckoning.loss, 1),
        round(reckoning.stake, 1),
        round(fsum(grade.option.loss for grade in grades), 1),
        dict(mistakes),
        _best(bench, grades),
        _decision(worst[0], -worst[0].cost) if worst else None,
        [puzzle for puzzle in puzzles if puzzle],
    )


def _own_turns(sitting: Sitting, number: int) -> _Turns:
    """They are remembered, or each slice would replay the hand."""
    match, seat = sitting.match, sitting.player

    def find() -> _Turns:
        steps = enumerate(moments(match, number))
        own = ((step, b, b.view(), move) for step, (b, move) in steps if b.turn == seat)
        return [turn for turn in own if is_judged(turn[2]) and len(turn[2].legal_moves) > 1]

    return _last_turns.get(match.history, (number, seat), find)


def _is_decisive(grade: Grade) -> bool:
    return grade.option.chance_lost is not None


def _theme(grade: Grade) -> str:
    return theme_of(grade.view, grade.hint.measure, is_decisive=_is_decisive(grade))


def _decision(grade: Grade, points: float) -> Decision:
    view = grade.view
    return Decision(
        grade.step, label_for(grade.move, view.rules), int(points), stage_of(view.board)
    )


def _best(bench: Bench, grades: list[Grade]) -> Decision | None:
    """The right move that gained most on what Casual would have done."""
    tempted = {grade.step: casual(grade.view).move for grade in grades if grade.cost < NOISE}
    right = (grade for grade in grades if grade.step in tempted)
    best = max(right, key=lambda each: each.judgement.of(tempted[each.step]).cost, default=None)
    if best is None or best.judgement.of(tempted[best.step]).cost < MISTAKE:
        return None
    checked = bench.result(judging_move, best.view, tempted[best.step], MISTAKE)
    gain = checked.of(tempted[best.step]).cost - checked.of(best.move).cost
    return _decision(best, gain) if gain >= MISTAKE else None


def _as_puzzle(bench: Bench, sitting: Sitting, before: Match, grade: Grade) -> Puzzle | None:
    """Every move needs its settled value, so that any sound one is accepted."""
    judgement = bench.result(judging, grade.view, keep=MOST_PUZZLES)
    if judgement.of(grade.move).cost < CLEAR_MISTAKE:
        return None
    own_cards = tuple(entry for entry in before.set_hands if entry[0] == grade.hand)
    alone = replace(before, history=(), set_hands=own_cards)
    return Puzzle.of(f"{sitting.id}-{grade.hand}-{grade.step}", alone, judgement, grade.move)
