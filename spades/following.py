"""Which cards a table lets a player lead or follow with."""

from collections.abc import Sequence

from spades.cards import Card, Suit
from spades.rules import Rules
from spades.rules.ways import FirstTrick, SpadeLead
from spades.trick import Trick

BARS_TRUMPS = (int(FirstTrick.NO_TRUMPS), int(FirstTrick.LOWEST_CLUB))
_FOLLOW_SUIT = {suit: f"a player who holds {suit} must follow suit" for suit in Suit}


def playable(
    held: Sequence[Card], trick: Trick, *, spades_broken: bool, special: FirstTrick
) -> tuple[tuple[Card, ...], str | None]:
    """The cards that may be played, and the rule that bars the others.

    `special` is the table's rule for the first trick, and FREE on any other.
    """
    clubs = (card for card in held if card.suit == Suit.CLUBS)
    if owes_a_club(special, len(trick)) and (club := min(clubs, default=None)):
        return (club,), "everyone plays their lowest club to the first trick"
    if trick:
        led = trick[0].card.suit
        if following := [card for card in held if card.suit == led]:
            return tuple(following), _FOLLOW_SUIT[led]
    bars_trumps = special in BARS_TRUMPS
    may_trump = (bool(trick) or spades_broken) and not bars_trumps
    if may_trump or not (plain := tuple(card for card in held if card.suit != Suit.SPADES)):
        return tuple(held), None
    if bars_trumps:
        return plain, "spades can't be played to the first trick"
    return plain, "spades can't be led until they are broken"


def owes_a_club(special: int, order: int) -> bool:
    """Whether a player with `order` cards before them must play their lowest club."""
    return special == FirstTrick.LOWEST_CLUB or (
        special == FirstTrick.LOW_CLUB_LEADS and order == 0
    )


def breaks_spades(rules: Rules, suit: int, led_suit: int) -> bool:
    return suit == Suit.SPADES and (led_suit != suit or rules.spade_lead != SpadeLead.TRUMPED)
