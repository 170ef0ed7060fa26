"""The public part of a hand, and the one source of what is legal."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from spades.bidding import NO_BID, bid_objection
from spades.cards import Card, Suit
from spades.moves import NIL, Call, Move
from spades.rules import Rules
from spades.rules.options import BLIND_DEFICIT, PASSED_CARDS, BlindNil, FailedNil, SpadeLead
from spades.trick import Play, Trick, winning_play

Phase = Literal["draw", "blind", "bid", "pass", "play", "over"]

_CALLS = {"draw": (Call.KEEP, Call.DISCARD), "blind": (Call.LOOK, Call.BLIND)}
_WRONG_KIND = {
    "draw": "the cards are still being drawn, so the move is keep or discard",
    "blind": "the player has yet to see their cards, so the move is look or blind",
    "bid": "everyone bids before a card is played",
    "pass": "the exchange comes next, so the move must be a card to pass",
    "play": "the bidding is over, so the move must be a card",
}
_FOLLOW_SUIT = {suit: f"a player who holds {suit} must follow suit" for suit in Suit}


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
    has_bidding: bool = True
    """False in a hand that bids itself, where every bid stays None."""
    draws_left: int = 0
    face_down: tuple[int, ...] = ()
    """The seats that may still bid Blind Nil, and so have not seen their cards."""
    blind: tuple[int, ...] = ()
    """The seats that did bid it."""
    passers: tuple[int, ...] = ()
    """A seat for each card that is still to be passed, in order."""

    @staticmethod
    def start(
        rules: Rules, dealer: int, scores: Sequence[int], *, is_first: bool, is_drawn: bool
    ) -> "Board":
        seats, has_bidding = rules.seats, not (is_first and rules.unbid_first_hand)
        return Board(
            rules,
            dealer,
            turn=rules.left_of(dealer),
            bids=(None,) * seats,
            won=(0,) * seats,
            spades_broken=rules.spade_lead == SpadeLead.ANY_TIME,
            has_bidding=has_bidding,
            draws_left=seats * rules.tricks * is_drawn,
            face_down=_open_to_blind_nil(rules, scores) if has_bidding else (),
        )

    @property
    def phase(self) -> Phase:
        if self.draws_left:
            return "draw"
        if self.has_bidding and None in self.bids:
            return "blind" if self.turn in self.face_down else "bid"
        if self.passers:
            return "pass"
        return "over" if len(self.tricks) == self.rules.tricks else "play"

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played so far, in order."""
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every bid and played card so far, in order."""
        first = self.rules.left_of(self.dealer)
        bids = [bid for bid in self.bids[first:] + self.bids[:first] if bid is not None]
        return (*bids, *(play.card for play in self.plays))

    def contract(self, side: int) -> int:
        """The sum of the side's ordinary bids so far."""
        return sum(self.bids[seat] or 0 for seat in self.rules.seats_of(side))

    def needed(self, side: int) -> int:
        """The tricks that the side's contract still lacks."""
        taken = sum(self.won[seat] for seat in self.rules.seats_of(side) if self.helps(seat))
        return max(self.contract(side) - taken, 0)

    def nil_stake(self, seat: int) -> int:
        """How many Nils' worth the seat has bid: 1 for Nil, 2 for Blind Nil, otherwise 0."""
        if self.bids[seat] != NIL or not self.rules.nil_value:
            return 0
        return 2 if seat in self.blind else 1

    def nil_alive(self, seat: int) -> bool:
        return bool(self.nil_stake(seat)) and not self.won[seat]

    def helps(self, seat: int) -> bool:
        """Whether the seat is winning tricks for its side's contract, as a Nil is not."""
        if self.nil_stake(seat):
            return self.rules.failed_nil == FailedNil.HELPS and self.won[seat] > 0
        return True

    def bid_name(self, seat: int) -> str:
        """The seat's bid in words: `4`, `Nil` or `Blind Nil`, or nothing if it has made none."""
        bid = self.bids[seat]
        return "" if bid is None else (str(bid), "Nil", "Blind Nil")[self.nil_stake(seat)]

    def partners_bid(self, seat: int) -> int | None:
        return self.bids[self.rules.partner_of(seat)] if self.rules.has_partners else None

    def legal_moves(self, held: Sequence[Card]) -> tuple[Move, ...]:
        """The moves open to the seat on turn, given the cards that it holds."""
        phase = self.phase
        if phase == "play":
            return self._playable(held)[0]
        if phase == "bid":
            bids, spades = range(self.rules.tricks + 1), _count_spades(held)
            return tuple(bid for bid in bids if not self._bid_objection(self.turn, bid, spades))
        return _CALLS.get(phase, tuple(held))

    def objection(self, move: Move, held: Sequence[Card]) -> str | None:
        """The rule that `move` would break for the seat on turn, or None if it is legal."""
        phase = self.phase
        if phase == "over":
            return "the hand is over"
        if phase in _CALLS:
            return None if move in _CALLS[phase] else _WRONG_KIND[phase]
        if phase == "bid":
            return self._objection_in_bidding(move, held)
        if not isinstance(move, Card):
            return _WRONG_KIND[phase] if self.has_bidding else "the first hand has no bids"
        if move not in held:
            return f"a player can only {phase} a card in their own hand"
        playable, rule = self._playable(held)
        return None if phase == "pass" or move in playable else rule

    def after(self, move: Move) -> "Board":
        """The board once the seat on turn has made `move`, which must be legal."""
        if isinstance(move, Card):
            return self.after_pass() if self.passers else self._after_card(move)
        if isinstance(move, int):
            return self._after_bid(move)
        if self.draws_left:
            return self._replace(draws_left=self.draws_left - 1, turn=self.rules.left_of(self.turn))
        looked = self._replace(face_down=tuple(s for s in self.face_down if s != self.turn))
        if move == Call.LOOK:
            return looked
        return looked._replace(blind=(*self.blind, self.turn))._after_bid(NIL)

    def after_pass(self) -> "Board":
        """A passed card is face down, so the board is the same whichever it is."""
        return self._passing(self.passers[1:])

    def _passing(self, passers: tuple[int, ...]) -> "Board":
        turn = passers[0] if passers else self.rules.left_of(self.dealer)
        return self._replace(passers=passers, turn=turn)

    def _after_bid(self, bid: int) -> "Board":
        rules, seat = self.rules, self.turn
        bids = (*self.bids[:seat], bid, *self.bids[seat + 1 :])
        board = self._replace(bids=bids, turn=rules.left_of(seat))
        if self.face_down:
            board = board._replace(face_down=tuple(filter(board._may_go_blind, self.face_down)))
        if None in bids or not rules.exchange:
            return board
        givers = [seat for seat in self.blind if board.partners_bid(seat) != NIL]
        pairs = [seat for giver in givers for seat in (giver, rules.partner_of(giver))]
        return board._passing(tuple(seat for seat in pairs for _ in range(PASSED_CARDS)))

    def _after_card(self, card: Card) -> "Board":
        rules, seat = self.rules, self.turn
        trick = (*self.trick, Play(seat, card))
        broken = self.spades_broken or breaks_spades(rules, card.suit, trick[0].card.suit)
        if len(trick) < rules.seats:
            return self._replace(trick=trick, turn=rules.left_of(seat), spades_broken=broken)
        winner = winning_play(trick).seat
        won = (*self.won[:winner], self.won[winner] + 1, *self.won[winner + 1 :])
        tricks = (*self.tricks, trick)
        return self._replace(tricks=tricks, trick=(), won=won, turn=winner, spades_broken=broken)

    def _may_go_blind(self, seat: int) -> bool:
        partner_has = self.rules.partner_of(seat) in self.blind
        return not partner_has and not self._bid_objection(seat, NIL, 0)

    def _objection_in_bidding(self, move: Move, held: Sequence[Card]) -> str | None:
        if isinstance(move, Card):
            return _WRONG_KIND["bid"]
        if move in _CALLS["blind"]:
            return "Blind Nil is not open to this player now"
        if type(move) is not int or not 0 <= move <= self.rules.tricks:
            lowest = "nil or a whole number from 1" if self.rules.nil_value else "a number from 0"
            return f"a bid is {lowest} to {self.rules.tricks}"
        return self._bid_objection(self.turn, move, _count_spades(held)) or None

    def _bid_objection(self, seat: int, bid: int, spades: int) -> str:
        partners = self.partners_bid(seat)
        rule = bid_objection(self.rules, bid, spades, NO_BID if partners is None else partners)
        return rule and rule.format(spades=spades, minimum=self.rules.minimum_bid)

    def _playable(self, held: Sequence[Card]) -> tuple[tuple[Card, ...], str | None]:
        """The cards that may be played, and the rule that bars the others."""
        if self.trick:
            led = self.trick[0].card.suit
            if following := [card for card in held if card.suit == led]:
                return tuple(following), _FOLLOW_SUIT[led]
        elif not self.spades_broken and (plain := [c for c in held if c.suit != Suit.SPADES]):
            return tuple(plain), "spades can't be led until they are broken"
        return tuple(held), None


def breaks_spades(rules: Rules, suit: int, led_suit: int) -> bool:
    return suit == Suit.SPADES and (led_suit != suit or rules.spade_lead != SpadeLead.TRUMPED)


def _count_spades(cards: Sequence[Card]) -> int:
    return sum(card.suit == Suit.SPADES for card in cards)


def _open_to_blind_nil(rules: Rules, scores: Sequence[int]) -> tuple[int, ...]:
    if rules.blind_nil == BlindNil.OFF:
        return ()
    highest = max(scores) - BLIND_DEFICIT * (rules.blind_nil == BlindNil.BEHIND)
    return tuple(seat for seat in range(rules.seats) if scores[rules.side_of(seat)] <= highest)
