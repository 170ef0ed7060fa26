"""The facts that blunders are judged by, all counted from one view."""

from functools import cached_property

from spades.arena.blunders.unseen import Unseen
from spades.cards import Card, Suit
from spades.trick import Play, beats, winning_play
from spades.view import View

# With this many of a suit unseen, a player who has not shown out follows four times in five.
_ENOUGH_TO_FOLLOW = 4


class Position:
    def __init__(self, view: View) -> None:
        self.view, self.board, self.rules = view, view.board, view.rules
        self.seat, self.partner = view.seat, view.rules.partner_of(view.seat)
        self.side, self.other_side = view.side, 1 - view.side
        self.opponents = view.rules.seats_of(self.other_side)
        self.legal = view.legal_moves
        self.cards = [move for move in self.legal if isinstance(move, Card)]
        self.tricks_left = len(view.hand)
        self.best: Play | None = winning_play(self.board.trick) if self.board.trick else None

    @cached_property
    def unseen(self) -> Unseen:
        return Unseen(self.view)

    @cached_property
    def needed(self) -> int:
        return self.board.needed(self.side)

    @property
    def yet_to_play(self) -> list[int]:
        waiting = self.rules.seats - len(self.board.trick)
        return [self.rules.left_of(self.seat, step) for step in range(1, waiting)]

    @property
    def opposing_nil_alive(self) -> bool:
        return any(map(self.board.nil_alive, self.opponents))

    def led_suit(self, card: Card) -> Suit:
        """The suit of this trick, once `card` is in it."""
        return self.board.trick[0].card.suit if self.board.trick else card.suit

    def takes_over(self, card: Card) -> bool:
        return self.best is None or beats(card, self.best.card)

    def trumps(self, card: Card) -> bool:
        """Whether `card` is a spade that takes over another suit's trick."""
        return card.suit == Suit.SPADES != self.led_suit(card) and self.takes_over(card)

    def stands_against(self, card: Card, seat: int) -> bool:
        """Whether `seat` can't beat `card`, short of a void that there is no cause to expect."""
        following = self.unseen.possible(seat, self.led_suit(card))
        if any(beats(other, card) for other in following):
            return False
        return len(following) >= _ENOUGH_TO_FOLLOW or not any(
            beats(spade, card) for spade in self.unseen.possible(seat, Suit.SPADES)
        )

    def stands(self, card: Card) -> bool:
        return all(self.stands_against(card, s) for s in self.yet_to_play if s in self.opponents)

    def may_duck(self, card: Card, seat: int) -> bool:
        """Whether `seat` may hold a lower card of the suit led, or is known to have none of it."""
        following = self.unseen.possible(seat, self.led_suit(card))
        return not following or not all(beats(other, card) for other in following)

    def sure_spades(self, without: Card | None = None) -> int:
        """The tricks that the seat's spades take however the cards lie and are played."""
        held = [c for c in reversed(self.view.hand) if c.suit == Suit.SPADES and c != without]
        out = self.unseen.in_suit(Suit.SPADES)
        # Of its top n spades, each higher one that is still out can capture only one.
        margins = (n - sum(o > spade for o in out) for n, spade in enumerate(held, start=1))
        return max([0, *margins])

    def short_after(self, card: Card, *, trick_counts: bool) -> bool:
        """Whether a contract that can be made is not yet certain once `card` is played."""
        if not 0 < self.needed <= self.tricks_left:
            return False
        sure = self.sure_spades(without=card) if self.board.helps(self.seat) else 0
        return self.needed > trick_counts + sure

    def conceding_cards(self) -> list[Card]:
        """The cards that leave the opponents a trick that the seat could have won."""
        if self.best is None or self.best.seat not in self.opponents:
            return []
        if self.partner in self.yet_to_play and not self.board.nil_alive(self.partner):
            return []
        if not any(self.takes_over(card) and self.stands(card) for card in self.cards):
            return []
        return [card for card in self.cards if not self.takes_over(card)]
