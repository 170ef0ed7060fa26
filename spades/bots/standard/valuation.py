"""What a hand is worth before play: its tricks, and its chance of making Nil.

Each is a sum of named terms, such as "side king in 3". `weights.json` holds what each term
adds, fitted to simulated play by `python -m spades.training fit`.
"""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from spades.bots.bits import TRUMPS, above, ranks
from spades.bots.odds import logistic
from spades.bots.position import LEFT, NO_BID, PARTNER, RIGHT, Position
from spades.cards import RANK_LETTERS

WEIGHTS_FILE = "weights.json"
WEIGHT_UNIT = 1000  # Weights are whole thousandths, so sums are the same on every platform.

_LETTERS = "".join(RANK_LETTERS.values())
_TEN = _LETTERS.index("T")
_SEATS = {LEFT: "left", PARTNER: "partner", RIGHT: "right"}


class Weights(NamedTuple):
    tricks: dict[str, int]
    nil: dict[str, int]
    """In log-odds."""

    def expected_tricks(self, position: Position) -> float:
        return sum(self.tricks.get(term, 0) for term in trick_terms(position)) / WEIGHT_UNIT

    def nil_chance(self, position: Position) -> float:
        return logistic(sum(self.nil.get(term, 0) for term in nil_terms(position)) / WEIGHT_UNIT)


@cache
def shipped_weights() -> Weights:
    return Weights(**json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_bytes()))


def trick_terms(position: Position) -> list[str]:
    spades = position.hand[TRUMPS].bit_count()
    terms = ["base", f"{min(spades, 8)} spades", *_bid_terms(position)]
    for suit, mine in enumerate(position.hand):
        length = mine.bit_count()
        for rank in ranks(mine):
            if rank >= _TEN - 2 * (suit == TRUMPS):
                honour = f"{_kind(suit)} {_LETTERS[rank]}"
                terms.append(f"{honour} in {min(length, 6)}")
                terms.append(f"{honour} under {min(above(mine, rank), 2)} of mine")
        if suit != TRUMPS and length <= 2:
            terms.append(f"side suit of {length} with {min(spades, 5)} spades")
    return terms


def nil_terms(position: Position) -> list[str]:
    terms = ["base", *_bid_terms(position)]
    for suit, mine in enumerate(position.hand):
        terms.append(f"{_kind(suit)} suit of {min(mine.bit_count(), 6)}")
        # Only the lowest few matter: by the time that they are gone, so is the suit.
        for guards, rank in enumerate(ranks(mine)[:4]):
            terms.append(f"{_kind(suit)} {_LETTERS[rank]} over {guards}")
    return terms


def _bid_terms(position: Position) -> list[str]:
    bids = {name: position.bids[seat] for seat, name in _SEATS.items()}
    return [f"{name} bid {min(bid, 7)}" for name, bid in bids.items() if bid != NO_BID]


def _kind(suit: int) -> str:
    return "spade" if suit == TRUMPS else "side"
