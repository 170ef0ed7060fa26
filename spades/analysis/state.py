"""A hand in play with every card placed, for any number of seats. It is made to be quick.

Only the order of the cards that are still live matters. So a suit is the holders of those cards,
lowest first, and a card is known by its place: `suit * RANKS + its index there`.
"""

from functools import lru_cache

from spades.analysis.bits import RANKS, TRUMPS
from spades.analysis.knowledge import Knowledge
from spades.analysis.layouts import Layout
from spades.board import Board
from spades.cards import Card, Suit
from spades.deal import Holdings
from spades.following import BARS_TRUMPS, breaks_spades, owes_a_club
from spades.trick import winning_play
from spades.view import View

MOST_SEATS = 5
WON_BITS = 5
NEVER = RANKS
"""A bar that no card reaches."""
OWN_CARDS = [bytes(holder == seat for holder in range(256)) for seat in range(MOST_SEATS)]
"""By seat, for `bytes.translate`: a suit becomes 1 for each of its cards, and 0 for the rest."""

_SIDE_SUITS, _ALL_SUITS = (0, 1, 2), (0, 1, 2, 3)


class State:
    __slots__ = (
        "a_lead_breaks",
        "bar",
        "best_seat",
        "best_suit",
        "broken",
        "led",
        "left",
        "order",
        "seats",
        "special",
        "suits",
        "turn",
        "voids",
        "won",
    )

    def __init__(self, board: Board, live: list[Card], voids: list[set[Suit]]) -> None:
        """The public part. `live` is the sorted cards still to be played, for `dealt` to place."""
        rules = board.rules
        self.suits: list[bytes] = []
        self.seats, self.turn, self.order = rules.seats, board.turn, len(board.trick)
        self.left = rules.tricks - len(board.tricks)
        self.won = sum(won << WON_BITS * seat for seat, won in enumerate(board.won))
        self.broken = board.spades_broken
        self.a_lead_breaks = breaks_spades(rules, TRUMPS, TRUMPS)
        self.special = int(board.first_trick_rule)
        """The table's rule for the first trick, until that is over."""
        self.voids = [sum((s in own) << seat for seat, own in enumerate(voids)) for s in Suit]
        """By suit, a bit for each seat that has shown out of it."""
        self.led = self.best_suit = self.best_seat = 0
        self.bar = 0
        """In the suit of the best card so far, the index from which a card beats it."""
        if board.trick:
            self.best_seat, best = winning_play(board.trick)
            self.led, self.best_suit = int(board.trick[0].card.suit), int(best.suit)
            self.bar = sum(card.suit == best.suit and card < best for card in live)

    def dealt(self, suits: list[bytes]) -> "State":
        """A copy in which the live cards have these holders."""
        new = State.__new__(State)
        new.suits, new.voids = suits[:], self.voids[:]
        new.seats, new.turn, new.order = self.seats, self.turn, self.order
        new.left, new.won, new.broken = self.left, self.won, self.broken
        new.led, new.best_suit, new.best_seat = self.led, self.best_suit, self.best_seat
        new.bar, new.a_lead_breaks, new.special = self.bar, self.a_lead_breaks, self.special
        return new

    def playable_suits(self) -> tuple[int, ...]:
        """The seat on turn may play any card that it has in these."""
        seat, suits = self.turn, self.suits
        if self.order and seat in suits[self.led]:
            return (self.led,)
        if (self.order or self.broken) and self.special not in BARS_TRUMPS:
            return _ALL_SUITS
        is_all_trumps = not (seat in suits[0] or seat in suits[1] or seat in suits[2])
        return _ALL_SUITS if is_all_trumps else _SIDE_SUITS

    def club_owed(self) -> int:
        """The place of the club that the first trick's rule demands, or -1."""
        return self.suits[0].find(self.turn) if owes_a_club(self.special, self.order) else -1

    def bar_in(self, suit: int) -> int:
        """The index from which a card of that suit would go on top of the trick."""
        if not self.order:
            return 0
        if suit == self.best_suit:
            return self.bar
        return 0 if suit == TRUMPS else NEVER

    def options(self) -> list[int]:
        """The places of the legal cards, with only the lowest of those that play alike."""
        if self.special and (club := self.club_owed()) >= 0:
            return [club]
        own = OWN_CARDS[self.turn]
        return [
            suit * RANKS + index
            for suit in self.playable_suits()
            for index in run_starts(self.suits[suit].translate(own), self.bar_in(suit))
        ]

    def play(self, place: int) -> None:
        seat, suit, index = self.turn, place // RANKS, place % RANKS
        holders = self.suits[suit]
        self.suits[suit] = holders[:index] + holders[index + 1 :]
        if not self.order:
            self.led = self.best_suit = suit
            self.best_seat, self.bar = seat, index
            if suit == TRUMPS and self.a_lead_breaks:
                self.broken = True
        else:
            if suit != self.led:
                self.voids[self.led] |= 1 << seat
            if suit == self.best_suit:
                if index < self.bar:
                    self.bar -= 1
                else:
                    self.best_seat, self.bar = seat, index
            elif suit == TRUMPS:
                self.best_suit, self.best_seat, self.bar, self.broken = suit, seat, index, True
        if self.order + 1 < self.seats:
            self.order += 1
            self.turn = (seat + 1) % self.seats
        else:
            self.order, self.turn, self.special = 0, self.best_seat, 0
            self.won += 1 << WON_BITS * self.turn
            self.left -= 1

    def after_last_trick(self) -> int:
        """`won` at the end, when the hand is over or the last trick is about to be led."""
        if not self.left:
            return self.won
        pile = bytes([self.seats])
        played = self.suits[TRUMPS].rstrip(pile)
        for holders in self.suits:
            if not played and self.turn in holders:
                played = holders.rstrip(pile)
        return self.won + (1 << WON_BITS * played[-1])


@lru_cache(maxsize=4096)
def run_starts(own: bytes, bar: int) -> list[int]:
    """The index of the lowest card in each run of a seat's own. The bar splits a run."""
    return [at for at, mine in enumerate(own) if mine and (at in (0, bar) or not own[at - 1])]


class Dealer:
    """Makes a State from each layout, beside the cards that one seat holds."""

    def __init__(
        self, board: Board, own: dict[Card, int], unseen: list[Card], voids: list[set[Suit]]
    ) -> None:
        """`own` gives the holder of each card that no layout places."""
        live, cards = sorted([*own, *unseen]), [*unseen, *own]
        by_suit = [[card for card in live if card.suit == suit] for suit in Suit]
        self.public = State(board, live, voids)
        self.places = {c: c.suit * RANKS + at for suit in by_suit for at, c in enumerate(suit)}
        self._own = bytes(own.values())
        # Translating these by a layout picks out each suit's holders, in one step.
        self._picks = [bytes(map(cards.index, suit)) for suit in by_suit]

    @staticmethod
    def beside(view: View, known: Knowledge) -> "Dealer":
        own = dict.fromkeys(view.hand, view.seat)
        return Dealer(view.board, own, known.cards[::-1], known.voids)

    def masked(self) -> State:
        """The state with no holder for the unseen cards. It serves for the seat's own turn."""
        return self.deal(bytes([MOST_SEATS]) * (len(self.places) - len(self._own)))

    def deal(self, layout: Layout, then: int | None = None) -> State:
        """`then` is the place of a card for the seat on turn to play."""
        holders = (layout + self._own).ljust(256)
        state = self.public.dealt([picks.translate(holders) for picks in self._picks])
        if then is not None:
            state.play(then)
        return state


def laid_out(board: Board, held: Holdings) -> State:
    """The state before the first card is played, when every holder's cards are given."""
    holders = {card: holder for holder, cards in enumerate(held) for card in cards}
    return Dealer(board, holders, [], []).deal(b"")
