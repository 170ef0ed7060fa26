"""One finished hand as the review shows it: every step, the player's grades, and par."""

from typing import TypedDict

from spades.bench import Bench
from spades.board import Board
from spades.coach.grades import (
    COACH_TITLE,
    COSTLIEST,
    Grade,
    grading,
    is_graded,
    moments,
    winning_chances,
)
from spades.coach.reasons import name_of
from spades.match import Match
from spades.memo import HistoryMemo
from spades.moves import Move
from spades.page.presenters.cards import Face, PlayedFace, face, played_faces
from spades.page.presenters.coaching import stage_of, told
from spades.table.owed_par import has_par, par_of
from spades.table.sitting import Sitting
from spades.view import View
from spades.words import signed

_GRADES_KEPT = 600  # Ten hands of four people's decisions, so that a review reopens quickly.
_Decisions = dict[int, tuple[View, Move]]
_last_decisions: HistoryMemo[_Decisions] = HistoryMemo()


class Overview(TypedDict):
    coach: str
    hands: list[int]
    chances: list[float]
    whose: str
    is_graded: bool
    has_par: bool
    costliest: int


class Verdict(TypedDict):
    cost: float
    is_mistake: bool
    verdict: str
    advice: str
    better: str | None


class ReviewSeat(TypedDict):
    name: str
    note: str
    held: list[str]


class ReviewStep(TypedDict):
    step: int
    say: str
    where: str
    move: str
    seat: int
    is_mine: bool
    is_bots: bool
    is_choice: bool
    trick: list[PlayedFace]
    seats: list[ReviewSeat]
    grade: Verdict | None


class HandReview(TypedDict):
    number: int
    points: str
    par: str | None
    cards: dict[str, Face]
    steps: list[ReviewStep]


def overview(sitting: Sitting) -> Overview:
    match, words = sitting.match, sitting.words
    chances = winning_chances(match, words.seat) if match.rules.sides == 2 else []
    return {
        "coach": COACH_TITLE,
        "hands": [scored.hand.number for scored in match.history],
        "chances": chances,
        "whose": words.sides_own(words.side) if words.is_shared else "Your",
        "is_graded": match.rules.has_partners,
        "has_par": has_par(sitting),
        "costliest": COSTLIEST,
    }


def study(bench: Bench, sitting: Sitting, number: int, done: int) -> int:
    """Grade one more of a hand's decisions ahead of `hand_review`, and say how many it has."""
    steps = list(_decisions(sitting, number))
    for step in steps[done : done + 1]:
        _graded(bench, sitting, number, step)
    return len(steps)


def _decisions(sitting: Sitting, number: int) -> _Decisions:
    """Those to grade, by step. They are remembered, or each slice would replay the hand."""
    match, here = sitting.match, sitting.company.here
    sitting.scored_hand(number)

    def find() -> _Decisions:
        steps = enumerate(moments(match, number))
        ours = ((step, b.view(), move) for step, (b, move) in steps if b.turn in here)
        return {step: (view, move) for step, view, move in ours if is_graded(view)}

    return _last_decisions.get(match.history, (number, here), find)


def _graded(bench: Bench, sitting: Sitting, number: int, step: int) -> Grade:
    view, move = _decisions(sitting, number)[step]
    return bench.result(grading, view, move, number, step, keep=_GRADES_KEPT)


def hand_review(bench: Bench, sitting: Sitting, number: int) -> HandReview:
    match, rules = sitting.match, sitting.match.rules
    scored, par = sitting.scored_hand(number), par_of(bench, sitting, number)
    grades = {step: _graded(bench, sitting, number, step) for step in _decisions(sitting, number)}
    return {
        "number": number,
        "points": signed(scored.sides[sitting.words.side].points),
        "par": None if par is None else signed(par),
        "cards": {str(card): face(card) for card in rules.deck},
        "steps": [
            _step(sitting, step, before, move, grades.get(step))
            for step, (before, move) in enumerate(moments(match, number))
        ],
    }


def _step(
    sitting: Sitting, step: int, before: Match, move: Move, given: Grade | None
) -> ReviewStep:
    """The cards as the mover held them, and the trick once the move is made."""
    board, words = before.board, sitting.words
    after = board.after(move)
    return {
        "step": step,
        "say": f"{told(words, before, move)}.",
        "where": stage_of(board),
        "move": str(move),
        "seat": next((s for s in board.movers if s in sitting.company.here), board.turn),
        "is_mine": not set(board.movers).isdisjoint(sitting.company.here),
        "is_bots": set(board.movers).isdisjoint(sitting.company.people),
        "is_choice": len(before.legal_moves) > 1 and board.phase != "blind",
        "trick": played_faces(after.trick or after.tricks[-1]) if board.phase == "play" else [],
        "seats": [
            {
                "name": words.who(seat),
                "note": _note(board, seat),
                "held": list(map(str, before.hand.held[seat])),
            }
            for seat in range(board.rules.seats)
        ],
        "grade": _grade(given) if given else None,
    }


def _note(board: Board, seat: int) -> str:
    bid, leader = board.bid_name(seat), board.trick[0].seat if board.trick else board.turn
    notes = (
        [f"{'said' if board.said_by(seat) else 'bid'} {bid}, won {board.won[seat]}"] if bid else []
    )
    return ", ".join(notes + ["leads"] * (board.phase == "play" and seat == leader))


def _grade(grade: Grade) -> Verdict:
    best, advice = name_of(grade.best, grade.view), ""
    if grade.is_mistake:
        verdict = f"That cost {grade.price}. {grade.drawback}".strip()
        advice = f"Better was {best}. {grade.reason}"
    elif len(grade.view.legal_moves) == 1:
        verdict = "You had no choice."
    elif grade.cost < 1:
        verdict = "As good as any."
    else:
        verdict = f"The coach prefers {best} by {grade.price}, too little to call a mistake."
    return {
        "cost": grade.cost,
        "is_mistake": grade.is_mistake,
        "verdict": verdict,
        "advice": advice,
        "better": str(grade.best) if grade.is_mistake else None,
    }
