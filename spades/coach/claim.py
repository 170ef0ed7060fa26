"""When the rest of a hand is certain from what one seat can see."""

from collections.abc import Sequence
from typing import NamedTuple

from spades.analysis.knowledge import Knowledge
from spades.cards import Card, Suit
from spades.trick import beats, winning_play
from spades.view import View


class Claim(NamedTuple):
    tricks: int
    """How many more tricks the seat takes: all that are left, or none."""
    card: Card
    """The card to play now."""


def find_claim(view: View) -> Claim | None:
    """The seat's claim on its turn to play, if it holds however the unseen cards lie.

    Where another order of play could give tricks away, winning them all is claimed only if
    the contract needs them all: otherwise the player may prefer to dodge the bags.
    """
    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    if not cards or view.phase != "play" or view.board.first_trick_rule:
        return None
    board, hand = view.board, view.hand
    unseen = Knowledge(view).cards
    if board.trick:
        best = winning_play(board.trick).card
        if _never_wins(hand, best, unseen):
            return Claim(0, cards[0])
        rivals = [*unseen, best]
        wins_all = all(card.suit == Suit.SPADES for card in hand) and _unbeatable(hand, rivals)
    else:
        wanted = board.helps(view.seat) and board.needed(view.side) >= len(hand)
        runs = wanted and max(hand) in cards and _runs_from_the_top(hand, unseen)
        wins_all = runs or _unbeatable(hand, unseen)
    return Claim(len(hand), max(cards)) if wins_all else None


def _unbeatable(hand: Sequence[Card], rivals: Sequence[Card]) -> bool:
    return not any(beats(rival, card) for card in hand for rival in rivals)


def _never_wins(hand: Sequence[Card], best: Card, unseen: Sequence[Card]) -> bool:
    """No trump, and under every card that could be led: so the seat never gains the lead."""
    return not any(
        card.suit == Suit.SPADES or any(beats(card, rival) for rival in (best, *unseen))
        for card in hand
    )


def _runs_from_the_top(hand: Sequence[Card], unseen: Sequence[Card]) -> bool:
    """Whether leading spades first, and each suit from the top, wins against any split."""
    for suit in Suit:
        mine = sorted((card for card in hand if card.suit == suit), reverse=True)
        out = [card for card in unseen if card.suit == suit]
        if out and any(card < max(out) for card in mine[: len(out)]):
            return False
        if suit == Suit.SPADES and len(mine) < min(len(out), len(hand)):
            return False
    return True
