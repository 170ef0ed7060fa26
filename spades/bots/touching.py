"""The convention that every bot keeps: lead the top of touching cards, and follow with the lowest.

Two cards of a hand touch when no card that still matters ranks between them, so they play alike.
"""

from spades.analysis.bits import RANKS, codes_for, highest, lowest, top_of_run
from spades.cards import Card, Suit
from spades.following import owes_a_club
from spades.trick import winning_play
from spades.view import View


def by_convention(view: View, card: Card) -> Card:
    """Of `card` and its equals in the hand, the one to play to this trick."""
    board, codes = view.board, codes_for(view.rules)
    suit, rank = divmod(codes.of[card], RANKS)
    mine = codes.masks(view.hand)[suit]
    if mine == 1 << rank or (
        suit == Suit.CLUBS and owes_a_club(board.first_trick_rule, len(board.trick))
    ):
        return card
    gone = [played for trick in (*board.tricks, board.trick) for _, played in trick]
    if board.trick:  # The card that is winning still parts those that beat it from the rest.
        gone.remove(winning_play(board.trick).card)
    gone_here = (other for other in (*gone, *view.discarded) if other.suit == suit)
    others = codes.deck[suit] & ~mine & ~codes.masks(gone_here)[suit]
    equal = _bottom_of_run(mine, others, rank) if board.trick else top_of_run(mine, others, rank)
    return codes.card[suit * RANKS + equal]


def _bottom_of_run(mine: int, others: int, rank: int) -> int:
    floor = highest(others & (1 << rank) - 1) + 1
    return lowest(mine >> floor << floor)
