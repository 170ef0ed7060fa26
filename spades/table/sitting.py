"""A match as one device plays it: one person or several, and bots in the other seats."""

from dataclasses import dataclass, replace
from functools import cached_property

from spades.board import Board
from spades.errors import IllegalMoveError, SpadesError
from spades.hand import Hand
from spades.match import Match, ScoredHand
from spades.moves import Call, Move
from spades.record import Record
from spades.table.company import Company, Person, Way, tidy_name
from spades.table.details import Details
from spades.table.marks import Marks
from spades.table.takeback import last_decision, take_back_in_company
from spades.table.wording import Wording


class StaleCommandError(SpadesError):
    """A command that answers a position which the table has left."""

    def __init__(self) -> None:
        super().__init__("the table has moved on since that command was sent")


@dataclass(frozen=True)
class Sitting:
    match: Match
    details: Details
    paused: bool = False
    """Whether the last hand's score is on show. The match has already dealt the next."""
    holder: int | None = None
    """Where people share the device, the last who asked to see their cards."""
    is_uncovered: bool = False
    """Whether the holder has been on turn ever since."""
    agreed: tuple[int, ...] = ()
    """Those who have said yes to their side's blind contract, while a partner has yet to."""

    def __post_init__(self) -> None:
        if self.is_round_over and not (self.match.is_over or self.match.hand.moves):
            object.__setattr__(self, "paused", True)  # Its last score stays on show for good.

    @staticmethod
    def read(record: Record) -> "Sitting":
        return Sitting(record.match, Details.read(record))

    @property
    def record(self) -> Record:
        return Record(self.match, self.details.headers())

    @property
    def id(self) -> str:
        return self.details.id

    @property
    def company(self) -> Company:
        return self.details.company

    @property
    def marks(self) -> Marks:
        return self.details.marks

    @cached_property
    def words(self) -> Wording:
        return Wording(self.match.rules, self.company.here[0], self.company.names, self.is_shared)

    @property
    def player(self) -> int:
        """The seat at the bottom of the screen."""
        return self.company.here[0] if self.holder is None else self.holder

    @property
    def is_shared(self) -> bool:
        return self.company.way == Way.SHARED

    @property
    def is_solitary(self) -> bool:
        return self.company.way == Way.ALONE

    @property
    def is_round_over(self) -> bool:
        """Whether a kind of match that has only so many hands has had them."""
        length, match = self.details.kind.length, self.match
        is_cut_short = match.is_over and match.resigned is None
        return bool(length) and (
            (len(match.history) == length and not match.hand.moves) or is_cut_short
        )

    @property
    def is_scored_try(self) -> bool:
        return bool(self.details.kind.length) and not self.marks.replay_of

    @property
    def is_covered(self) -> bool:
        return self.is_shared and not self.is_uncovered

    @property
    def is_players_turn(self) -> bool:
        return self.turn == self.player and not self.is_covered

    @property
    def is_bots_turn(self) -> bool:
        return self.turn is not None and self.turn not in self.company.people

    @property
    def awaited(self) -> int | None:
        """The person to whom the device must be passed."""
        return self.turn if self.is_covered and self.turn in self.company.here else None

    @property
    def hand(self) -> Hand:
        """The hand on show."""
        return self.match.history[-1].hand if self.paused else self.match.hand

    @property
    def board(self) -> Board:
        return self.hand.board

    @property
    def turn(self) -> int | None:
        """A side's blind contract is for its people to decide, and a bot's only if it has none."""
        if self.paused or self.match.is_over:
            return None
        yet_to_agree = [s for s in self._deciders if s not in self.agreed]
        asked = sorted(yet_to_agree, key=lambda seat: seat not in self.company.here)
        return asked[0] if asked else self.match.turn

    @property
    def _deciders(self) -> list[int]:
        return [seat for seat in self.match.board.movers if seat in self.company.people]

    @property
    def position(self) -> str:
        """Names this moment of this match. The undo count keeps a name from coming round again."""
        stage = "over" if self.match.is_over else len(self.hand.moves)
        votes = "+" * len(self.agreed) * self.is_shared
        return f"{self.id}/{self.marks.undos}/{self.hand.number}/{stage}{votes}"

    @property
    def player_has_moved(self) -> bool:
        match = self.match
        if match.history or match.is_over or len(match.board.tricks) > 1:
            return True
        return any(last_decision(match, seat) for seat in self.company.here)

    @property
    def can_undo(self) -> bool:
        if self.is_scored_try:
            return False
        if self.is_solitary:
            return self.player_has_moved
        hand, seat = self.hand, self.player
        has_played = any(play.seat == seat for play in hand.board.plays)
        has_moved = has_played or hand.board.bids[seat] is not None or bool(hand.drawn[seat])
        return has_moved and self.turn is not None

    @property
    def last_hand_seen(self) -> int:
        """It matters only where one can bid blind, and is 0 elsewhere."""
        latest = self.match.hand.number - (self.player in self.match.board.face_down)
        return max(latest, self.marks.seen_hand) if self.match.rules.has_blind else 0

    def scored_hand(self, number: int) -> ScoredHand:
        for scored in self.match.history:
            if scored.hand.number == number:
                return scored
        raise SpadesError(f"hand {number} is not finished")

    def with_details(self, details: Details) -> "Sitting":
        return replace(self, details=details)

    def with_company(self, company: Company) -> "Sitting":
        return self.with_details(replace(self.details, company=company))

    def with_marks(self, marks: Marks) -> "Sitting":
        """With these as well as its own."""
        return self.with_details(replace(self.details, marks=self.marks | marks))

    def named(self, name: str) -> "Sitting":
        """With the name that someone alone with bots has chosen, if they have."""
        if not (self.is_solitary and (name := tidy_name(name))):
            return self
        return self.with_company(self.company.with_sitter(self.player, Person(name)))

    def after_player(self, move: Move | str) -> "Sitting":
        if not self.is_players_turn:
            raise IllegalMoveError("it is not your turn")
        agreed = (*self.agreed, self.player)
        if move == Call.BLIND and set(self._deciders) - set(agreed):
            return replace(self, agreed=agreed, is_uncovered=False)
        return self._after(move)

    def after_bot(self, name: str, move: Move) -> "Sitting":
        """The bot signs its seat, which matters when a newer one takes over a match."""
        seat = self.bots_seat()
        is_standing_in = seat in self.company.people
        signed = self if is_standing_in else self.with_company(self.company.with_bot(seat, name))
        return signed._after(move)

    def bots_seat(self) -> int:
        """The seat on turn, which must be one that nobody here plays."""
        if self.turn is None or self.turn in self.company.here:
            raise IllegalMoveError("it is not a bot's turn")
        return self.turn

    def handed_over(self) -> "Sitting":
        if self.awaited is None:
            raise IllegalMoveError("nobody is waiting for the device")
        return replace(self, holder=self.awaited, is_uncovered=True).with_seen_cards_up()

    def continued(self) -> "Sitting":
        if not self.paused or self.is_round_over:
            raise IllegalMoveError("there is no finished hand to go on from")
        return Sitting(self.match, self.details).with_seen_cards_up()

    def undone(self, *, skip_forced: bool = False) -> "Sitting":
        """Back to the player's last move, or with `skip_forced` to the last that was a choice."""
        self._require_help_allowed()
        marks = Marks(undos=self.marks.undos + 1)
        if not self.is_solitary:
            before = take_back_in_company(self.match, self.player, self.company.people)
            return Sitting(before, self.details).with_marks(marks)
        earlier = last_decision(self.match, self.player, skip_forced=skip_forced)
        if earlier is None:
            raise SpadesError("you have made no move to undo")
        seen = frozenset(range(earlier.hand.number, self.hand.number + 1))
        marks = replace(marks, seen_hand=self.last_hand_seen, helped=seen)
        return Sitting(earlier, self.details).with_marks(marks).with_seen_cards_up()

    def hinted(self) -> "Sitting":
        return self.watched().with_marks(Marks(hints=self.marks.hints + 1))

    def watched(self) -> "Sitting":
        """With the coach ready to stop a blunder, which counts as a hint."""
        self._require_help_allowed()
        return self.with_marks(Marks(hints=1, helped=frozenset({self.hand.number})))

    def resigned(self) -> "Sitting":
        return Sitting(self.match.resign(self.match.rules.side_of(self.player)), self.details)

    def with_seen_cards_up(self) -> "Sitting":
        """Look for the player, when it is their turn to choose and they know the cards already."""
        match = self.match
        is_known = match.phase == "blind" and match.hand.number <= self.marks.seen_hand
        return self._after(Call.LOOK) if is_known and self.is_players_turn else self

    def _require_help_allowed(self) -> None:
        if self.is_scored_try:
            raise SpadesError("a scored try has no hints and no undo")

    def _after(self, move: Move | str) -> "Sitting":
        match = self.match.play(move)
        paused = match.hand.number != self.match.hand.number
        stays_up = self.is_uncovered and match.turn == self.holder and not paused
        return Sitting(match, self.details, paused, self.holder, stays_up).with_seen_cards_up()
