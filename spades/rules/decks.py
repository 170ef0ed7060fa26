"""The cards that each table plays with."""

from functools import cache

from spades.cards import BIG_JOKER, DECK, HIGH_DEUCES, LITTLE_JOKER, TOP_DIAMOND, Card, Suit
from spades.rules.ways import Game, Trumps

_JOKERS = (LITTLE_JOKER, BIG_JOKER)
_HIGH_SPADE = HIGH_DEUCES[-1]

_ADDED = {
    Trumps.PLAIN: (),
    Trumps.JOKER_JOKER_ACE: _JOKERS,
    Trumps.JOKER_JOKER_DEUCE_ACE: (_HIGH_SPADE, *_JOKERS),
    Trumps.JOKER_JOKER_DEUCE_DEUCE: (_HIGH_SPADE, TOP_DIAMOND, *_JOKERS),
    Trumps.DEUCES_HIGH: HIGH_DEUCES,
}
_DEUCES_OUT = {Game.THREE: (Suit.CLUBS,), Game.FIVE: (Suit.CLUBS, Suit.DIAMONDS)}


@cache
def deck_for(game: Game, trumps: Trumps) -> tuple[Card, ...]:
    """Sorted, which is the order that a shuffle starts from."""
    added = _ADDED[trumps]
    deuces = _DEUCES_OUT.get(game, ())
    if BIG_JOKER in added:
        deuces = () if game == Game.THREE else (Suit.CLUBS, Suit.HEARTS)
    removed = {*(Card(suit, 2) for suit in deuces), *(card.printed for card in added)}
    return (*(card for card in DECK if card not in removed), *added)
