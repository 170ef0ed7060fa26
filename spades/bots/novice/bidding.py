"""A bid from a rough count. It takes no notice of the score or the bags."""

from spades.analysis.shares import books_heard
from spades.cards import ACE, JACK, KING, TEN, Card, Suit
from spades.moves import NIL
from spades.view import View

CAUTION = 0.15  # Tricks that practice takes off the count.
GUARDED_KING, RUFF = 0.7, 0.6


def rough_bid(view: View, is_practised: bool) -> int:
    rules, board = view.rules, view.board
    bids = [bid for bid in view.legal_moves if isinstance(bid, int)]
    numbers = [bid for bid in bids if bid != NIL or not rules.nil_value]
    may_bid_nil = len(numbers) < len(bids) and board.partners_bid(view.seat) != NIL
    if not numbers or (may_bid_nil and _is_low(view.hand, is_practised)):
        return NIL
    wanted = books_heard(board) + max(_count(view, is_practised), _top_trumps(view))
    room = rules.tricks - board.contract(view.side)
    return min(numbers, key=lambda bid: (bid > room, abs(bid - wanted)))


def _ranks(hand: tuple[Card, ...], suit: Suit) -> list[int]:
    return [card.rank for card in hand if card.suit == suit]


def _top_trumps(view: View) -> int:
    """Those that are sure to win, by a count that needs no memory."""
    trumps = [card for card in reversed(view.rules.deck) if card.suit == Suit.SPADES]
    held = [card in view.hand for card in trumps]
    return max(2 * sum(held[:top]) - top for top in range(len(held) + 1))


def _count(view: View, is_practised: bool) -> float:
    hand, rules = view.hand, view.rules
    trumps = [card for card in reversed(rules.deck) if card.suit == Suit.SPADES]
    spades = [trumps.index(card) for card in hand if card.suit == Suit.SPADES]
    usual = len(trumps) * rules.tricks // len(rules.deck)
    count = sum(place < min(len(spades), 3 if is_practised else 4) for place in spades) + max(
        len(spades) - usual, 0.0
    )
    count = min(count, len(spades))
    sides = [_ranks(hand, suit) for suit in Suit if suit != Suit.SPADES]
    for ranks in sides:
        count += (ACE in ranks) + (KING in ranks) * (
            GUARDED_KING * (len(ranks) > 1) if is_practised else 1
        )
    if is_practised and len(spades) >= 2 and any(len(ranks) < 2 for ranks in sides):
        count += RUFF
    return count - CAUTION if is_practised else count


def _is_low(hand: tuple[Card, ...], is_practised: bool) -> bool:
    """Whether no card looks like a winner. With practice, low cards excuse a high one."""
    spades = _ranks(hand, Suit.SPADES)
    if len(spades) > 3 or max(spades, default=0) >= TEN:
        return False
    sides = [_ranks(hand, suit) for suit in Suit if suit != Suit.SPADES]
    if not is_practised:
        return all(rank <= JACK for ranks in sides for rank in ranks)
    return all(rank <= 6 + 3 * place for ranks in sides for place, rank in enumerate(ranks))
