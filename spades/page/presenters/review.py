"""The review of a match: each finished hand's points, par and mistakes."""

from typing import TypedDict

from spades.bench import Bench
from spades.coach.grades import COACH_TITLE, COSTLIEST, Grade, moments, winning_chances
from spades.coach.judgement import is_judged
from spades.coach.reasons.wording import Voice, name_of, stage_of
from spades.memo import HistoryMemo
from spades.moves import Move
from spades.page.presenters.coaching import told
from spades.study.grading import graded
from spades.table.owed_par import has_par, par_of
from spades.table.sitting import Sitting
from spades.view import View
from spades.words import signed

_Decisions = dict[int, tuple[View, Move]]
_last_decisions: HistoryMemo[_Decisions] = HistoryMemo()


class Overview(TypedDict):
    coach: str
    hands: list[int]
    chances: list[float]
    whose: str
    has_par: bool
    costliest: int


class Mistake(TypedDict):
    hand: int
    step: int
    cost: float
    title: str
    verdict: str


class Studied(TypedDict):
    decisions: int
    mistake: Mistake | None


class HandReview(TypedDict):
    number: int
    points: str
    par: str | None


def overview(sitting: Sitting) -> Overview:
    match, words = sitting.match, sitting.words
    chances = winning_chances(match, words.seat) if match.rules.sides == 2 else []
    return {
        "coach": COACH_TITLE,
        "hands": [scored.hand.number for scored in match.history],
        "chances": chances,
        "whose": words.sides_own(words.side) if words.is_shared else "Your",
        "has_par": has_par(sitting),
        "costliest": COSTLIEST,
    }


def study(bench: Bench, sitting: Sitting, number: int, done: int) -> Studied:
    """Grade one more of a hand's decisions, and say how many it has."""
    decisions = _decisions(sitting, number)
    for step in list(decisions)[done : done + 1]:
        if (grade := graded(bench, *decisions[step], number, step)).is_mistake:
            return {"decisions": len(decisions), "mistake": _mistake(sitting, grade)}
    return {"decisions": len(decisions), "mistake": None}


def _decisions(sitting: Sitting, number: int) -> _Decisions:
    """Those to grade, by step. They are remembered, or each slice would replay the hand."""
    match, here = sitting.match, sitting.company.here
    sitting.scored_hand(number)

    def find() -> _Decisions:
        steps = enumerate(moments(match, number))
        ours = ((step, b.view(), move) for step, (b, move) in steps if b.turn in here)
        return {step: (view, move) for step, view, move in ours if is_judged(view)}

    return _last_decisions.get(match.history, (number, here), find)


def _mistake(sitting: Sitting, grade: Grade) -> Mistake:
    view, words = grade.view, sitting.words
    voice = Voice(view.board, None if words.is_shared else view.seat, words.names)
    better = name_of(grade.best, view.rules)
    return {
        "hand": grade.hand,
        "step": grade.step,
        "cost": grade.cost,
        "title": f"Hand {grade.hand}, {stage_of(view.board)}: {told(words, view, grade.move)}.",
        "verdict": f"That cost {grade.price}. {voice.say(grade.drawback)} Better was {better}.",
    }


def hand_review(bench: Bench, sitting: Sitting, number: int) -> HandReview:
    scored, par = sitting.scored_hand(number), par_of(bench, sitting, number)
    return {
        "number": number,
        "points": signed(scored.sides[sitting.words.side].points),
        "par": None if par is None else signed(par),
    }
