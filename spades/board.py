"""The public part of a hand, and the one source of what is legal."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeVar

from spades.bidding import NO_BID, bid_objection, cards_passed
from spades.cards import Card, Suit
from spades.following import breaks_spades, playable
from spades.moves import MOST_POSSIBLES, NIL, Call, Move, Talk
from spades.rules import Rules
from spades.rules.options import BLIND_DEFICIT
from spades.rules.ways import BlindNil, FailedNil, FirstTrick, SpadeLead
from spades.trick import Play, Trick, winning_play

Phase = Literal["draw", "blind", "talk", "bid", "pass", "play", "over"]

_Value = TypeVar("_Value")
_CALLS = {"draw": (Call.KEEP, Call.DISCARD), "blind": (Call.LOOK, Call.BLIND)}
_WRONG_KIND = {
    "draw": "the cards are still being drawn, so the move is keep or discard",
    "blind": "the player has yet to see their cards, so the move is look or blind",
    "talk": "the first partner says their books and up to two possibles, as in 3+1",
    "bid": "everyone bids before a card is played",
    "pass": "the exchange comes next, so the move must be a card to pass",
    "play": "the bidding is over, so the move must be a card",
}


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
    """The seats that may still bid blind, and so have not seen their cards."""
    blind: tuple[int, ...] = ()
    """The seats that did. Of a side's blind contract, it is the one that holds it in `bids`."""
    passers: tuple[int, ...] = ()
    """A seat for each card that is still to be passed, in order."""
    talk: tuple[Talk | None, ...] = ()
    """In team bidding, what each seat has said. Its entry in `bids` is then 0."""

    @staticmethod
    def start(
        rules: Rules, dealer: int, scores: Sequence[int], *, is_first: bool, is_drawn: bool
    ) -> "Board":
        seats, has_bidding = rules.seats, not (is_first and rules.unbid_first_hand)
        face_down, turn = _open_to_blind(rules, scores) * has_bidding, rules.left_of(dealer)
        if rules.has_talk and face_down and turn not in face_down:
            turn = rules.left_of(turn)
        return Board(
            rules,
            dealer,
            turn,
            bids=(None,) * seats,
            won=(0,) * seats,
            spades_broken=rules.spade_lead == SpadeLead.ANY_TIME,
            has_bidding=has_bidding,
            draws_left=seats * rules.tricks * is_drawn,
            face_down=face_down,
            talk=(None,) * seats * rules.has_talk,
        )

    @property
    def phase(self) -> Phase:
        if self.draws_left:
            return "draw"
        if self.has_bidding and None in self.bids:
            if self.turn in self.face_down:
                return "blind"
            return "talk" if self.talk and self.partners_bid(self.turn) is None else "bid"
        if self.passers:
            return "pass"
        return "over" if len(self.tricks) == self.rules.tricks else "play"

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played so far, in order."""
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick)

    @property
    def movers(self) -> tuple[int, ...]:
        """The seats whose move it is. A blind contract is one move, which both partners own."""
        return self.face_down if self.talk and self.face_down else (self.turn,)

    @property
    def bidding_order(self) -> tuple[int, ...]:
        steps = (1, 3, 2, 4) if self.talk else range(1, self.rules.seats + 1)
        return tuple(self.rules.left_of(self.dealer, step) for step in steps)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every bid or talk and every played card so far, in order."""
        said = (self.said_by(seat) or self.bids[seat] for seat in self.bidding_order)
        return (*(bid for bid in said if bid is not None), *(play.card for play in self.plays))

    @property
    def awaits_low_club(self) -> bool:
        """Whether the first lead is due from whoever holds that card, which a board can't know."""
        is_due = self.first_trick_rule >= FirstTrick.LOW_CLUB_LEADS
        return is_due and not self.trick and self.phase == "play"

    @property
    def first_trick_rule(self) -> FirstTrick:
        """The table's, until that trick is over."""
        return FirstTrick.FREE if self.tricks else self.rules.first_trick

    def said_by(self, seat: int) -> Talk | None:
        return self.talk[seat] if self.talk else None

    def is_blind(self, side: int) -> bool:
        """Whether the side's contract was bid blind."""
        return bool(self.talk) and any(self.rules.side_of(seat) == side for seat in self.blind)

    def passes(self, seat: int) -> int:
        """How many cards the seat exchanges with its partner, once both have bid."""
        stakes = self.nil_stake(seat), self.nil_stake(self.rules.partner_of(seat))
        return 0 if all(stakes) else cards_passed(self.rules, max(stakes))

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
        """The seat's bid in words, such as `4` or `Blind Nil`, or nothing if it has made none."""
        if talk := self.said_by(seat):
            return talk.name
        if self.is_blind(self.rules.side_of(seat)):
            return f"Blind {self.rules.blind_bid}"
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
        if phase == "talk":
            return _every_talk(self.rules.tricks)
        return _CALLS.get(phase, tuple(held))

    def objection(self, move: Move, held: Sequence[Card]) -> str | None:
        """The rule that `move` would break for the seat on turn, or None if it is legal."""
        phase = self.phase
        if phase == "over":
            return "the hand is over"
        if phase in _CALLS:
            return None if move in _CALLS[phase] else _WRONG_KIND[phase]
        if phase == "talk":
            return self._objection_in_talk(move)
        if phase == "bid":
            return self._objection_in_bidding(move, held)
        if not isinstance(move, Card):
            return _WRONG_KIND[phase] if self.has_bidding else "the first hand has no bids"
        if move not in held:
            return f"a player can only {phase} a card in their own hand"
        if self.awaits_low_club and move != self.rules.low_club:
            return f"the {self.rules.low_club.name} must be led to the first trick"
        allowed, rule = self._playable(held)
        return None if phase == "pass" or move in allowed else rule

    def after(self, move: Move) -> "Board":
        """The board once the seat on turn has made `move`, which must be legal."""
        if isinstance(move, Card):
            return self.after_pass() if self.passers else self._after_card(move)
        if isinstance(move, int):
            return self._after_bid(move)
        if isinstance(move, Talk):
            return self._replace(talk=_with(self.talk, self.turn, move))._after_bid(0)
        if self.draws_left:
            return self._replace(draws_left=self.draws_left - 1, turn=self.rules.left_of(self.turn))
        if self.talk:
            return self._after_sides_choice(move)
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

    def _after_sides_choice(self, call: Call) -> "Board":
        looked, closer = self._replace(face_down=()), self.rules.partner_of(self.turn)
        if call == Call.LOOK:
            return looked._replace(turn=self.bidding_order[0])
        bids = _with(self.bids, closer, self.rules.blind_bid)
        return looked._replace(bids=bids, blind=(closer,))._after_bid(0)

    def _after_bid(self, bid: int) -> "Board":
        board, order = self._replace(bids=_with(self.bids, self.turn, bid)), self.bidding_order
        if None in board.bids:
            turn = next(seat for seat in order if board.bids[seat] is None)
            face_down = tuple(filter(board._may_go_blind, self.face_down))
            return board._replace(turn=turn, face_down=face_down)
        givers = filter(board.nil_stake, order)
        pairs = [seat for giver in givers for seat in (giver, self.rules.partner_of(giver))]
        return board._passing(tuple(seat for seat in pairs for _ in range(board.passes(seat))))

    def _after_card(self, card: Card) -> "Board":
        rules, seat = self.rules, self.turn
        trick = (*self.trick, Play(seat, card))
        broken = self.spades_broken or breaks_spades(rules, card.suit, trick[0].card.suit)
        if len(trick) < rules.seats:
            return self._replace(trick=trick, turn=rules.left_of(seat), spades_broken=broken)
        winner = winning_play(trick).seat
        won = _with(self.won, winner, self.won[winner] + 1)
        tricks = (*self.tricks, trick)
        return self._replace(tricks=tricks, trick=(), won=won, turn=winner, spades_broken=broken)

    def _may_go_blind(self, seat: int) -> bool:
        partner_has = self.rules.partner_of(seat) in self.blind
        return not partner_has and not self._bid_objection(seat, NIL, 0)

    def _objection_in_talk(self, move: Move) -> str | None:
        if move in _CALLS["blind"]:
            return "a blind bid is not open to this side now"
        if isinstance(move, Talk) and move.books + move.possibles > self.rules.tricks:
            return f"books and possibles come to {self.rules.tricks} at most"
        return None if move in _every_talk(self.rules.tricks) else _WRONG_KIND["talk"]

    def _objection_in_bidding(self, move: Move, held: Sequence[Card]) -> str | None:
        if isinstance(move, Card):
            return _WRONG_KIND["bid"]
        if move in _CALLS["blind"]:
            return f"{'a blind bid' if self.talk else 'Blind Nil'} is not open to this player now"
        if isinstance(move, Talk) and self.talk:
            return "the second partner names the contract, which is one number"
        if type(move) is not int or not 0 <= move <= self.rules.tricks:
            lowest = "nil or a whole number from 1" if self.rules.nil_value else "a number from 0"
            return f"a bid is {lowest} to {self.rules.tricks}"
        return self._bid_objection(self.turn, move, _count_spades(held)) or None

    def _bid_objection(self, seat: int, bid: int, spades: int) -> str:
        partners = self.partners_bid(seat)
        rule = bid_objection(self.rules, bid, spades, NO_BID if partners is None else partners)
        return rule and rule.format(spades=spades, minimum=self.rules.minimum_bid)

    def _playable(self, held: Sequence[Card]) -> tuple[tuple[Card, ...], str | None]:
        special = self.first_trick_rule
        return playable(held, self.trick, spades_broken=self.spades_broken, special=special)


def _with(values: tuple[_Value, ...], seat: int, value: _Value) -> tuple[_Value, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


@cache
def _every_talk(tricks: int) -> tuple[Talk, ...]:
    possibles = range(MOST_POSSIBLES + 1)
    return tuple(
        Talk(n, more) for n in range(tricks + 1) for more in possibles if n + more <= tricks
    )


def _count_spades(cards: Sequence[Card]) -> int:
    return sum(card.suit == Suit.SPADES for card in cards)


def _open_to_blind(rules: Rules, scores: Sequence[int]) -> tuple[int, ...]:
    if not (rules.blind_nil or rules.blind_bid):
        return ()
    highest = max(scores) - BLIND_DEFICIT * (rules.blind_nil != BlindNil.ALWAYS)
    return tuple(seat for seat in range(rules.seats) if scores[rules.side_of(seat)] <= highest)
