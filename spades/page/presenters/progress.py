"""The player's progress as the page shows it: the home screen's tiles, the lists and the trend."""

from collections import Counter
from math import ceil
from statistics import fmean
from typing import TypedDict

from spades.learn.lessons import all_lessons, course, next_lesson
from spades.learn.log import HandReport, Log
from spades.learn.practice import own_puzzles_due, puzzle_ratings
from spades.learn.rating import ANCHORS, FEWEST_HANDS, LATEST_HANDS, Rating, Reckoning, rating_of
from spades.learn.themes import THEMES
from spades.words import counted, signed

_TREND_POINTS = 30
_MISTAKES_SHOWN = 4
_COURSES = {"basics": "First steps", "strategy": "Playing well"}


class LessonRow(TypedDict):
    id: str
    title: str
    summary: str
    is_done: bool


class Course(TypedDict):
    title: str
    lessons: list[LessonRow]


class ThemeRow(TypedDict):
    id: str
    title: str
    note: str


class MistakeRow(TypedDict):
    theme: str
    lesson: str
    title: str
    note: str
    share: float


class Landmark(TypedDict):
    name: str
    rating: int


class Progress(TypedDict):
    """`rating` is None until enough hands are in. `daily` has today's gains on par, if played."""

    rating: int | None
    rating_note: str
    trend: list[int]
    landmarks: list[Landmark]
    mistakes: list[MistakeRow]
    mistakes_note: str
    courses: list[Course]
    next_lesson: LessonRow | None
    course_done: list[bool]
    puzzle_rating: int
    puzzle_trend: list[int]
    puzzle_note: str
    due: int
    themes: list[ThemeRow]
    streak: int
    daily: list[str]


def progress(log: Log, today: str) -> Progress:
    rated = [report.reckoning for report in log.hands if report.is_rated]
    rating, ratings = rating_of(rated), puzzle_ratings(log.attempts)
    coming, due = next_lesson(log.lessons), len(list(own_puzzles_due(log, today)))
    rows = {name: _lesson_row(name, log) for name in all_lessons()}
    recent = log.hands[-LATEST_HANDS:]
    shipped = [attempt for attempt in log.attempts if attempt.rating]
    solved = f"{sum(each.is_solved for each in shipped)} of {len(shipped)} solved" * bool(shipped)
    return {
        "rating": rating and rating.value,
        "rating_note": _rating_note(rating, len(rated)),
        "trend": _trend(rated),
        "landmarks": [{"name": name.title(), "rating": at.rating} for name, at in ANCHORS.items()],
        "mistakes": _mistakes(recent),
        "mistakes_note": f"In your last {counted(len(recent), 'hand')}" * bool(recent),
        "courses": [
            {"title": title, "lessons": [rows[lesson.id] for lesson in course(name)]}
            for name, title in _COURSES.items()
        ],
        "next_lesson": rows[coming.id] if coming else None,
        "course_done": [
            each.id in log.lessons for each in course(coming.course if coming else "strategy")
        ],
        "puzzle_rating": ratings[-1],
        "puzzle_trend": ratings[-_TREND_POINTS:],
        "puzzle_note": f"{counted(due, 'mistake')} to put right"
        if due
        else solved or "Find the one right move",
        "due": due,
        "themes": [_theme_row(name, log) for name in THEMES],
        "streak": log.streak(today),
        "daily": list(map(signed, log.dailies[today].gains)) if today in log.dailies else [],
    }


def _lesson_row(name: str, log: Log) -> LessonRow:
    lesson = all_lessons()[name]
    return {
        "id": name,
        "title": lesson.title,
        "summary": lesson.summary,
        "is_done": name in log.lessons,
    }


def _theme_row(name: str, log: Log) -> ThemeRow:
    tried = [each.is_solved for each in log.attempts if each.theme == name and each.rating]
    return {
        "id": name,
        "title": THEMES[name].title,
        "note": f"{sum(tried)} of {len(tried)}" * bool(tried),
    }


def _rating_note(rating: Rating | None, hands: int) -> str:
    if rating is None:
        wanted = counted(FEWEST_HANDS - hands, "more hand" if hands else "hand")
        return f"Play {wanted} of Classic against bots, with no hint or undo, to get a rating."
    return (
        f"Likely between {rating.low} and {rating.high}, from your last {rating.hands} rated hands."
    )


def _trend(rated: list[Reckoning]) -> list[int]:
    """The rating as it stood, at even steps up to now."""
    ends = range(len(rated), FEWEST_HANDS - 1, -max(ceil(len(rated) / _TREND_POINTS), 1))
    return [rating.value for end in reversed(ends) if (rating := rating_of(rated[:end]))]


def _mistakes(reports: list[HandReport]) -> list[MistakeRow]:
    themes = Counter(theme for report in reports for theme in report.mistakes if theme in THEMES)
    costs = {name: fmean(report.mistakes.get(name, 0) for report in reports) for name in themes}
    dearest = sorted(filter(costs.get, costs), key=lambda name: -costs[name])[:_MISTAKES_SHOWN]
    return [
        {
            "theme": name,
            "lesson": THEMES[name].lesson,
            "title": THEMES[name].mistakes,
            "note": f"{costs[name]:.1f} points a hand, in {counted(themes[name], 'hand')}",
            "share": costs[name] / costs[dearest[0]],
        }
        for name in dearest
    ]
