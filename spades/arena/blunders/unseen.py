"""The cards that a seat has not seen, and where their voids allow them to be.

The judge keeps this apart from the bots' own account, so that a fault there can't hide itself.
"""

from collections.abc import Iterator
from itertools import combinations

from spades.cards import Card, Suit
from spades.deal import Holdings
from spades.following import breaks_spades
from spades.rules.ways import SpadeLead
from spades.view import View


class Unseen:
    """What is certain about the other hands. It infers nothing from bids or from good play."""

    def __init__(self, view: View) -> None:
        board, rules = view.board, view.rules
        self._view = view
        self._voids: list[set[Suit]] = [set() for _ in range(rules.seats)]
        self._counts = [rules.tricks] * rules.seats
        self._others = [seat for seat in range(rules.seats) if seat != view.seat]
        seen = {*view.hand, *view.discarded, *filter(None, [view.offer])}
        broken = rules.spade_lead == SpadeLead.ANY_TIME
        for trick in filter(None, (*board.tricks, board.trick)):
            led = trick[0].card.suit
            if led == Suit.SPADES and not broken:
                self._voids[trick[0].seat].update(suit for suit in Suit if suit != led)
            for seat, card in trick:
                seen.add(card)
                self._counts[seat] -= 1
                if card.suit != led:
                    self._voids[seat].add(led)
                broken = broken or breaks_spades(rules, card.suit, led)
        self.cards = [card for card in rules.deck if card not in seen]

    def in_suit(self, suit: Suit) -> list[Card]:
        return [card for card in self.cards if card.suit == suit]

    def possible(self, seat: int, suit: Suit) -> list[Card]:
        """The cards of `suit` that another seat may hold."""
        return [] if suit in self._voids[seat] else self.in_suit(suit)

    def layouts(self) -> Iterator[Holdings]:
        """Every way that the hands may lie. There are few only in the last tricks."""
        for hands in self._share(self.cards, self._others):
            yield (*hands[: self._view.seat], self._view.hand, *hands[self._view.seat :])

    def _share(self, cards: list[Card], seats: list[int]) -> Iterator[Holdings]:
        if not seats:
            yield ()
            return
        allowed = [card for card in cards if card.suit not in self._voids[seats[0]]]
        for hand in combinations(allowed, self._counts[seats[0]]):
            for others in self._share([card for card in cards if card not in hand], seats[1:]):
                yield (hand, *others)
