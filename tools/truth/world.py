"""A position with all its cards in sight, and other ways that the hidden ones could lie."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from spades import Card, Match, Suit
from spades.board import Board
from spades.rules.ways import Bidding, FailedNil

_SWAPS = 8


def outranks(card: Card, other: Card) -> bool:
    if card.suit != other.suit:
        return card.suit == Suit.SPADES
    return card.rank > other.rank


@dataclass(frozen=True)
class World:
    board: Board
    held: tuple[frozenset[Card], ...]
    """By seat, and then the cards in no hand that the mover has not seen."""
    scores: tuple[int, ...]
    earlier: tuple[tuple[Board, Card], ...]
    """Each card played so far, with the board before it."""
    fixed: frozenset[Card]
    """Hidden cards whose place is known, since the mover passed them."""

    @staticmethod
    def of(match: Match) -> "World":
        hand, seat, earlier = match.hand, match.board.turn, []
        before = match.restart(hand.number).hand
        for move in hand.moves:
            if before.board.phase == "play" and isinstance(move, Card):
                earlier.append((before.board, move))
            before = before.play(move)
        others = [own for by, own in enumerate(hand.drawn) if by != seat]
        pile = {*hand.stock[1:], *(draw.discarded for own in others for draw in own)}
        held = (*map(frozenset, hand.held), frozenset(pile))
        return World(match.board, held, match.scores, tuple(earlier), frozenset(hand.passed[seat]))

    @property
    def me(self) -> int:
        return self.board.turn

    @property
    def hand(self) -> frozenset[Card]:
        return self.held[self.me]

    @property
    def legal(self) -> tuple[object, ...]:
        return self.board.legal_moves(sorted(self.hand))

    @property
    def top(self) -> tuple[int, Card] | None:
        cards = [card for _, card in self.board.trick]
        alive = [card for card in cards if card.suit in (cards[0].suit, Suit.SPADES)]
        best = max(alive, key=lambda card: (card.suit == Suit.SPADES, card.rank), default=None)
        return next(((seat, card) for seat, card in self.board.trick if card == best), None)

    @property
    def later(self) -> list[int]:
        played = {self.me, *(seat for seat, _ in self.board.trick)}
        return [seat for seat in range(self.board.rules.seats) if seat not in played]

    @property
    def tricks_left(self) -> int:
        return self.board.rules.tricks - len(self.board.tricks)

    def of_suit(self, holder: int, suit: Suit) -> list[Card]:
        return sorted(card for card in self.held[holder] if card.suit == suit)

    def out(self, suit: Suit) -> list[Card]:
        others = (holder for holder in range(len(self.held)) if holder != self.me)
        return [card for holder in others for card in self.of_suit(holder, suit)]

    def above(self, card: Card) -> list[Card]:
        return [other for other in self.out(card.suit) if other.rank > card.rank]

    def goes_on_top(self, card: Card) -> bool:
        return card in self.legal and (self.top is None or outranks(card, self.top[1]))

    def replies(self, seat: int, card: Card) -> list[Card]:
        """What a later seat may play, once this card is down."""
        moves = self.board.after(card).legal_moves(sorted(self.held[seat]))
        return [move for move in moves if isinstance(move, Card)]

    def threats(self, card: Card) -> list[Card]:
        return [c for seat in self.later for c in self.replies(seat, card) if outranks(c, card)]

    def takes(self, card: Card) -> bool:
        return self.goes_on_top(card) and not self.threats(card)

    def is_partner(self, seat: int) -> bool:
        return self.board.rules.has_partners and abs(seat - self.me) == 2

    def is_rival(self, seat: int) -> bool:
        return seat != self.me and not self.is_partner(seat)

    def is_nil(self, seat: int) -> bool:
        return self.board.bids[seat] == 0 and self.board.rules.nil_value > 0

    def has_clean_nil(self, seat: int) -> bool:
        return self.is_nil(seat) and self.board.won[seat] == 0

    def team(self, seat: int) -> list[int]:
        return [seat, (seat + 2) % 4] if self.board.rules.has_partners else [seat]

    def contract(self, seat: int) -> int:
        return sum(self.board.bids[each] or 0 for each in self.team(seat))

    def short(self, seat: int) -> int:
        """The tricks that the seat's side still needs. Overtricks make it negative."""
        nils_count = self.board.rules.failed_nil == FailedNil.HELPS
        counted = (each for each in self.team(seat) if nils_count or not self.is_nil(each))
        return self.contract(seat) - sum(self.board.won[each] for each in counted)

    def others(
        self, chance: Random, keep: Card | None = None, *, own_too: bool
    ) -> Iterator["World"]:
        """Endless ways to deal the hidden cards. `own_too` hides the mover's, but for `keep`."""
        world = self
        holders = [at for at, cards in enumerate(self.held) if cards and (own_too or at != self.me)]
        while True:
            for _ in range(_SWAPS * (len(holders) > 1)):
                ring = chance.sample(holders, chance.randint(2, min(len(holders), 3)))
                world = world._passed_round(chance, ring, keep, own_too)
            yield world

    def _passed_round(
        self, chance: Random, ring: list[int], keep: Card | None, own_too: bool
    ) -> "World":
        """Each passes a card to the next. Some layouts can't be reached by swaps between two."""
        cards = [chance.choice(sorted(self.held[holder])) for holder in ring]
        counts_spades = self.board.rules.bidding in (Bidding.MIRROR, Bidding.WHIZ)
        has_told = counts_spades and any(map(self._told_spades, ring))
        if has_told and len({card.suit == Suit.SPADES for card in cards}) > 1:
            return self
        if set(cards) & ({keep} if own_too else self.fixed):
            return self
        held = list(self.held)
        for at, holder in enumerate(ring):
            held[holder] ^= {cards[at], cards[at - 1]}
        world = replace(self, held=tuple(held))
        is_legal = all(map(world._has_played_legally, ring))
        return world if is_legal and (keep is None or keep in world.legal) else self

    def _told_spades(self, seat: int) -> bool:
        bid = self.board.bids[seat]
        return bid is not None and (bid > 0 or self.board.rules.bidding == Bidding.MIRROR)

    def _has_played_legally(self, holder: int) -> bool:
        cards = set(self.held[holder])
        for board, card in reversed(self.earlier):
            if board.turn == holder:
                cards.add(card)
                if card not in board.legal_moves(sorted(cards)):
                    return False
        return True
