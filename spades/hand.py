"""One hand, from the deal to the last trick, with every seat's cards."""

from dataclasses import dataclass

from spades.board import Board
from spades.cards import Card
from spades.deal import Holdings
from spades.errors import IllegalMoveError
from spades.moves import Move, spell_move
from spades.rules import Rules


@dataclass(frozen=True, slots=True)
class Hand:
    number: int
    dealt: Holdings
    held: Holdings
    board: Board

    @staticmethod
    def start(rules: Rules, number: int, dealer: int, dealt: Holdings) -> "Hand":
        return Hand(number, dealt, dealt, Board.start(rules, dealer))

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.board.legal_moves(self.held[self.board.turn])

    def play(self, move: Move) -> "Hand":
        """The hand after `move`. Raises IllegalMoveError, naming the rule that it breaks."""
        board, held = self.board, self.held
        seat = board.turn
        if rule := board.objection(move, held[seat]):
            if isinstance(move, Card) and move not in board.rules.deck:
                raise IllegalMoveError(f"the deck has no card of suit {move[0]}, rank {move[1]}")
            verb = "play" if isinstance(move, Card) else "bid"
            name = board.rules.seat_name(seat)
            raise IllegalMoveError(f"{name} can't {verb} {spell_move(move)}: {rule}")
        if isinstance(move, Card):
            at = held[seat].index(move)
            held = (*held[:seat], held[seat][:at] + held[seat][at + 1 :], *held[seat + 1 :])
        return Hand(self.number, self.dealt, held, board.after(move))
