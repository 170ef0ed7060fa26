"""A hand, a place in it, and any other moves tried from there. Its text is a record."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from spades.errors import SpadesError
from spades.hand import Hand
from spades.limits import quoted
from spades.match import Match
from spades.moves import Move, Talk, parse_move, spell_move
from spades.record import Record, write_record
from spades.table.company import parse_seats, spell_seats
from spades.view import View

_AT, _THEN, _SEAT, _FACE_UP, _MADE_UP = "At", "Then", "Seen from", "Face up", "Made up"


@dataclass(frozen=True)
class Line:
    start: Match
    """As the hand was dealt, with no history."""
    moves: tuple[Move, ...]
    """As they were played."""
    seat: int
    """The one at the bottom of the board, whose decisions are graded."""
    step: int = 0
    """How many of `moves` have been made."""
    branch: tuple[Move, ...] = ()
    """Those tried after that, in place of the rest."""
    is_face_up: bool = True
    made_up: tuple[int, ...] = ()
    """The seats whose cards nobody gave, and were dealt at random."""

    @staticmethod
    def of(match: Match, number: int, seat: int) -> "Line":
        start = match.restart(number)
        own_cards = tuple(entry for entry in match.set_hands if entry[0] == number)
        hand = next(hand for hand in match.hands if hand.number == number)
        return Line(replace(start, history=(), set_hands=own_cards), hand.moves, seat)

    @staticmethod
    def read(record: Record) -> "Line":
        """Any record gives its last hand with a move: at its start if finished, or else its end."""
        match, headers = record.match, record.headers
        hand = next((hand for hand in reversed(match.hands) if hand.moves), match.hand)
        is_over = hand.board.phase == "over"
        seats = parse_seats(match.rules, headers.get(_SEAT, headers.get("Played from", "")))
        seat = seats[0] if seats else match.rules.south if is_over else hand.board.turn
        line = replace(
            Line.of(match, hand.number, seat),
            is_face_up=headers[_FACE_UP] == "yes" if _FACE_UP in headers else is_over,
            made_up=parse_seats(match.rules, headers.get(_MADE_UP, "")),
        )
        return line._placed(headers, 0 if is_over else len(hand.moves))

    def _placed(self, headers: Mapping[str, str], usual: int) -> "Line":
        text = headers.get(_AT, str(usual))
        if text not in map(str, range(len(self.moves) + 1)):
            raise SpadesError(f"the hand has {len(self.moves)} moves, and no move {quoted(text)}")
        line = replace(self, step=int(text))
        for move in headers.get(_THEN, "").split():
            line = line.after(move)
        return line

    def __str__(self) -> str:
        rules, match = self.start.rules, self.start
        for move in self.moves:
            match = match.play(move)
        headers = {
            _SEAT: rules.seat_letter(self.seat),
            _AT: str(self.step),
            _THEN: " ".join(spell_move(move, rules) for move in self.branch),
            _FACE_UP: "yes" if self.is_face_up else "no",
            _MADE_UP: spell_seats(rules, self.made_up),
        }
        text = write_record(Record(match, {name: text for name, text in headers.items() if text}))
        return text.replace("\n\n", "\n").strip()

    @property
    def shown(self) -> tuple[Move, ...]:
        """The hand's own moves, unless others are being tried."""
        return self.moves[: self.step] + self.branch if self.branch else self.moves

    @property
    def place(self) -> int:
        """How many of `shown` have been made."""
        return self.step + len(self.branch)

    @cached_property
    def hands(self) -> list[Hand]:
        """Before each of `shown`, and after the last."""
        hands = [self.start.hand]
        for move in self.shown:
            hands.append(hands[-1].play(move))
        return hands

    @property
    def hand(self) -> Hand:
        return self.hands[self.place]

    @property
    def next_move(self) -> Move | None:
        """The one that was made here."""
        return self.shown[self.place] if self.place < len(self.shown) else None

    def view(self, place: int, seat: int | None = None) -> View:
        return replace(self.start, hand=self.hands[place]).view(seat)

    def sees(self, seat: int) -> bool:
        return self.is_face_up or seat == self.seat

    def at(self, place: int) -> "Line":
        """Going back along a branch drops its later moves."""
        place = min(max(place, 0), len(self.shown))
        if self.branch and place > self.step:
            return replace(self, branch=self.branch[: place - self.step])
        return replace(self, step=place, branch=())

    def after(self, text: str) -> "Line":
        move = parse_move(text, self.start.rules)
        if type(move) is int and self.hand.board.phase == "talk":
            move = Talk(move)
        self.hand.play(move)
        if move == self.next_move:
            return self.at(self.place + 1)
        return replace(self, branch=(*self.branch, move))
