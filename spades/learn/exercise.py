"""A lesson or a puzzle under way on the ordinary table. A wrong move is not made."""

from dataclasses import dataclass, replace
from functools import cached_property

from spades.bots import standard
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.wording import Voice
from spades.errors import IllegalMoveError
from spades.learn.lessons import Lesson, Scene
from spades.learn.puzzle import Puzzle
from spades.match import Match
from spades.moves import Move, parse_move, spell_move
from spades.record import read_record
from spades.table.company import DEFAULT_LEVEL, Company
from spades.table.details import Details
from spades.table.sitting import Sitting

_ALL_BUT_SURE = 90  # Percent.
_CHANCES = {
    "makes": "make {we:their} contract",
    "sets": "set {they:them}",
    "nil-holds": "keep {s[0]:’s} Nil clean",
    "nil-fails": "break {s[0]:’s} Nil",
}
_GOALS = {
    **_CHANCES,
    "bags": "take as few bags as you can",
    "wins-match": "give yourself the best chance of the match",
}


@dataclass(frozen=True)
class Exercise:
    source: Lesson | Puzzle
    index: int = 0
    """Of the lesson's scene."""
    made: tuple[Move, ...] = ()
    """The right move, once it is found, and then the rest of its trick."""
    misses: tuple[str, ...] = ()
    is_revealed: bool = False

    @cached_property
    def scene(self) -> Scene:
        return (
            self.source.scenes[self.index]
            if isinstance(self.source, Lesson)
            else _scene(self.source)
        )

    @cached_property
    def start(self) -> Match:
        return read_record(self.scene.record).match

    @cached_property
    def sitting(self) -> Sitting:
        match, rules = self.start, self.start.rules
        company = Company.gathered(
            rules, {match.board.turn: "Player"}, [DEFAULT_LEVEL] * rules.seats
        )
        name = f"{self.source.id}.{self.index}.{len(self.misses)}"
        for move in self.made:
            match = match.play(move)
        return Sitting(match, Details(name, "", company))

    @property
    def is_solved(self) -> bool:
        return bool(self.made)

    @property
    def is_finished(self) -> bool:
        """Once the trick is complete too."""
        return self.is_solved and not self.sitting.board.trick

    @property
    def has_more(self) -> bool:
        return isinstance(self.source, Lesson) and self.index + 1 < len(self.source.scenes)

    @property
    def words(self) -> str:
        """What the teacher is saying."""
        if self.is_solved:
            if isinstance(self.source, Puzzle):
                return self._said(*self.source.why_right(self._spelt(self.made[0])))
            return self.scene.then
        if not self.misses:
            return self.scene.say
        if isinstance(self.source, Puzzle):
            return self._said(self.source.why_wrong(self.misses[-1]))
        return self.scene.why_wrong(self.misses[-1])

    def after(self, text: str) -> "Exercise":
        if self.is_solved:
            raise IllegalMoveError("it is not your turn")
        self.start.play(text)
        move = parse_move(text, self.start.rules)
        if self._spelt(move) in self.scene.right:
            return replace(self, made=(move,))
        return replace(self, misses=(*self.misses, self._spelt(move)))

    def revealed(self) -> "Exercise":
        return replace(self.after(self.scene.right[0]), is_revealed=True)

    def advanced(self) -> "Exercise":
        """With one more card of the trick."""
        if self.is_finished or not self.is_solved:
            raise IllegalMoveError("it is not a bot's turn")
        match, scripted = self.sitting.match, self.scene.replies[len(self.made) - 1 :]
        move = parse_move(scripted[0], match.rules) if scripted else standard(match.view()).move
        return replace(self, made=(*self.made, move))

    def _spelt(self, move: Move) -> str:
        return spell_move(move, self.start.rules)

    def _said(self, *reasons: Reason) -> str:
        return Voice(self.start.board, self.start.board.turn).say(reasons)


def _scene(puzzle: Puzzle) -> Scene:
    board = puzzle.match.board
    goal = _GOALS.get(puzzle.aim.kind, "find the card that scores best")
    if puzzle.aim.kind in _CHANCES and puzzle.figures.get(puzzle.answers[0], 0) < _ALL_BUT_SURE:
        goal = f"give yourself the best chance to {goal}"
    goal = "find the best bid" if board.phase == "bid" else goal
    said = Voice(board, board.turn).fill(goal, Reason("", seats=puzzle.aim.seats))
    return Scene(puzzle.record, f"{said}.", puzzle.answers, "", {})
