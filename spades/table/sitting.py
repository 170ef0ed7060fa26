"""A match as the page plays it: one person at South, and bots in the other seats."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from spades.board import Board
from spades.bots import LEVELS, VERSIONS, level_named
from spades.errors import IllegalMoveError, SpadesError
from spades.hand import Hand
from spades.match import Match
from spades.moves import Move
from spades.record import Record
from spades.takeback import last_decision, seen_so_far, take_back, with_seen_cards_up

DEFAULT_LEVEL = "standard"
CONTINUE = "continue"
"""The move that goes on from a finished hand."""
_MARKS = {"Undos": "undo", "Hints": "hint", "Replay": "replay"}


@dataclass(frozen=True, slots=True)
class Sitting:
    record: Record
    paused: bool = False
    """Whether the last hand's score is on show. The match has already dealt the next."""

    @staticmethod
    def begin(
        match: Match, headers: Mapping[str, str], *, partner: str, opponents: str
    ) -> "Sitting":
        rules, seats = match.rules, {}
        for seat in range(rules.seats):
            level = partner if seat == rules.partner_of(rules.south) else opponents
            if level not in LEVELS:
                raise SpadesError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}")
            sitter = "Player" if seat == rules.south else f"{level} bot {VERSIONS[level]}"
            seats[rules.seat_name(seat)] = sitter
        return Sitting(Record(match, {**headers, **seats}))

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def player(self) -> int:
        return self.match.rules.south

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
        return last_decision(match, self.player) is not None

    def level(self, seat: int) -> str:
        """The bot in a seat. Standard stands in for whoever else a record may name."""
        return level_named(self._sitter(seat))

    def with_headers(self, headers: Mapping[str, str]) -> "Sitting":
        return replace(self, record=Record(self.match, {**self.record.headers, **headers}))

    def named(self, name: str) -> "Sitting":
        seat = self.match.rules.seat_name(self.player)
        return self.with_headers({seat: name.strip()}) if name.strip() else self

    def after_player(self, move: str) -> "Sitting":
        if self.turn != self.player:
            raise IllegalMoveError("it is not your turn")
        return self._after(move)

    def after_bot(self) -> "Sitting":
        seat = self.turn
        if seat is None or seat == self.player:
            raise IllegalMoveError("it is not a bot's turn")
        move = LEVELS[self.level(seat)](self.match.view()).move
        return self._after(move)._signed_by_bot(seat)

    def continued(self) -> "Sitting":
        if not self.paused:
            raise IllegalMoveError("there is no finished hand to go on from")
        return replace(self, paused=False).with_seen_cards_up()

    def undone(self, *, skip_forced: bool) -> "Sitting":
        """Back to the player's last move, or with `skip_forced` to the last that was a choice."""
        record = take_back(self.record, self.player, skip_forced=skip_forced)
        return Sitting(record).with_headers({"Undos": str(self._count("Undos") + 1)})

    def hinted(self) -> "Sitting":
        return self.with_headers({"Hints": str(self._count("Hints") + 1)})

    def resigned(self) -> "Sitting":
        return self._at(self.match.resign(self.match.rules.side_of(self.player)))

    def replayed(self, headers: Mapping[str, str], hand_number: int | None) -> "Sitting":
        """A new match at the same table, from the deal of that hand or of the first."""
        match = replace(self.match.restart(hand_number), history=())
        rules = match.rules
        replay = Sitting.begin(
            match,
            {**headers, "Replay": self.id, **seen_so_far(self.record, self.player)},
            partner=self.level(rules.partner_of(self.player)),
            opponents=self.level(rules.left_of(self.player)),
        )
        return replay.with_seen_cards_up()

    def _count(self, header: str) -> int:
        count = self.record.headers.get(header, "0")
        return int(count) if count.isdecimal() and len(count) < 10 else 1

    def _sitter(self, seat: int) -> str:
        return self.record.headers.get(self.match.rules.seat_name(seat), "")

    def _signed_by_bot(self, seat: int) -> "Sitting":
        """Keep the seat's header true when a newer bot takes over a match in progress."""
        level, sitter = self.level(seat), self._sitter(seat)
        bot = f"{level} bot {VERSIONS[level]}"
        if sitter.endswith(bot):
            return self
        seat_name = self.match.rules.seat_name(seat)
        return self.with_headers({seat_name: f"{sitter}, then {bot}" if sitter else bot})

    def _after(self, move: Move | str) -> "Sitting":
        match = self.match.play(move)
        if match.hand.number != self.match.hand.number:
            return self._at(match, paused=True)
        return self._at(match).with_seen_cards_up()

    def with_seen_cards_up(self) -> "Sitting":
        return replace(self, record=with_seen_cards_up(self.record, self.player))

    def _at(self, match: Match, *, paused: bool = False) -> "Sitting":
        return Sitting(replace(self.record, match=match), paused)
