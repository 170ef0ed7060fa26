"""How far one player has watched. The match may be ahead: everyone sees it at their own pace."""

from dataclasses import dataclass

from spades.room.following import Following
from spades.table.details import Details
from spades.table.sitting import Sitting

_MOST_MOVES_REPLAYED = 16  # Someone who is further behind would rather skip ahead.


@dataclass(slots=True)
class Screen:
    following: Following
    details: Details
    index: int = -1
    """Of the hand on show. Until one is, it is negative."""
    step: int = 0

    def follow(self, following: Following, details: Details) -> None:
        old, self.following, self.details = self.following, following, details
        if (old.id, old.seat, old.undos) != (following.id, following.seat, following.undos):
            self.index = -1

    @property
    def sitting(self) -> Sitting:
        match = self.following.lines[self.index][self.step]
        agreed = self.following.agreed if match is self.following.latest else ()
        return Sitting(match, self.details, match.hand.number > self.index + 1, agreed=agreed)

    @property
    def is_up_to_date(self) -> bool:
        return self.index == len(self.following.accounts) - 1 and not self.has_more

    @property
    def has_more(self) -> bool:
        """Whether there is a move to show. At a hand's score there is none until `go_on`."""
        return self.index < 0 or self.step < len(self._moves)

    @property
    def is_at_a_bots_move(self) -> bool:
        return self.index >= 0 and self.has_more and self.sitting.is_bots_turn

    def advance(self) -> Sitting | None:
        """Go on by one move, and give the sitting before it. After a longer jump, give None."""
        if self.index < 0:
            self.index = len(self.following.accounts) - 1
            is_fresh = len(self._moves) < self.following.latest.rules.seats
            self.step = 0 if is_fresh and not self.following.undos else len(self._moves)
            return None
        if len(self._moves) - self.step > _MOST_MOVES_REPLAYED:
            self.step = len(self._moves) - 1
            return None
        before = self.sitting
        self.step += 1
        return before

    def go_on(self) -> None:
        """From a hand's score to the deal of the latest hand."""
        self.index, self.step = len(self.following.accounts) - 1, 0

    @property
    def _moves(self) -> tuple[str, ...]:
        return self.following.accounts[self.index].moves
