"""The public part of a hand, and the one source of what is legal."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from spades.cards import Card, Suit
from spades.moves import NIL, Move
from spades.rules import Rules
from spades.trick import Play, Trick, winning_play

Phase = Literal["bid", "play", "over"]


class Board(NamedTuple):
    """What everyone at the table has seen of one hand. `bids` and `won` are by seat."""

    rules: Rules
    dealer: int
    turn: int
    bids: tuple[int | None, ...]
    won: tuple[int, ...]
    tricks: tuple[Trick, ...] = ()
    trick: Trick = ()
    spades_broken: bool = False

    @staticmethod
    def start(rules: Rules, dealer: int) -> "Board":
        seats = rules.seats
        return Board(rules, dealer, rules.left_of(dealer), (None,) * seats, (0,) * seats)

    @property
    def phase(self) -> Phase:
        if None in self.bids:
            return "bid"
        return "over" if len(self.tricks) == self.rules.tricks else "play"

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played so far, in order."""
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every bid and card so far, in order."""
        first = self.rules.left_of(self.dealer)
        bids = [bid for bid in self.bids[first:] + self.bids[:first] if bid is not None]
        return (*bids, *(play.card for play in self.plays))

    def contract(self, side: int) -> int:
        """The sum of the side's ordinary bids so far."""
        return sum(self.bids[seat] or 0 for seat in self.rules.seats_of(side))

    def needed(self, side: int) -> int:
        """The tricks that the side's contract still lacks. A Nil bidder's never count."""
        taken = sum(self.won[seat] for seat in self.rules.seats_of(side) if self.bids[seat])
        return max(self.contract(side) - taken, 0)

    def nil_alive(self, seat: int) -> bool:
        return self.bids[seat] == NIL and not self.won[seat]

    def legal_moves(self, held: Sequence[Card]) -> tuple[Move, ...]:
        """The moves open to the seat on turn, given the cards that it holds."""
        if self.phase == "bid":
            return tuple(range(self.rules.tricks + 1))
        return self._playable(held)[0]

    def objection(self, move: Move, held: Sequence[Card]) -> str | None:
        """The rule that `move` would break for the seat on turn, or None if it is legal."""
        if self.phase == "over":
            return "the hand is over"
        if self.phase == "bid":
            if isinstance(move, Card):
                return "everyone bids before a card is played"
            if type(move) is not int or move not in self.legal_moves(held):
                return f"a bid is nil or a whole number from 1 to {self.rules.tricks}"
            return None
        if not isinstance(move, Card):
            return "the bidding is over, so the move must be a card"
        if move not in held:
            return "a player can only play a card in their own hand"
        playable, rule = self._playable(held)
        return None if move in playable else rule

    def after(self, move: Move) -> "Board":
        """The board once the seat on turn has made `move`, which must be legal."""
        rules, seat = self.rules, self.turn
        if not isinstance(move, Card):
            bids = (*self.bids[:seat], move, *self.bids[seat + 1 :])
            return self._replace(bids=bids, turn=rules.left_of(seat))
        trick = (*self.trick, Play(seat, move))
        trumped = move.suit == Suit.SPADES and trick[0].card.suit != Suit.SPADES
        broken = self.spades_broken or trumped
        if len(trick) < rules.seats:
            return self._replace(trick=trick, turn=rules.left_of(seat), spades_broken=broken)
        winner = winning_play(trick).seat
        won = (*self.won[:winner], self.won[winner] + 1, *self.won[winner + 1 :])
        tricks = (*self.tricks, trick)
        return self._replace(tricks=tricks, trick=(), won=won, turn=winner, spades_broken=broken)

    def _playable(self, held: Sequence[Card]) -> tuple[tuple[Card, ...], str | None]:
        """The cards that may be played, and the rule that bars the others."""
        if self.trick:
            led = self.trick[0].card.suit
            if following := [card for card in held if card.suit == led]:
                return tuple(following), _FOLLOW_SUIT[led]
        elif not self.spades_broken and (plain := [c for c in held if c.suit != Suit.SPADES]):
            return tuple(plain), "spades can't be led until they are broken"
        return tuple(held), None


_FOLLOW_SUIT = {suit: f"a player who holds {suit} must follow suit" for suit in Suit}
