"""One hand, from the deal to the last trick, with every seat's cards."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from spades.board import Board
from spades.cards import BIG_JOKER, DECK, LITTLE_JOKER, Card
from spades.deal import Holdings, Misdeals
from spades.errors import IllegalMoveError
from spades.moves import Call, Move, Talk, spell_move


class Draw(NamedTuple):
    kept: Card
    discarded: Card


@dataclass(frozen=True, slots=True)
class Hand:
    number: int
    dealt: Holdings
    """When two play, the cards drawn so far."""
    held: Holdings
    board: Board
    moves: tuple[Move, ...]
    """Every move so far, those made in secret too."""
    stock: tuple[Card, ...]
    """The cards still to be drawn, the top one first."""
    drawn: tuple[tuple[Draw, ...], ...]
    """By seat, in order."""
    passed: Holdings
    misdeals: Misdeals = ()

    @staticmethod
    def start(number: int, board: Board, dealt: Holdings, stock: tuple[Card, ...] = ()) -> "Hand":
        nothing = ((),) * board.rules.seats
        return Hand(number, dealt, dealt, board, (), stock, nothing, nothing).with_leader()

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.board.legal_moves(self.held[self.board.turn])

    def play(self, move: Move) -> "Hand":
        """The hand after `move`. Raises IllegalMoveError, naming the rule that it breaks."""
        board, held, seat = self.board, self.held, self.board.turn
        if rule := board.objection(move, held[seat]):
            raise IllegalMoveError(self._refusal(move, rule))
        if isinstance(move, Card):
            at = held[seat].index(move)
            held = (*held[:seat], held[seat][:at] + held[seat][at + 1 :], *held[seat + 1 :])
        after, moves = board.after(move), (*self.moves, move)
        unchanged = self.stock, self.drawn, self.passed, self.misdeals
        hand = Hand(self.number, self.dealt, held, after, moves, *unchanged)
        if board.passers and isinstance(move, Card):
            held = _given(held, board.rules.partner_of(seat), move)
            hand = replace(hand, held=held, passed=_given(self.passed, seat, move))
        if board.draws_left:
            draw = Draw(*self.stock[:2] if move == Call.KEEP else self.stock[1::-1])
            held = _given(held, seat, draw.kept)
            drawn = tuple(own + (draw,) * (by == seat) for by, own in enumerate(self.drawn))
            return replace(hand, dealt=held, held=held, stock=self.stock[2:], drawn=drawn)
        return hand.with_leader() if board.rules.first_trick else hand

    def with_leader(self, unless_seen: int | None = None) -> "Hand":
        """With the low club's holder on turn, if it is due. A guest may not see who that is."""
        board = self.board
        if not board.awaits_low_club:
            return self
        holders = (seat for seat, cards in enumerate(self.held) if board.rules.low_club in cards)
        leader = next(holders, board.turn if unless_seen is None else unless_seen)
        return replace(self, board=board._replace(turn=leader))

    def _refusal(self, move: Move, rule: str) -> str:
        board, rules = self.board, self.board.rules
        verb = "choose" if isinstance(move, Call) else "say" if isinstance(move, Talk) else "bid"
        if isinstance(move, Card):
            if move not in rules.deck:
                is_real = move in (*DECK, LITTLE_JOKER, BIG_JOKER)
                named = move if is_real else f"card of suit {move[0]}, rank {move[1]}"
                return f"the deck has no {named}"
            verb = "pass" if board.passers else "play"
        return f"{rules.seat_name(board.turn)} can't {verb} {spell_move(move, rules)}: {rule}"


def _given(holdings: Holdings, seat: int, card: Card) -> Holdings:
    return (*holdings[:seat], tuple(sorted((*holdings[seat], card))), *holdings[seat + 1 :])
