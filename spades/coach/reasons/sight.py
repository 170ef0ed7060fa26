"""What the seat on turn can be sure of about a card."""

from spades.analysis.knowledge import Knowledge
from spades.cards import Card, Suit
from spades.coach.reasons.reason import Reason
from spades.trick import beats, winning_play
from spades.view import View


class Sight:
    def __init__(self, view: View) -> None:
        board, rules = view.board, view.rules
        self.view, self.board, self.known = view, board, Knowledge(view)
        self.top = winning_play(board.trick) if board.trick else None
        self.to_come = [
            rules.left_of(view.seat, step) for step in range(1, rules.seats - len(board.trick))
        ]
        self.partner = rules.partner_of(view.seat) if rules.has_partners else None
        self.rivals = [seat for seat in range(rules.seats) if rules.side_of(seat) != view.side]
        self.is_on_nil = board.nil_alive(view.seat)
        has_nil = self.partner is not None and board.nil_alive(self.partner)
        self.partners_nil = self.partner if has_nil else None
        self.rival_nils = list(filter(board.nil_alive, self.rivals))

    def out(self, suit: Suit) -> list[Card]:
        return self.known.in_suit(suit)

    def own(self, suit: Suit) -> list[Card]:
        return [card for card in self.view.hand if card.suit == suit]

    def higher(self, card: Card) -> int:
        return sum(other > card for other in self.out(card.suit))

    def lower(self, card: Card) -> int:
        return len(self.out(card.suit)) - self.higher(card)

    def height(self, card: Card) -> float:
        """The share of its suit's unseen cards that it beats. Trumps are higher still."""
        share = self.lower(card) / max(len(self.out(card.suit)), 1)
        return share + (card.suit == Suit.SPADES)

    def is_top(self, card: Card) -> bool:
        return not self.higher(card) and bool(self.lower(card))

    def goes_over(self, card: Card) -> bool:
        return self.top is None or beats(card, self.top.card)

    def wins(self, card: Card) -> bool:
        """However the unseen cards lie."""
        threats = [other for other in self.known.cards if beats(other, card)]
        return self.goes_over(card) and not any(
            self.known.may_hold(seat, threat) for seat in self.to_come for threat in threats
        )

    def lacks(self, seat: int, suit: Suit) -> bool:
        """Whether the seat is known to have none, of a suit that is still out."""
        return bool(self.out(suit)) and not self.known.possible(seat, suit)

    def may_trump(self, seat: int, lead: Card) -> bool:
        if lead.suit == Suit.SPADES or self.board.first_trick_rule:
            return False
        return self.lacks(seat, lead.suit) and any(
            self.known.could_hold(seat, spade) for spade in self.out(Suit.SPADES)[-1:]
        )

    def may_come_again(self, suit: Suit) -> bool:
        """Whether another seat may still hold one when this trick is over."""
        is_followed = self.top is None or self.board.trick[0].card.suit == suit
        others = set(range(self.view.rules.seats)) - {self.view.seat}
        is_held = any(self.known.possible(seat, suit) for seat in others)
        return is_held and len(self.out(suit)) > len(self.to_come) * is_followed

    def guarded_by(self, card: Card) -> Card | None:
        """The second-best card of a side suit, if this is the only other one held."""
        own = self.own(card.suit)
        is_pair = card.suit != Suit.SPADES and len(own) == 2 and own[0] == card
        return own[1] if is_pair and self.higher(own[1]) == 1 < self.higher(card) else None

    def rank(self, card: Card) -> Reason:
        higher, lower = self.higher(card), self.lower(card)
        if not higher:
            return Reason("top" if lower else "alone", (card,))
        return self.over("high", card) if lower > higher else self.under("low", card)

    def under(self, kind: str, card: Card, *seats: int) -> Reason:
        """A reason that counts the unseen cards above this one."""
        return Reason(kind, (card,), seats, (self.higher(card), len(self.out(card.suit))))

    def over(self, kind: str, card: Card, *others: Card) -> Reason:
        return Reason(kind, (card, *others), numbers=(self.lower(card), len(self.out(card.suit))))

    def against_top(self, kind: str, card: Card, *seats: int) -> Reason:
        """A reason about this card and the one that is winning."""
        assert self.top is not None
        return Reason(kind, (card, self.top.card), (self.top.seat, *seats))

    def losing(self, card: Card) -> Reason:
        """How a card that does not take the lead leaves the trick."""
        could_compete = card.suit in (self.board.trick[0].card.suit, Suit.SPADES)
        return self.against_top("stays-under" if could_compete else "throws-away", card)
