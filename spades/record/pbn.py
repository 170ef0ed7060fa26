"""A whole deal on one line, in bridge's PBN notation: `N:AK3.Q52.JT98.432 QJ2...`.

The jokers are `B` and `L` among the spades. A promoted deuce stays in the suit printed on it.
"""

from spades.cards import BIG_JOKER, LITTLE_JOKER, Card, Suit
from spades.deal import Holdings
from spades.errors import NotationError
from spades.limits import quoted
from spades.rules import NORTH, Rules

_SUIT_ORDER = tuple(reversed(Suit))
_JOKERS = {"B": BIG_JOKER, "L": LITTLE_JOKER}


def spell_holdings(rules: Rules, holdings: Holdings) -> str:
    return f"{rules.seat_letter(NORTH)}:" + " ".join(map(_spell_holding, holdings))


def parse_holdings(rules: Rules, text: str) -> Holdings:
    """Read the hands, which run clockwise from the named seat, and return them from North."""
    # Word processors and phones turn the three dots of a one-suited hand into an ellipsis.
    seat, colon, rest = text.upper().replace("…", "...").partition(":")
    if not colon:
        raise NotationError("the cards start with the seat of the first hand, such as 'N:'")
    first = rules.parse_seat(seat)
    holdings = tuple(map(parse_holding, rest.replace(",", " ").split()))
    if len(holdings) != rules.seats:
        raise NotationError(f"a deal has {rules.seats} hands, not {len(holdings)}")
    return tuple(holdings[(seat - first) % rules.seats] for seat in range(rules.seats))


def _spell_holding(cards: tuple[Card, ...]) -> str:
    return ".".join(
        "".join(str(card)[0] for card in reversed(cards) if card.printed.suit == suit)
        for suit in _SUIT_ORDER
    )


def parse_holding(text: str) -> tuple[Card, ...]:
    if text == "-":
        raise NotationError("a hand is left out as '-', but every hand's cards are needed")
    groups = text.replace("10", "T").split(".")
    if len(groups) != len(_SUIT_ORDER):
        raise NotationError(f"{quoted(text)} is not a hand: write spades.hearts.diamonds.clubs")
    return tuple(
        _JOKERS.get(rank) or Card.parse(rank + suit.letter)
        for suit, ranks in zip(_SUIT_ORDER, groups, strict=True)
        for rank in ranks.strip(f"-{suit.symbol}{suit.letter}")
    )
