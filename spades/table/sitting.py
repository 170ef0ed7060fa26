"""A match as one device plays it: one person or several, and bots in the other seats."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from spades.board import Board
from spades.bots import Decision, level_named
from spades.errors import IllegalMoveError
from spades.hand import Hand
from spades.match import Match
from spades.moves import Move
from spades.record import Record
from spades.table.company import Company, bot_header, company_of, seat_headers
from spades.table.wording import Wording
from spades.takeback import (
    last_decision,
    seen_so_far,
    take_back,
    take_back_in_company,
    with_seen_cards_up,
)
from spades.view import View

DEFAULT_LEVEL = "standard"
CONTINUE = "continue"
"""The move that goes on from a finished hand."""
_MARKS = {"Undos": "undo", "Hints": "hint", "Replay": "replay"}


@dataclass(frozen=True)
class Sitting:
    record: Record
    paused: bool = False
    """Whether the last hand's score is on show. The match has already dealt the next."""
    holder: int | None = None
    """Where people share the device, the last who asked to see their cards."""

    @property
    def match(self) -> Match:
        return self.record.match

    @cached_property
    def company(self) -> Company:
        return company_of(self.record)

    @property
    def words(self) -> Wording:
        return self.company.words

    @property
    def player(self) -> int:
        """The seat at the bottom of the screen."""
        return self.company.here[0] if self.holder is None else self.holder

    @property
    def is_shared(self) -> bool:
        return len(self.company.here) > 1

    @property
    def is_solitary(self) -> bool:
        return self.company.is_solitary

    @property
    def is_covered(self) -> bool:
        """On a shared device, cards are face up only during their holder's turn."""
        return self.is_shared and (self.holder is None or self.turn != self.holder)

    @property
    def is_players_turn(self) -> bool:
        return self.turn == self.player and not self.is_covered

    @property
    def awaited(self) -> int | None:
        """The person to whom the device must be passed."""
        return self.turn if self.is_covered and self.turn in self.company.here else None

    @property
    def id(self) -> str:
        return self.record.headers["Match"]

    @property
    def hand(self) -> Hand:
        """The hand on show."""
        return self.match.history[-1].hand if self.paused else self.match.hand

    @property
    def board(self) -> Board:
        return self.hand.board

    @property
    def turn(self) -> int | None:
        return None if self.paused else self.match.turn

    @property
    def position(self) -> str:
        """Names this moment of this match. The undo count keeps a name from coming round again."""
        stage = "over" if self.match.is_over else len(self.hand.moves)
        return f"{self.id}/{self._count('Undos')}/{self.hand.number}/{stage}"

    @property
    def marks(self) -> list[str]:
        """The kinds of help that the player has had."""
        headers = self.record.headers
        return [mark for name, mark in _MARKS.items() if headers.get(name, "0") != "0"]

    @property
    def player_has_moved(self) -> bool:
        match = self.match
        if match.history or match.is_over or len(match.board.tricks) > 1:
            return True
        return self.is_shared or last_decision(match, self.player) is not None

    @property
    def can_undo(self) -> bool:
        if self.is_solitary:
            return self.player_has_moved
        hand, seat = self.hand, self.player
        has_played = any(play.seat == seat for play in hand.board.plays)
        has_moved = has_played or hand.board.bids[seat] is not None or bool(hand.drawn[seat])
        return has_moved and self.turn is not None

    def level(self, seat: int) -> str:
        """The bot in a seat. Standard stands in for whoever else a record may name."""
        is_a_name = not self.is_solitary and seat in self.company.people
        return DEFAULT_LEVEL if is_a_name else level_named(self._sitter(seat))

    def with_headers(self, headers: Mapping[str, str]) -> "Sitting":
        return replace(self, record=Record(self.match, {**self.record.headers, **headers}))

    def named(self, name: str) -> "Sitting":
        seat = self.match.rules.seat_name(self.player)
        is_due = name.strip() and self.is_solitary
        return self.with_headers({seat: name.strip()}) if is_due else self

    def after_player(self, move: str) -> "Sitting":
        if not self.is_players_turn:
            raise IllegalMoveError("it is not your turn")
        return self._after(move)

    def after_bot(self, decide: Callable[[str, View], Decision]) -> "Sitting":
        """`decide` is given the bot's level and what it can see."""
        seat = self.turn
        if seat is None or seat in self.company.here:
            raise IllegalMoveError("it is not a bot's turn")
        move = decide(self.level(seat), self.match.view()).move
        return self._after(move)._signed_by_bot(seat)

    def handed_over(self) -> "Sitting":
        if self.awaited is None:
            raise IllegalMoveError("nobody is waiting for the device")
        return replace(self, holder=self.awaited).with_seen_cards_up()

    def continued(self) -> "Sitting":
        if not self.paused:
            raise IllegalMoveError("there is no finished hand to go on from")
        return replace(self, paused=False, holder=None).with_seen_cards_up()

    def undone(self, *, skip_forced: bool) -> "Sitting":
        """Back to the player's last move, or with `skip_forced` to the last that was a choice."""
        if self.is_solitary:
            record = take_back(self.record, self.player, skip_forced=skip_forced)
        else:
            earlier = take_back_in_company(self.match, self.player, self.company.people)
            record = replace(self.record, match=earlier)
        return Sitting(record).with_headers({"Undos": str(self._count("Undos") + 1)})

    def hinted(self) -> "Sitting":
        return self.with_headers({"Hints": str(self._count("Hints") + 1)})

    def resigned(self) -> "Sitting":
        return self._at(self.match.resign(self.match.rules.side_of(self.player)))

    def replayed(self, headers: Mapping[str, str], hand_number: int | None) -> "Sitting":
        """A new match at the same table, from the deal of that hand or of the first."""
        match = replace(self.match.restart(hand_number), history=())
        names = {seat: self.words.names[seat] for seat in self.company.here}
        levels = list(map(self.level, range(match.rules.seats)))
        seats = seat_headers(
            match.rules, names if self.is_shared else {self.player: "Player"}, levels
        )
        seen = seen_so_far(self.record, self.player)
        replay = Sitting(Record(match, {**headers, "Replay": self.id, **seen, **seats}))
        return replay.with_seen_cards_up()

    def with_seen_cards_up(self) -> "Sitting":
        if self.is_covered:
            return self
        return replace(self, record=with_seen_cards_up(self.record, self.player))

    def _count(self, header: str) -> int:
        count = self.record.headers.get(header, "0")
        return int(count) if count.isdecimal() and len(count) < 10 else 1

    def _sitter(self, seat: int) -> str:
        return self.record.headers.get(self.match.rules.seat_name(seat), "")

    def _signed_by_bot(self, seat: int) -> "Sitting":
        """Keep the seat's header true when a newer bot takes over a match in progress."""
        sitter, bot = self._sitter(seat), bot_header(self.level(seat))
        if sitter.endswith(bot) or seat in self.company.people:
            return self
        seat_name = self.match.rules.seat_name(seat)
        return self.with_headers({seat_name: f"{sitter}, then {bot}" if sitter else bot})

    def _after(self, move: Move | str) -> "Sitting":
        match = self.match.play(move)
        if match.hand.number != self.match.hand.number:
            return self._at(match, paused=True)
        return self._at(match).with_seen_cards_up()

    def _at(self, match: Match, *, paused: bool = False) -> "Sitting":
        return Sitting(replace(self.record, match=match), paused, self.holder)
