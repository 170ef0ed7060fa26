"""The lessons. They are data, in `lessons.toml`."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from spades.errors import SpadesError
from spades.limits import quoted

FIRST_MATCH = "classic target=150"
"""The rules of the match that ends the first course."""


@dataclass(frozen=True)
class Scene:
    """One move to find. Words between asterisks are stressed."""

    record: str
    """It stops at South's turn."""
    say: str
    right: list[str]
    then: str
    """Said once the move has been found."""
    wrong: dict[str, str]
    """By the moves that each sentence is for, with spaces between, or by `other`."""
    replies: list[str] = field(default_factory=list)
    """The cards that finish the trick."""

    def why_wrong(self, move: str) -> str:
        own = (text for moves, text in self.wrong.items() if move in moves.split())
        return next(own, None) or self.wrong["other"]


@dataclass(frozen=True)
class Lesson:
    id: str
    course: str
    """`basics` or `strategy`."""
    title: str
    summary: str
    scenes: list[Scene]
    hides_bids: bool = False
    """For those that come before bidding has been taught."""

    def index_of(self, scene: str) -> int:
        """A link counts the scenes from 1."""
        numbers = [str(number + 1) for number in range(len(self.scenes))]
        if scene not in numbers:
            raise SpadesError(f"that lesson has no scene {quoted(scene)}")
        return numbers.index(scene)


@cache
def all_lessons() -> dict[str, Lesson]:
    text = files("spades.learn").joinpath("lessons.toml").read_text("utf-8")
    entries = tomllib.loads(text)["lesson"]
    return {
        entry["id"]: Lesson(scenes=[Scene(**scene) for scene in entry.pop("scene")], **entry)
        for entry in entries
    }


def lesson_called(lesson_id: str) -> Lesson:
    if (lesson := all_lessons().get(lesson_id)) is None:
        raise SpadesError(f"there is no lesson called {quoted(lesson_id)}")
    return lesson


def course(name: str) -> list[Lesson]:
    return [lesson for lesson in all_lessons().values() if lesson.course == name]


def next_lesson(done: set[str]) -> Lesson | None:
    return next((lesson for lesson in all_lessons().values() if lesson.id not in done), None)
