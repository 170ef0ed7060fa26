"""Which deals are likely to lead to a rare kind of position. Only the search looks at all hands."""

from spades import Card, Match, Suit
from tools.reported.cards import rough_tricks

_ACE_OF_SPADES = Card.parse("AS")


def any_deal(match: Match) -> bool:
    return True


def one_side_has_the_spades(match: Match) -> bool:
    spades = [sum(card.suit == Suit.SPADES for card in hand) for hand in match.hand.dealt]
    return any(min(spades[side::2]) >= 4 and max(spades[1 - side :: 2]) <= 3 for side in range(2))


def nil_faces_the_ace(match: Match) -> bool:
    """Whether the partner of the seat with the ace of spades has a hand weak enough for Nil."""
    hands = match.hand.dealt
    holder = next(seat for seat, hand in enumerate(hands) if _ACE_OF_SPADES in hand)
    return rough_tricks(match.rules, hands[match.rules.partner_of(holder)]) < 1.5


def one_side_has_the_tricks(match: Match) -> bool:
    tricks = [rough_tricks(match.rules, hand) for hand in match.hand.dealt]
    return max(sum(tricks[side::2]) for side in range(2)) >= 9.5
