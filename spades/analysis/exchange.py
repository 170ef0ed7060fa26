"""Which cards to pass in a Nil's exchange. The trainer compiles this too."""

from spades.analysis.bits import RANKS, TRUMPS, Masks, below, highest, lowest

GUARD = 0.24  # How much safer each lower card of its suit makes a high one.


def most_dangerous(hand: Masks, unseen: Masks) -> int:
    """The card likeliest to win a trick for a Nil. A spade can't be thrown away later."""
    chosen, worst = 0, -9.0
    for suit in range(4):
        if hand[suit]:
            rank, length = highest(hand[suit]), hand[suit].bit_count()
            danger = below(unseen[suit], rank) / (unseen[suit].bit_count() + 1)
            danger += 0.14 * (length - 1) if suit == TRUMPS else -GUARD * _guards(hand, suit)
            if danger > worst:
                chosen, worst = suit * RANKS + rank, danger
    return chosen


def after_passing(hand: Masks, deck: Masks, count: int) -> Masks:
    """What a Nil keeps, once it has passed that many cards and before it gets any back."""
    for _ in range(count):
        unseen = (deck[0] & ~hand[0], deck[1] & ~hand[1], deck[2] & ~hand[2], deck[3] & ~hand[3])
        suit, rank = divmod(most_dangerous(hand, unseen), RANKS)
        hand = (
            hand[0] ^ (suit == 0) << rank,
            hand[1] ^ (suit == 1) << rank,
            hand[2] ^ (suit == 2) << rank,
            hand[3] ^ (suit == 3) << rank,
        )
    return hand


def most_harmless(hand: Masks, unseen: Masks) -> int:
    """The card to give a Nil: a low one, from a short suit if possible, and not a spade."""
    chosen, least = 0, 99.0
    for suit in range(4):
        if hand[suit]:
            rank = lowest(hand[suit])
            harm = below(unseen[suit], rank) + 0.4 * hand[suit].bit_count() + 20 * (suit == TRUMPS)
            if harm < least:
                chosen, least = suit * RANKS + rank, harm
    return chosen


def _guards(hand: Masks, suit: int) -> float:
    """The cards under the top one, of which a high one is only half a guard."""
    return (hand[suit].bit_count() - 1 + below(hand[suit], min(highest(hand[suit]), 7))) / 2
