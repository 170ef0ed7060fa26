"""A hand in play among lone players, as the seat on turn can count it.

A set of cards is one integer, with a bit for each card's code.
"""

from copy import copy
from functools import cache
from math import comb

from spades.analysis.bits import NO_CARD, RANKS, SUITS, TRUMPS, beats, codes_for, sure_trumps
from spades.board import breaks_spades
from spades.bots.lone.rivals import Rivals
from spades.cards import Suit
from spades.unseen import Unseen
from spades.view import View


@cache
def _none_among(pool: int, taken: int, cards: int) -> float:
    """The chance that `taken` cards from the pool include none of `cards` particular ones."""
    return comb(pool - cards, taken) / comb(pool, taken) if taken <= pool else float(not cards)


class Spot:
    """It knows only its own seat's cards, until a search guesses the rest and plays on."""

    def __init__(self, view: View) -> None:
        board, rules, codes = view.board, view.rules, codes_for(view.rules)
        self.rules, self.seats, self.turn = rules, rules.seats, view.seat
        self.rivals = Rivals(view)
        self.hands, self.discards = [0] * rules.seats, [0] * rules.seats
        self.hands[view.seat] = codes.mask(view.hand)
        self.discards[view.seat] = codes.mask(view.discarded)
        self.live = codes.mask(rules.deck) ^ codes.mask(play.card for play in board.plays)
        unseen = Unseen(view)
        self.voids = [
            sum(SUITS[suit] for suit in Suit if not unseen.possible(seat, suit))
            if seat != view.seat
            else 0
            for seat in range(rules.seats)
        ]
        self.won, self.tricks_left = list(board.won), rules.tricks - len(board.tricks)
        self.needs = [board.needed(seat) for seat in range(rules.seats)]
        self.nils = [seat for seat in range(rules.seats) if board.nil_alive(seat)]
        self.broken, self.order = board.spades_broken, len(board.trick)
        self.led_suit = self.best_seat = self.best_card = NO_CARD
        for seat, card in board.trick:
            self._add_to_trick(seat, codes.of[card])
        self._look()

    def guessing(self, hands: list[int]) -> "Spot":
        """A copy in which the seats hold these cards."""
        spot = copy(self)
        spot.hands, spot.voids = hands[:], self.voids[:]
        spot.won, spot.needs = self.won[:], self.needs[:]
        return spot

    def play(self, card: int) -> None:
        seat, suit = self.turn, card // RANKS
        self.hands[seat] ^= 1 << card
        self.live ^= 1 << card
        self._add_to_trick(seat, card)
        if suit != self.led_suit:
            self.voids[seat] |= SUITS[self.led_suit]
        if suit == TRUMPS and not self.broken:
            self.broken = breaks_spades(self.rules, suit, self.led_suit)
        self.order += 1
        if self.order < self.seats:
            self.turn = (seat + 1) % self.seats
        else:
            self.turn = winner = self.best_seat
            self.won[winner] += 1
            self.needs[winner] -= self.needs[winner] > 0
            self.nils = [nil for nil in self.nils if nil != winner]
            self.tricks_left -= 1
            self.order, self.led_suit, self.best_seat, self.best_card = 0, -1, -1, NO_CARD
        self._look()

    def _add_to_trick(self, seat: int, card: int) -> None:
        if self.best_card == NO_CARD:
            self.led_suit, self.best_seat, self.best_card = card // RANKS, seat, card
        elif beats(card, self.best_card):
            self.best_seat, self.best_card = seat, card

    def _look(self) -> None:
        """Work out what the seat on turn may play, and which of those cards would go on top."""
        self.hand = hand = self.hands[self.turn]
        self.unseen = self.live & ~(hand | self.discards[self.turn])
        self.is_last = self.order == self.seats - 1
        if self.order:
            self.playable = playable = hand & SUITS[self.led_suit] or hand
            suit = SUITS[self.best_card // RANKS] | SUITS[TRUMPS]
            self.winners = playable & suit & -(2 << self.best_card)
        else:
            self.winners = self.playable = hand if self.broken else hand & ~SUITS[TRUMPS] or hand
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

    def distinct_cards(self) -> list[int]:
        """The playable cards, keeping only the lowest of those that no live card separates."""
        others, cards, previous = self.unseen | (self.order and 1 << self.best_card), [], NO_CARD
        for card in range(self.playable.bit_length()):
            if self.playable >> card & 1:
                if previous // RANKS != card // RANKS or (others % (1 << card)) >> previous:
                    cards.append(card)
                previous = card
        return cards
