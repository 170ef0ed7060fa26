"""Lessons, puzzles, challenges and progress. The page sends its log, and stores new entries."""

from dataclasses import replace
from typing import NotRequired, TypedDict

from spades.errors import SpadesError
from spades.history.deals import Earlier, rounds_on, seen_in
from spades.history.saves import read_save
from spades.learn.exercise import Exercise
from spades.learn.lessons import FIRST_MATCH, Lesson, lesson_called
from spades.learn.log import (
    Attempt,
    DailyResult,
    Log,
    Moment,
    attempt_entry,
    daily_entry,
    hand_entry,
    lesson_entry,
)
from spades.learn.practice import next_puzzle, puzzle_called, puzzle_ratings
from spades.learn.reports import hand_report
from spades.learn.rounds import Challenge
from spades.page.commands.opening import Identity, put_on_table
from spades.page.desk import At, Commands, Desk, Nothing
from spades.page.presenters.exercise import Taught, changed, opened
from spades.page.presenters.progress import Progress, progress
from spades.page.presenters.recap import Recap, recap
from spades.page.presenters.update import Played
from spades.rules import Rules
from spades.table.company import Company
from spades.table.details import Details
from spades.table.kinds import Round
from spades.table.marks import Marks
from spades.table.owed_par import gains_on_par, owes_par, with_next_par
from spades.table.sitting import Sitting, StaleCommandError
from spades.words import signed


class When(TypedDict):
    """In milliseconds, and as the player's own date."""

    time: int
    today: str


class WithLog(When):
    log: list[object]


class LessonRequest(TypedDict):
    lesson: str
    scene: NotRequired[str]


class PuzzleRequest(WithLog):
    """With no `puzzle`, the next is chosen. The theme `mine` is the player's own mistakes."""

    puzzle: NotRequired[str]
    theme: NotRequired[str]


class AnswerRequest(At, When):
    """With no `move`, the answer is shown."""

    move: NotRequired[str]


class PuzzleRating(TypedDict):
    text: str


class ReportRequest(When):
    save: object
    hand: int


class Entries(TypedDict):
    entries: list[dict[str, object]]


class ChallengeRequest(TypedDict):
    hand: int
    name: str


class ChallengeText(TypedDict):
    challenge: str


class Invitation(ChallengeText):
    earlier: list[Earlier]


class Begun(TypedDict):
    """The rounds on that deal, one of which may be these very hands."""

    deal: str
    rounds: list[str]


class AcceptRequest(Invitation, Identity):
    saves: list[object]


class FirstMatch(TypedDict):
    rules: str
    partner: str
    opponents: str
    note: str


def _moment(request: When) -> Moment:
    return Moment(request["time"], request["today"])


def _set(desk: Desk, exercise: Exercise) -> Taught:
    reply = opened(exercise)
    desk.exercise = exercise
    return reply


def _under_way(desk: Desk, request: At) -> Exercise:
    if desk.exercise is None or desk.exercise.sitting.position != request["at"]:
        raise StaleCommandError
    return desk.exercise


def _lesson(desk: Desk, request: LessonRequest) -> Taught:
    lesson = lesson_called(request["lesson"])
    return _set(desk, Exercise(lesson, lesson.index_of(request.get("scene", "1"))))


def _puzzle(desk: Desk, request: PuzzleRequest) -> Taught:
    log = Log.read(request["log"])
    if "puzzle" in request:
        return _set(desk, Exercise(puzzle_called(log, request["puzzle"])))
    return _set(desk, Exercise(next_puzzle(log, request["today"], request.get("theme", ""))))


def _answer(desk: Desk, request: AnswerRequest) -> Taught:
    before = _under_way(desk, request)
    after = before.after(request["move"]) if "move" in request else before.revealed()
    reply, source, when = changed(before, after), after.source, _moment(request)
    if isinstance(source, Lesson):
        if after.is_solved and not after.has_more:
            reply["entry"] = lesson_entry(source.id, when)
    elif not before.misses:
        is_solved = after.is_solved and not after.is_revealed
        reply["entry"] = attempt_entry(
            Attempt(when, source.id, source.theme, source.rating, is_solved)
        )
    desk.exercise = after
    return reply


def _advance(desk: Desk, request: At) -> Taught:
    before = _under_way(desk, request)
    reply = changed(before, after := before.advanced())
    desk.exercise = after
    return reply


def _next_scene(desk: Desk, request: At) -> Taught:
    exercise = _under_way(desk, request)
    if not (exercise.is_finished and exercise.has_more):
        raise SpadesError("there is no scene to go on to")
    return _set(desk, Exercise(exercise.source, exercise.index + 1))


def _first_match(_desk: Desk, _request: Nothing) -> FirstMatch:
    note = f"This match is to {Rules.parse(FIRST_MATCH).target}, against Beginners."
    return {"rules": FIRST_MATCH, "partner": "standard", "opponents": "beginner", "note": note}


def _puzzle_rating(_desk: Desk, request: WithLog) -> PuzzleRating:
    *earlier, rating = puzzle_ratings(Log.read(request["log"]).attempts)
    change = f" ({signed(rating - earlier[-1])})" if earlier else ""
    return {"text": f"Your rating {rating}{change}"}


def _progress(_desk: Desk, request: WithLog) -> Progress:
    return progress(Log.read(request["log"]), request["today"])


def _report(desk: Desk, request: ReportRequest) -> Entries:
    """Of a hand that has been scored on this device, and of the daily if it was the last."""
    sitting, when = read_save(desk.bench, request["save"]), _moment(request)
    if all(each.hand.number != request["hand"] for each in sitting.match.history):
        return {"entries": []}  # It has been undone.
    entries = [hand_entry(hand_report(desk.bench, sitting, request["hand"], when))]
    kind = sitting.details.kind
    if isinstance(kind, Round) and kind.is_of(sitting.details.date) and sitting.is_scored_try:
        while sitting.is_round_over and owes_par(sitting):
            sitting = with_next_par(desk.bench, sitting)
        if sitting.is_round_over:
            entries.append(daily_entry(DailyResult(when, kind.day, gains_on_par(sitting))))
    return {"entries": entries}


def _recap(desk: Desk, request: WithLog) -> Recap:
    return recap(desk.on_table(), Log.read(request["log"]), request["today"])


def _challenge(desk: Desk, request: ChallengeRequest) -> ChallengeText:
    return {"challenge": str(Challenge.of(desk.on_table(), request["hand"], request["name"]))}


def _begun(_desk: Desk, request: Invitation) -> Begun:
    start = Challenge.read(request["challenge"]).start
    return {
        "deal": str(start.deal),
        "rounds": rounds_on(request["earlier"], start.deal, start.rules),
    }


def _accept(desk: Desk, request: AcceptRequest) -> Played:
    """Someone who has played these hands as a round is compared on that try, and gets no other."""
    challenge = Challenge.read(request["challenge"])
    start, rules = challenge.start, challenge.start.rules
    for save in request["saves"][:2]:
        own = read_save(desk.bench, save)
        if own.match.restart() == start and isinstance(kind := own.details.kind, Round):
            details = replace(own.details, kind=replace(challenge.kind, day=kind.day))
            return put_on_table(desk, own.with_details(details))
    company = Company.gathered(rules, {rules.south: "Player"}, challenge.levels)
    marks = Marks(replay_of=seen_in(request["earlier"], start.deal, rules))
    details = Details(request["id"], request["date"], company, challenge.kind, marks)
    return put_on_table(desk, Sitting(start, details).named(request.get("name", "")))


COMMANDS: Commands = {
    "learn/lesson": _lesson,
    "learn/puzzle": _puzzle,
    "learn/answer": _answer,
    "learn/advance": _advance,
    "learn/next-scene": _next_scene,
    "learn/first-match": _first_match,
    "learn/puzzle-rating": _puzzle_rating,
    "learn/progress": _progress,
    "learn/report": _report,
    "learn/recap": _recap,
    "learn/challenge": _challenge,
    "learn/begun": _begun,
    "learn/accept": _accept,
}
