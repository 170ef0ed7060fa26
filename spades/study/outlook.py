"""What a seat could expect at a point of the hand: of its score, and of the unseen cards."""

from typing import NamedTuple

from spades.analysis import Belief
from spades.analysis.search import Search
from spades.cards import Card, Suit
from spades.moves import Move
from spades.slices import Sliced
from spades.view import View

CARD_TRIALS, BID_TRIALS = 64, 32
MOST_CARDS, OF_ONE_SUIT = 6, 2


class Whereabouts(NamedTuple):
    card: Card
    chances: tuple[float, ...]
    """By seat."""


def expected_margin(view: View, move: Move) -> Sliced[float]:
    """The side's points less the others', with each bag bearing its share of the penalty."""
    search = Search(view)
    own = search.trials.stands_for[move]
    yield from search.reach(own, CARD_TRIALS if view.phase == "play" else BID_TRIALS)
    return search.mean([ending.value for ending in search.endings[own]])


def whereabouts(view: View) -> list[Whereabouts]:
    """Of the unseen cards that matter most: the best of the suit led, and of spades, first."""
    belief, trick = Belief(view), view.board.trick
    first = (trick[0].card.suit, Suit.SPADES) if trick else (Suit.SPADES,)

    def importance(card: Card) -> tuple[bool, int, int]:
        higher = sum(other.suit == card.suit and other > card for other in belief.unseen)
        return not (card.suit in first and higher < OF_ONE_SUIT), higher, -card.suit

    chosen = sorted(belief.unseen, key=importance)[:MOST_CARDS]
    return [
        Whereabouts(card, tuple(belief.chance(seat, card) for seat in range(view.rules.seats)))
        for card in sorted(chosen, key=lambda c: (c.suit != first[0], -c.suit, -c.rank))
    ]
