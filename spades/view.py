"""What one seat may know."""

from dataclasses import dataclass

from spades.board import Board, Phase
from spades.cards import Card
from spades.moves import Move
from spades.rules import Rules
from spades.scoring import NO_LIMIT


@dataclass(frozen=True, slots=True)
class View:
    """A seat's own cards, the public board and the match score.

    It holds no hidden card and no deal number, so whatever is decided from it is fair.
    """

    seat: int
    hand: tuple[Card, ...]
    """The seat's unplayed cards, sorted; none while it may still bid blind."""
    board: Board
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    hands_left: int = NO_LIMIT
    """Under a hand limit, the hands still to be scored, this one included."""
    offer: Card | None = None
    """The top of the stock, when it is the seat's turn to draw."""
    discarded: tuple[Card, ...] = ()
    passed: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()
    is_over: bool = False
    """Whether the match has ended, which after a resignation the board does not show."""
    sets: tuple[int, ...] = ()
    """Under a set limit, how often each side's contract has failed."""

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def phase(self) -> Phase:
        return "over" if self.is_over else self.board.phase

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The seat's moves, lowest first; none unless it is this seat's turn."""
        is_on_turn = self.board.turn == self.seat and not self.is_over
        return self.board.legal_moves(self.hand) if is_on_turn else ()
