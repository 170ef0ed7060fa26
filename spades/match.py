"""A match: its rules, its deal number and its moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spades.board import Board, Phase
from spades.cards import Card
from spades.deal import (
    Holdings,
    check_deal_number,
    check_holdings,
    cut_into_hands,
    first_dealer,
    hand_key,
    shuffle_with_misdeals,
    shuffled,
)
from spades.errors import IllegalMoveError, SpadesError
from spades.hand import Hand
from spades.moves import Move, Talk, parse_move
from spades.rules import CLASSIC, Rules
from spades.rules.ways import Game
from spades.scoring import (
    NO_LIMIT,
    SideScore,
    check_standing,
    checked_sets,
    match_winner,
    score_hand,
)
from spades.view import View


@dataclass(frozen=True, slots=True)
class ScoredHand:
    """A finished hand: each side's score for it, and the match score before it."""

    hand: Hand
    sides: tuple[SideScore, ...]
    scores_before: tuple[int, ...]
    bags_before: tuple[int, ...]
    sets_before: tuple[int, ...] = ()

    @property
    def scores_after(self) -> tuple[int, ...]:
        pairs = zip(self.scores_before, self.sides, strict=True)
        return tuple(score + side.points for score, side in pairs)

    @property
    def bags_after(self) -> tuple[int, ...]:
        return tuple(side.bags_after for side in self.sides)

    @property
    def sets_after(self) -> tuple[int, ...]:
        pairs = zip(self.sets_before, self.sides, strict=False)
        return tuple(sets + (not side.made) for sets, side in pairs)


@dataclass(frozen=True, slots=True, repr=False)
class Match:
    """A match at one moment. Begin with `Match.new`; every change returns a new match.

    The last card of a hand scores it and deals the next, unless the match is won: then `hand`
    stays the final hand.
    """

    deal: int
    hand: Hand
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    history: tuple[ScoredHand, ...] = ()
    winner: int | None = None
    resigned: int | None = None
    """The side that gave up, if one did."""
    set_hands: tuple[tuple[int, Holdings], ...] = ()
    """The hands whose shuffle `with_cards` replaced, by hand number."""
    sets: tuple[int, ...] = ()
    """Under a set limit, how often each side's contract has failed."""

    @staticmethod
    def new(
        deal: int,
        rules: Rules = CLASSIC,
        *,
        dealer: int | None = None,
        scores: Sequence[int] | None = None,
        bags: Sequence[int] | None = None,
        hand_number: int = 1,
        sets: Sequence[int] | None = None,
    ) -> "Match":
        """Deal a match. The keywords set where it starts; the deal number fixes the rest."""
        check_deal_number(deal)
        if type(hand_number) is not int or hand_number < 1:
            raise SpadesError(f"hands are numbered from 1, not {hand_number!r}")
        if dealer is None:
            dealer = rules.left_of(first_dealer(rules, deal), hand_number - 1)
        _check_index(dealer, rules.seats, "the dealer")
        scores = (0,) * rules.sides if scores is None else tuple(scores)
        bags = (0,) * rules.sides if bags is None else tuple(bags)
        check_standing(rules, scores, bags)
        hand = _dealt(deal, rules, hand_number, dealer, scores, None)
        return Match(deal, hand, scores, bags, sets=checked_sets(rules, sets, scores))

    @property
    def rules(self) -> Rules:
        return self.hand.board.rules

    @property
    def board(self) -> Board:
        return self.hand.board

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    @property
    def phase(self) -> Phase:
        return "over" if self.is_over else self.board.phase

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the match is over."""
        return None if self.is_over else self.board.turn

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.is_over else self.hand.legal_moves

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every hand dealt so far, the current one last."""
        finished = tuple(scored.hand for scored in self.history)
        return finished if self.board.phase == "over" else (*finished, self.hand)

    def view(self, seat: int | None = None) -> View:
        """What `seat` may know; by default, the seat to move."""
        if seat is None:
            seat = self.board.turn
        _check_index(seat, self.rules.seats, "a seat")
        hand, board = self.hand, self.board
        return View(
            seat,
            () if seat in board.face_down else hand.held[seat],
            board,
            self.scores,
            self.bags,
            self._hands_left,
            offer=hand.stock[0] if hand.stock and seat == board.turn else None,
            discarded=tuple(sorted(draw.discarded for draw in hand.drawn[seat])),
            passed=hand.passed[seat],
            received=hand.passed[board.rules.partner_of(seat)],
            is_over=self.is_over,
            sets=self.sets,
        )

    def play(self, move: Move | str) -> "Match":
        """The match after the seat on turn makes `move`, which may be spelt as text.

        Raises NotationError for text that is no move, and IllegalMoveError for a move that
        breaks a rule.
        """
        if isinstance(move, str):
            move = parse_move(move, self.rules)
        elif isinstance(move, Card):
            move = self.rules.ranked(move)
        if type(move) is int and self.phase == "talk":
            move = Talk(move)
        self._require_unfinished()
        hand = self.hand.play(move)
        return self._scored(hand) if hand.board.phase == "over" else replace(self, hand=hand)

    def undo(self) -> "Match":
        """The match before its last move, or before a resignation."""
        if self.resigned is not None:
            return replace(self, winner=None, resigned=None)
        if self.hand.moves and not self.is_over:
            match, moves = self._at_start_of(self.hand), self.hand.moves
        elif self.history:
            last = self.history[-1].hand
            match, moves = self._at_start_of(last), last.moves
        else:
            raise SpadesError("there is no move to undo")
        for move in moves[:-1]:
            match = match.play(move)
        return match

    def restart(self, hand_number: int | None = None) -> "Match":
        """The match as it stood when that hand was dealt; by default, its first."""
        first = (self.history[0].hand if self.history else self.hand).number
        number = first if hand_number is None else hand_number
        if type(number) is not int or not first <= number <= self.hand.number:
            raise SpadesError(f"hand {hand_number} has not been dealt in this match")
        is_current = number == self.hand.number
        return self._at_start_of(self.hand if is_current else self.history[number - first].hand)

    def resign(self, side: int) -> "Match":
        """The match once `side` has given it up. The unfinished hand is not scored."""
        self._require_unfinished()
        _check_index(side, self.rules.sides, "a side")
        rivals = [rival for rival in range(self.rules.sides) if rival != side]
        return replace(self, resigned=side, winner=max(rivals, key=self.scores.__getitem__))

    def with_cards(self, holdings: Holdings) -> "Match":
        """The match with these cards, by seat, in place of the current hand's shuffle or draw."""
        if self.is_over or self.hand.moves:
            raise SpadesError("a hand's cards can only be set before its first bid")
        dealt = checked_holdings(self.rules, holdings)
        set_hands = dict(self.set_hands) | {self.hand.number: dealt}
        match = replace(self, set_hands=tuple(sorted(set_hands.items())))
        return replace(match, hand=match._deal(self.hand.number, self.board.dealer, self.scores))

    def __repr__(self) -> str:
        return (
            f"<Match deal={self.deal} hand={self.hand.number} phase={self.phase} "
            f"scores={self.scores} bags={self.bags}>"
        )

    def _require_unfinished(self) -> None:
        if self.is_over:
            raise IllegalMoveError("the match is over, so no more moves can be made")

    @property
    def _hands_left(self) -> int:
        limit = self.rules.hand_limit
        return max(limit - self.hand.number + 1, 1) if limit else NO_LIMIT

    def _deal(self, number: int, dealer: int, scores: tuple[int, ...]) -> Hand:
        set_cards = dict(self.set_hands).get(number)
        return _dealt(self.deal, self.rules, number, dealer, scores, set_cards)

    def _scored(self, hand: Hand) -> "Match":
        board = hand.board
        scored = ScoredHand(hand, score_hand(board, self.bags), self.scores, self.bags, self.sets)
        winner = match_winner(board, scored.scores_after, self._hands_left - 1, scored.sets_after)
        if winner is None:
            dealer = self.rules.left_of(board.dealer)
            hand = self._deal(hand.number + 1, dealer, scored.scores_after)
        return replace(
            self,
            hand=hand,
            scores=scored.scores_after,
            bags=scored.bags_after,
            history=(*self.history, scored),
            winner=winner,
            sets=scored.sets_after,
        )

    def _at_start_of(self, hand: Hand) -> "Match":
        count = hand.number - self.history[0].hand.number if self.history else 0
        scores, bags, sets = self.scores, self.bags, self.sets
        if count < len(self.history):
            then = self.history[count]
            scores, bags, sets = then.scores_before, then.bags_before, then.sets_before
        fresh, earlier = self._deal(hand.number, hand.board.dealer, scores), self.history[:count]
        return Match(self.deal, fresh, scores, bags, earlier, set_hands=self.set_hands, sets=sets)


def checked_holdings(rules: Rules, holdings: Holdings) -> Holdings:
    """Cards set out by hand, as the table ranks and sorts them. They must make a whole deal."""
    dealt = tuple(tuple(sorted(map(rules.ranked, cards))) for cards in holdings)
    check_holdings(rules, dealt)
    return dealt


def _dealt(
    deal: int,
    rules: Rules,
    number: int,
    dealer: int,
    scores: tuple[int, ...],
    set_cards: Holdings | None,
) -> Hand:
    key, is_drawn = hand_key(deal, number), rules.game == Game.TWO and not set_cards
    board = Board.start(rules, dealer, scores, is_first=number == 1, is_drawn=is_drawn)
    if is_drawn:
        return Hand.start(number, board, ((),) * rules.seats, stock=shuffled(rules, key))
    if set_cards:
        return Hand.start(number, board, set_cards)
    cards, misdeals = shuffle_with_misdeals(rules, key)
    return replace(Hand.start(number, board, cut_into_hands(rules, cards)), misdeals=misdeals)


def _check_index(index: int, count: int, noun: str) -> None:
    if type(index) is not int or not 0 <= index < count:
        raise SpadesError(f"{noun} is a number from 0 to {count - 1}, not {index!r}")
