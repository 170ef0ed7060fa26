"""What is certain about the cards that a seat has not seen."""

from copy import copy
from itertools import combinations

from spades.board import Board
from spades.cards import Card, Suit
from spades.following import breaks_spades
from spades.rules.ways import Bidding, FirstTrick, SpadeLead
from spades.view import View


class Knowledge:
    """It follows from the rules alone, and infers nothing from good bidding or good play.

    The unseen cards have one more holder than the table has seats. That is the pile, which is
    empty unless two play: then it is the stock and the other player's discards.
    """

    def __init__(self, view: View) -> None:
        board, rules = view.board, view.rules
        seen = {*view.hand, *view.discarded, view.offer}
        self.pile = rules.seats
        self.voids: list[set[Suit]] = [set() for _ in range(rules.seats + 1)]
        """By holder, the suits that the play has shown it to lack."""
        self.room = [_held_before_play(board, seat) for seat in range(rules.seats)]
        """By holder, how many of the unseen cards it has."""
        self.spades: dict[int, int] = {}
        """How many spades a seat still holds, where its bid gave their number away."""
        for seat, bid in enumerate(board.bids):
            is_a_count = rules.bidding == Bidding.MIRROR or (rules.bidding == Bidding.WHIZ and bid)
            if is_a_count and bid is not None and seat != view.seat:
                self._note_spades(view, seat, bid)
        self._lowest_clubs: dict[int, Card] = {}
        broken = rules.spade_lead == SpadeLead.ANY_TIME
        for trick in filter(None, (*board.tricks, board.trick)):
            led = trick[0].card.suit
            if led == Suit.SPADES and not broken:
                self.voids[trick[0].seat].update(suit for suit in Suit if suit != led)
            for seat, card in trick:
                seen.add(card)
                self.room[seat] -= 1
                if card.suit != led:
                    self.voids[seat].add(led)
                if card.suit == Suit.SPADES:
                    broken = broken or breaks_spades(rules, card.suit, led)
                    if seat in self.spades:
                        self.spades[seat] -= 1
        self.cards = [card for card in rules.deck if card not in seen]
        self.room[view.seat] -= len(view.hand)
        self.room.append(len(self.cards) - sum(self.room))
        self._held_by = dict.fromkeys(view.passed, rules.partner_of(view.seat))
        if rules.first_trick:
            self._note_first_trick(board)

    def _note_spades(self, view: View, seat: int, dealt: int) -> None:
        """A bid counts the spades as dealt, and an exchange between opponents loses that count."""
        board = view.board
        if view.rules.side_of(seat) == view.side:
            gained = (
                sum(c.suit == Suit.SPADES for c in way) for way in (view.passed, view.received)
            )
            self.spades[seat] = dealt + next(gained) - next(gained)
        elif None in board.bids or not board.passes(seat):
            self.spades[seat] = dealt

    def _note_first_trick(self, board: Board) -> None:
        rule = board.rules.first_trick
        if board.awaits_low_club:
            self._held_by[board.rules.low_club] = board.turn
        for seat, card in board.tricks[0] if board.tricks else board.trick:
            is_first = seat == board.plays[0].seat
            follows_no_spade = is_first or board.plays[0].card.suit != Suit.SPADES
            if card.suit == Suit.SPADES and follows_no_spade and rule != FirstTrick.LOW_CLUB_LEADS:
                self.voids[seat].update(suit for suit in Suit if suit != Suit.SPADES)
            if card.suit == Suit.CLUBS and rule == FirstTrick.LOWEST_CLUB:
                self._lowest_clubs[seat] = card

    def in_suit(self, suit: Suit) -> list[Card]:
        return [card for card in self.cards if card.suit == suit]

    def may_hold(self, holder: int, card: Card) -> bool:
        """Whether anything known of this holder, or of this unseen card, keeps them apart."""
        if card.suit in self.voids[holder] or self._held_by.get(card, holder) != holder:
            return False
        if self._lowest_clubs and card < self._lowest_clubs.get(holder, card):
            return False
        if (spades := self.spades.get(holder)) is None:
            return self.room[holder] > 0
        return spades > 0 if card.suit == Suit.SPADES else spades < self.room[holder]

    def possible(self, seat: int, suit: Suit) -> list[Card]:
        """The cards of `suit` that another seat may hold."""
        return [card for card in self.in_suit(suit) if self.may_hold(seat, card)]

    def could_hold(self, holder: int, card: Card) -> bool:
        """Whether some layout has the card there. `may_hold` does not count everyone's room."""
        if not self.may_hold(holder, card):
            return False
        pinned = copy(self)
        pinned._held_by = self._held_by | {card: holder}
        return pinned.can_be_dealt()

    def can_be_dealt(self) -> bool:
        """Whether any layout fits: no group of places may outnumber the cards that suit it.

        That is Hall's theorem. A seat's known spades are places apart from its others.
        """
        places: list[tuple[int, set[Card]]] = []
        for holder, room in enumerate(self.room):
            cards = {card for card in self.cards if self.may_hold(holder, card)}
            if (spades := self.spades.get(holder)) is None:
                places.append((room, cards))
            else:
                trumps = cards.intersection(self.in_suit(Suit.SPADES))
                places += [(spades, trumps), (room - spades, cards - trumps)]
        places = [place for place in places if place[0]]
        groups = (group for size in range(len(places)) for group in combinations(places, size + 1))
        return all(room > 0 for room, _ in places) and all(
            sum(room for room, _ in group) <= len(set().union(*(cards for _, cards in group)))
            for group in groups
        )


def _held_before_play(board: Board, seat: int) -> int:
    """A full hand, but for the draws and passes that are still to come."""
    rules = board.rules
    draws = (board.draws_left + (seat == board.turn)) // rules.seats
    passes = board.passers.count(seat) - board.passers.count(rules.partner_of(seat))
    return rules.tricks - draws + passes
