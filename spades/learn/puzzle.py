"""A position with one clearly right idea, and the figures that explain it."""

import json
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from importlib.resources import files

from spades.cards import Card
from spades.coach.judgement import MISTAKE, Judgement
from spades.coach.reasons.bids import against_bid, for_bid, is_nil
from spades.coach.reasons.outcomes import POINTS, Measure, contrast, figure, telling_measure
from spades.coach.reasons.play import against_card, for_card, is_for_losing
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.sight import Sight
from spades.errors import SpadesError
from spades.fields import Json, field
from spades.learn.themes import THEMES, theme_of
from spades.limits import quoted
from spades.match import Match
from spades.moves import NIL, Move, parse_move, spell_move
from spades.record import read_record, write_record
from spades.rules import CLASSIC

PUZZLES_FILE = "puzzles.jsonl"
# Each comparison of two cards, as it is said of the worse one alone.
_ALONE = {kind: f"{kind}-less" for kind in ("makes", "sets", "nil-holds", "nil-fails")} | {
    "bags": "bags-more"
}


@dataclass(frozen=True)
class Puzzle:
    id: str
    theme: str
    rating: int
    """An estimate. It is 0 for one of the player's own mistakes."""
    record: str
    """It stops at the solver's turn."""
    losses: dict[str, int]
    """By legal move: the best first, and then the one that tempts most."""
    measure: str
    """Its kind, and then any seat."""
    figures: dict[str, int]
    """By move, where there is one. For a bid, only Nil has one."""

    @staticmethod
    def of(puzzle_id: str, match: Match, judgement: Judgement, wrong: Move) -> "Puzzle":
        view, best, worse = judgement.view, judgement.best, judgement.of(wrong)
        is_bid = view.phase == "bid"
        measure = Measure("nil-holds", (view.seat,))
        if not is_bid:
            measure = telling_measure(judgement, best, worse)
        moves = [best.move, wrong, *view.legal_moves]
        options = {spell_move(move, view.rules): judgement.of(move) for move in moves}
        figures = {move: figure(judgement, measure, option) for move, option in options.items()}
        return Puzzle(
            puzzle_id,
            theme_of(view, measure, is_decisive=best.chance_lost is not None),
            0,
            write_record(match),
            {move: int(option.cost) for move, option in options.items()},
            " ".join(map(str, (measure.kind, *measure.seats))),
            {move: found for move, found in figures.items() if found is not None},
        )

    @staticmethod
    def read(stored: object) -> "Puzzle":
        texts = (field(stored, name, str) for name in ("id", "theme", "record", "measure"))
        (puzzle_id, theme, record, measure), rating = texts, field(stored, "rating", int)
        losses, figures = (field(stored, name, dict) for name in ("losses", "figures"))
        are_numbers = all(type(n) is int for n in (*losses.values(), *figures.values()))
        if theme not in THEMES or len(losses) < 2 or not are_numbers:
            raise SpadesError("this puzzle is damaged")
        return Puzzle(puzzle_id, theme, rating, record, losses, measure, figures)

    def as_json(self) -> Json:
        return asdict(self)

    def __str__(self) -> str:
        return json.dumps(self.as_json(), separators=(",", ":"))

    @cached_property
    def match(self) -> Match:
        return read_record(self.record).match

    @property
    def is_classic(self) -> bool:
        """Told without reading the record, since thousands are sorted at a time."""
        return f"Rules: {CLASSIC}\n" in self.record

    @property
    def is_whole(self) -> bool:
        """One from the player's log may have been damaged."""
        try:
            rules, moves = self.match.rules, self.match.legal_moves
            is_seated = set(self.aim.seats) <= set(range(rules.seats))
        except ValueError:
            return False
        is_valued = self.losses.keys() == {spell_move(move, rules) for move in moves}
        return is_valued and is_seated and 0 < len(self.answers) < len(moves)

    @property
    def answers(self) -> list[str]:
        return [move for move, loss in self.losses.items() if loss < MISTAKE]

    @property
    def aim(self) -> Measure:
        kind, *seats = self.measure.split() or [POINTS.kind]
        return Measure(kind, tuple(map(int, seats)))

    def why_right(self, answer: str) -> tuple[Reason, ...]:
        view, tempting = self.match.view(), list(self.losses)[1]
        move, other = self._moves(answer, tempting)
        if not (isinstance(move, Card) and isinstance(other, Card)):
            return (*self._nils_chance(), self._outcome(answer, tempting), *for_bid(view, move))
        at = Sight(view)
        facts = for_card(at, move, other, wants_low=is_for_losing(at, move, other, self.aim))
        return (*facts, self._outcome(answer, tempting))

    def why_wrong(self, tried: str) -> Reason:
        """It does not name the answer."""
        view, (move, best) = self.match.view(), self._moves(tried, self.answers[0])
        if isinstance(move, Card) and isinstance(best, Card):
            at = Sight(view)
            fault = against_card(at, move, best, wants_low=is_for_losing(at, best, move, self.aim))
        else:
            fault = against_bid(view, move) or next(
                iter(self._nils_chance() * is_nil(view, move)), None
            )
        if fault and best not in fault.moves:
            return fault
        if self.theme == "last-hand":
            return Reason("hurts-odds", (move,))
        if not isinstance(move, Card):  # The unlikely bids were never played out.
            return Reason("loses-clearly", (move,))
        worse = self._outcome(self.answers[0], tried)
        if kind := _ALONE.get(worse.kind):
            return Reason(kind, (move,), worse.seats, worse.numbers[1:2])
        return Reason("loses", (move,), numbers=(self.losses[tried],))

    def _moves(self, *texts: str) -> list[Move]:
        return [parse_move(text, self.match.rules) for text in texts]

    def _nils_chance(self) -> tuple[Reason, ...]:
        return tuple(Reason("nil-bid-holds", (NIL,), numbers=(n,)) for n in self.figures.values())

    def _outcome(self, answer: str, wrong: str) -> Reason:
        first, second = self._moves(answer, wrong)
        figures = self.figures.get(answer), self.figures.get(wrong)
        if reason := contrast(self.match.view(), self.aim, (first, second), *figures):
            return reason
        if self.theme == "last-hand":
            return Reason("odds", (first, second))
        return Reason(
            "points", (first, second), numbers=(self.losses[wrong] - self.losses[answer],)
        )


@cache
def shipped_puzzles() -> dict[str, Puzzle]:
    text = files("spades.learn").joinpath(PUZZLES_FILE).read_text("utf-8")
    puzzles = (Puzzle(**json.loads(line)) for line in text.splitlines())
    return {puzzle.id: puzzle for puzzle in puzzles}


def shipped_puzzle(puzzle_id: str) -> Puzzle:
    if (puzzle := shipped_puzzles().get(puzzle_id.strip())) is None:
        raise SpadesError(f"there is no puzzle {quoted(puzzle_id)}")
    return puzzle
