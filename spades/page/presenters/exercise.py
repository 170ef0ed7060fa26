"""A lesson or a puzzle as the page shows it: the ordinary table, and a teacher beside it."""

from typing import Literal, NotRequired, TypedDict

from spades.learn.exercise import Exercise
from spades.learn.lessons import Lesson, course
from spades.learn.puzzle import Puzzle
from spades.learn.themes import THEMES
from spades.page.presenters import events
from spades.page.presenters.cards import PlayedFace, played_faces
from spades.page.presenters.choices import CONTINUE, no_choices, step
from spades.page.presenters.events import TableEvent
from spades.page.presenters.form import description, in_a_line
from spades.page.presenters.snapshot import Snapshot
from spades.page.presenters.update import Update
from spades.rules import CLASSIC
from spades.rules.rulebook import title_of
from spades.study.line import Line
from spades.words import sentence


class Teaching(TypedDict):
    """`address` has the parameters of a link back to it. `position` is for the analysis board.

    Only a shipped puzzle is rated, and only its link opens on another device.
    `onward` is what `continue` leads to, and `next_lesson` the one that it would open.
    """

    is_lesson: bool
    is_shipped_puzzle: bool
    title: str
    place: str
    goal: str
    steps: int
    steps_done: int
    words: str
    mood: Literal["asking", "wrong", "right"]
    verdict: str
    hides_bids: bool
    earlier: list[list[PlayedFace]]
    address: dict[str, str]
    position: str
    onward: Literal["scene", "lesson", "match", "puzzle", "home"]
    next_lesson: str


class Taught(Update):
    """An `entry` is for the log of progress."""

    teaching: Teaching
    entry: NotRequired[dict[str, object]]


def opened(exercise: Exercise) -> Taught:
    teaching = _teaching(exercise)
    (event,) = events.shown(exercise.sitting)
    event = {
        **event,
        "kind": "jump",
        "say": f"{teaching['title']}. {teaching['words']}".replace("*", ""),
    }
    reply = _taught(exercise, event)
    return {**reply, "table": description(exercise.start.rules), "sheet": {"start": 0, "rows": []}}


def changed(before: Exercise, after: Exercise) -> Taught:
    words = after.words.replace("*", "")
    if after.made == before.made:
        (event,) = events.shown(after.sitting)
        return _taught(after, {**event, "kind": "jump", "say": f"Not that one. {words}"})
    event = events.moved(before.sitting, after.sitting)[0]
    say = f"{event['say']} {words * after.is_finished}"
    # A finished trick stays on the table, to be talked about.
    return _taught(
        after, {**event, "kind": "bid" if event["kind"] == "bid" else "play", "say": say}
    )


def _taught(exercise: Exercise, event: TableEvent) -> Taught:
    return {
        "events": [{**event, "state": _state(exercise, event["state"])}],
        "teaching": _teaching(exercise),
    }


def _state(exercise: Exercise, state: Snapshot) -> Snapshot:
    state = {
        **state,
        "deal": "",
        "can_undo": False,
        "resign_question": "",
        "remark": "",
        "note": "",
    }
    state = {**state, "tips": [], "claim": None, "landing": None, "next": []}
    if isinstance(exercise.source, Lesson) and exercise.source.hides_bids:
        state = {**state, "count": None, "spades_broken": None, "progress": "", "last_trick": []}
        for seat in state["seats"]:
            seat.update(
                {"spoken": f"{seat['name']}{', your partner' * seat['partner']}.", "dealer": False}
            )
            seat.update(
                {
                    "nil": None,
                    "says": "",
                    "books": {"slots": [], "figure": "", "tally": "", "bags": 0},
                }
            )
    if exercise.is_finished:
        return {**state, **no_choices(), "legal": [CONTINUE], "turn": None}
    return {**state, **no_choices("", step("advance"))} if exercise.is_solved else state


def _teaching(exercise: Exercise) -> Teaching:
    source, start = exercise.source, exercise.start
    line = Line.of(start, start.hand.number, start.board.turn)
    is_right = exercise.is_finished
    teaching: Teaching = {
        "is_lesson": isinstance(source, Lesson),
        "is_shipped_puzzle": False,
        "title": "",
        "place": "",
        "goal": "",
        "steps": 0,
        "steps_done": 0,
        "words": exercise.words if is_right or not exercise.is_solved else "",
        "mood": "right" if exercise.is_solved else "wrong" if exercise.misses else "asking",
        "verdict": "",
        "hides_bids": False,
        "earlier": list(map(played_faces, start.board.tricks)),
        "address": {},
        "position": str(line.at(len(line.moves))) if is_right else "",
        "onward": "puzzle",
        "next_lesson": "",
    }
    if isinstance(source, Lesson):
        return _of_lesson(exercise, source, teaching)
    return _of_puzzle(exercise, source, teaching)


def _of_lesson(exercise: Exercise, lesson: Lesson, teaching: Teaching) -> Teaching:
    lessons = course(lesson.course)
    number = lessons.index(lesson) + 1
    onward: Literal["scene", "lesson", "match", "home"] = "lesson"
    if exercise.has_more:
        onward = "scene"
    elif number == len(lessons):
        onward = "match" if lesson.course == "basics" else "home"
    return {
        **teaching,
        "title": lesson.title,
        "place": f"Lesson {number} of {len(lessons)}",
        "steps": len(lesson.scenes),
        "steps_done": exercise.index + exercise.is_solved,
        "verdict": {"asking": "", "wrong": "Try again.", "right": ""}[teaching["mood"]],
        "hides_bids": lesson.hides_bids,
        "earlier": [] if lesson.hides_bids else teaching["earlier"],
        "address": {"lesson": lesson.id, "scene": str(exercise.index + 1)},
        "position": "",
        "onward": onward,
        "next_lesson": lessons[number % len(lessons)].id,
    }


def _of_puzzle(exercise: Exercise, puzzle: Puzzle, teaching: Teaching) -> Teaching:
    rules, is_clean = exercise.start.rules, not exercise.misses
    right = "The answer." if exercise.is_revealed else "Solved." if is_clean else "That’s it."
    words = teaching["words"] or exercise.scene.say
    if rules != CLASSIC and words == exercise.scene.say:
        words = f"{sentence(in_a_line(rules, ': '))} *{words}*"
    details = [
        f"Estimated {puzzle.rating}" if puzzle.rating else "From your own play",
        title_of(rules) * bool(rules.changes()),
    ]
    return {
        **teaching,
        "title": f"Puzzle {puzzle.id}" if puzzle.rating else "Put it right",
        "place": THEMES[puzzle.theme].title,
        "goal": " · ".join(filter(None, details)),
        "words": words,
        "verdict": {"asking": "", "wrong": "Try again.", "right": right * exercise.is_finished}[
            teaching["mood"]
        ],
        "address": {"puzzle": puzzle.id},
        "is_shipped_puzzle": bool(puzzle.rating),
    }
