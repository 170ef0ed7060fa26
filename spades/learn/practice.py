"""Which puzzle comes next, and the player's puzzle rating."""

from collections.abc import Iterator
from datetime import timedelta
from random import Random

from spades.errors import SpadesError
from spades.learn.log import Attempt, Log
from spades.learn.puzzle import Puzzle, shipped_puzzle, shipped_puzzles
from spades.table.kinds.round import parse_day

FIRST_RATING = 1000
FIRST_STEP, LEAST_STEP = 80, 20  # How far one puzzle can move the rating, at first and in the end.
DAYS_APART = (1, 3, 7, 21)  # A mistake that is put right each of these times comes back no more.
MOST_UNTRIED = 20  # Older mistakes are let go, so that the pile never looks hopeless.
CLASSIC_FIRST = 20  # Puzzles, before any is from another table.
_NEAREST = 40


def puzzle_ratings(attempts: list[Attempt]) -> list[int]:
    """By Elo's method: at the start, and after each of the shipped puzzles that was tried."""
    ratings = [float(FIRST_RATING)]
    for attempt in filter(lambda each: each.rating, attempts):
        expected = 1 / (1 + 10 ** (min(attempt.rating - ratings[-1], 4000) / 400))
        step = max(FIRST_STEP - 3 * (len(ratings) - 1), LEAST_STEP)
        ratings.append(ratings[-1] + step * (attempt.is_solved - expected))
    return list(map(round, ratings))


def _own_puzzles(log: Log) -> dict[str, tuple[str, Puzzle]]:
    """By id, each with the day of the mistake."""
    return {each.id: (report.when.day, each) for report in log.hands for each in report.puzzles}


def puzzle_called(log: Log, puzzle_id: str) -> Puzzle:
    _, own = _own_puzzles(log).get(puzzle_id, ("", None))
    return own if own and own.is_whole else shipped_puzzle(puzzle_id)


def own_puzzles_due(log: Log, today: str) -> Iterator[Puzzle]:
    """The oldest first. A miss sends one back to the shortest wait."""
    tries: dict[str, list[Attempt]] = {}
    for attempt in log.attempts:
        tries.setdefault(attempt.puzzle, []).append(attempt)
    made = _own_puzzles(log)
    dropped = set([name for name in made if name not in tries][:-MOST_UNTRIED])
    for day, puzzle in (made[name] for name in made if name not in dropped):
        box = 0
        for attempt in tries.get(puzzle.id, ()):
            box, day = box + 1 if attempt.is_solved else 0, attempt.when.day
        if box < len(DAYS_APART) and parse_day(today) - parse_day(day) >= timedelta(
            DAYS_APART[box]
        ):
            yield puzzle


def next_puzzle(log: Log, today: str, theme: str = "") -> Puzzle:
    """A mistake that is due, unless one has just been set. Otherwise a new one near the rating."""
    last = log.attempts[-1] if log.attempts else None
    has_just_had_one = last is not None and not last.rating and last.when.day == today
    due = (each for each in own_puzzles_due(log, today) if theme in ("", each.theme, "mine"))
    own = (theme == "mine" or not has_just_had_one) and next((p for p in due if p.is_whole), None)
    if own:
        return own
    tried, rating = {each.puzzle for each in log.attempts}, puzzle_ratings(log.attempts)[-1]
    fitting = [each for each in shipped_puzzles().values() if theme in ("", "mine", each.theme)]
    if not fitting:
        raise SpadesError("there is no such theme of puzzle")
    chance = Random(len(log.attempts))

    def distance(puzzle: Puzzle) -> tuple[bool, bool, bool, float]:
        is_repeat = last is not None and puzzle.theme == last.theme and not theme
        is_strange = len(tried) < CLASSIC_FIRST and not puzzle.is_classic
        return (
            puzzle.id in tried,
            is_strange,
            is_repeat,
            abs(puzzle.rating - rating) + _NEAREST * chance.random(),
        )

    fresh = min(fitting, key=distance)
    return chance.choice(fitting) if fresh.id in tried else fresh
