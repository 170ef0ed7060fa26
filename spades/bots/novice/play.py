"""A card by simple habits. The first that applies chooses it."""

from typing import NamedTuple

from spades.cards import ACE, JACK, KING, QUEEN, Card, Suit
from spades.trick import beats, winning_play
from spades.view import View


class Habit(NamedTuple):
    card: Card
    name: str
    reason: str


def plain_card(view: View, is_practised: bool) -> Habit:
    legal = (move for move in view.legal_moves if isinstance(move, Card))
    cards = sorted(legal, key=lambda card: (card.suit == Suit.SPADES, card.rank))
    return (_follow if view.board.trick else _lead)(view, cards, is_practised)


def _nils(view: View) -> tuple[int | None, list[int]]:
    """Partner's, if it is alive, and the opponents'."""
    rules = view.rules
    alive = [
        seat for seat in range(rules.seats) if seat != view.seat and view.board.nil_alive(seat)
    ]
    partner = rules.partner_of(view.seat)
    return partner if partner in alive else None, [seat for seat in alive if seat != partner]


def _lead(view: View, cards: list[Card], is_practised: bool) -> Habit:
    partners_nil, their_nils = _nils(view)
    side = [card for card in cards if card.suit != Suit.SPADES] or cards
    if view.board.nil_alive(view.seat):
        return Habit(min(cards, key=lambda card: card.rank), "low-on-nil", "On Nil, I lead low.")
    if partners_nil is not None:
        highest = max(cards, key=lambda card: card.rank)
        return Habit(highest, "high-for-nil", "Partner is on Nil, so I lead high.")
    if is_practised and their_nils:
        return Habit(side[0], "low-at-nil", "An opponent is on Nil, so I lead low.")
    if not is_practised or side[-1].rank == ACE:
        return Habit(side[-1], "lead-high", "I lead my highest card, hoping that it wins.")
    shortest = min(side, key=lambda card: sum(other.suit == card.suit for other in side))
    return Habit(shortest, "lead-short", "With no winner to lead, I lead low from a short suit.")


def _follow(view: View, cards: list[Card], is_practised: bool) -> Habit:
    board, rules = view.board, view.rules
    (seat, best), led = winning_play(board.trick), board.trick[0].card.suit
    winners = [card for card in cards if beats(card, best)]
    losers = [card for card in cards if card not in winners]
    partners_nil, their_nils = _nils(view)
    to_come = set(range(rules.seats)) - {view.seat, *(play.seat for play in board.trick)}
    if board.nil_alive(view.seat):
        card = losers[-1] if losers else cards[0 if to_come else -1]
        return Habit(card, "duck-on-nil", "On Nil, I play my highest card that loses, if I can.")
    if not winners:
        return Habit(cards[0], "throw-low", "I can't win, so I throw my lowest card.")
    is_ruff = winners[0].suit != led
    if partners_nil in (seat, *to_come):
        card = winners[0] if is_ruff or not to_come else winners[-1]
        return Habit(card, "cover-nil", "Partner is on Nil, so I go over the trick.")
    can_spare = board.needed(view.side) < len(view.hand) - 1
    if seat in their_nils and losers and can_spare:
        return Habit(losers[-1], "under-nil", "Their Nil is winning, so I stay under it.")
    if is_practised and to_come.intersection(their_nils) and can_spare and not is_ruff:
        return Habit(cards[0], "low-at-nil", "Their Nil is still to play, so I play low.")
    is_high = best.rank >= (QUEEN if is_practised else KING)
    is_safe = not to_come or is_ruff or is_high or best.suit != led
    if seat == rules.partner_of(view.seat) and board.helps(seat) and is_safe:
        return Habit(cards[0], "leave-to-partner", "Partner is winning, so I play low.")
    is_second = is_practised and len(board.trick) == 1 and bool(to_come) and best.rank < JACK
    if is_second and (bool(losers) and can_spare if is_ruff else winners[-1].rank < ACE):
        return Habit(cards[0], "second-low", "Second hand plays low.")
    if is_ruff or not to_come:
        return Habit(winners[0], "win-low", "I go over the trick as cheaply as I can.")
    return Habit(winners[-1], "play-high", "I play my highest card, hoping that it wins.")
