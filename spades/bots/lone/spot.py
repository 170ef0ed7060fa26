"""A hand in play among lone players, as the seat on turn can count it.

A set of cards is one integer, with a bit for each card's code.
"""

from functools import cache
from math import comb

from spades.analysis.bits import NO_CARD, RANKS, SUITS, TRUMPS, codes_for, sure_trumps
from spades.analysis.knowledge import Knowledge
from spades.bots.lone.rivals import Rivals
from spades.cards import Card, Suit
from spades.trick import winning_play
from spades.view import View


@cache
def _none_among(pool: int, taken: int, cards: int) -> float:
    """The chance that `taken` cards from the pool include none of `cards` particular ones."""
    return comb(pool - cards, taken) / comb(pool, taken) if taken <= pool else float(not cards)


class Spot:
    def __init__(self, view: View) -> None:
        board, rules, codes = view.board, view.rules, codes_for(view.rules)
        known, seats = Knowledge(view), range(rules.seats)
        self.seats, self.turn, self.order = rules.seats, view.seat, len(board.trick)
        self.is_last, self.rivals = self.order == self.seats - 1, Rivals(view)
        self.hand, self.unseen = codes.mask(view.hand), codes.mask(known.cards)
        self.voids = [
            sum(SUITS[suit] for suit in Suit if not known.possible(seat, suit)) for seat in seats
        ]
        self.won, self.tricks_left = board.won, rules.tricks - len(board.tricks)
        self.needs = [board.needed(seat) for seat in seats]
        self.nils = [seat for seat in seats if board.nil_alive(seat)]
        self.playable = codes.mask(card for card in view.legal_moves if isinstance(card, Card))
        self.winners = self.playable
        """The playable cards that would go on top."""
        self.led_suit = self.best_seat = self.best_card = NO_CARD
        if board.trick:
            self.best_seat, best = winning_play(board.trick)
            self.led_suit, self.best_card = board.trick[0].card.suit, codes.of[best]
            self.winners &= (SUITS[best.suit] | SUITS[TRUMPS]) & -(2 << self.best_card)
        self.losers = self.playable ^ self.winners

    @property
    def is_void(self) -> bool:
        return self.order > 0 and not self.hand & SUITS[self.led_suit]

    @property
    def yet_to_play(self) -> list[int]:
        return [(self.turn + step) % self.seats for step in range(1, self.seats - self.order)]

    @property
    def sure_spades(self) -> int:
        rivals = self.unseen | (self.order and 1 << self.best_card)
        return sure_trumps(self.hand >> TRUMPS * RANKS, rivals >> TRUMPS * RANKS)

    def length(self, card: int) -> int:
        return (self.hand & SUITS[card // RANKS]).bit_count()

    def out_above(self, card: int) -> int:
        return ((self.unseen & SUITS[card // RANKS]) >> card).bit_count()

    def out_below(self, card: int) -> int:
        return (self.unseen & SUITS[card // RANKS] & (1 << card) - 1).bit_count()

    def lacks(self, seat: int, cards: int) -> float:
        """The chance that a seat yet to play holds none of these unseen cards."""
        pool = self.unseen & ~self.voids[seat]
        return _none_among(pool.bit_count(), self.tricks_left, (cards & pool).bit_count())

    def hold_chance(self, card: int) -> float:
        """The chance that nobody yet to play can beat `card`. A Nil won't try."""
        suit = card // RANKS
        led = self.led_suit if self.order else suit
        higher, chance = self.unseen & SUITS[suit] & -(2 << card), 1.0
        for seat in self.yet_to_play:
            if seat not in self.nils:
                if suit == led:
                    chance *= self.lacks(seat, higher)
                if led != TRUMPS:
                    trumps = higher if suit == TRUMPS else SUITS[TRUMPS]
                    chance *= 1 - self.lacks(seat, SUITS[led]) * (1 - self.lacks(seat, trumps))
        return chance
