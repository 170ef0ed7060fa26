"""What a hand is worth before play: its tricks, and its chance of making Nil.

Each is a sum of named terms, such as "side king in 3". The files in WEIGHTS_FOLDER hold what each
term adds, fitted to simulated play by `python -m spades.training fit`. There is one for each
number of players, and a correction for each house rule that changes what a hand is worth.
"""

import json
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from spades.analysis.bits import TRUMPS, Masks, above, codes_for, lowest, ranks
from spades.analysis.exchange import after_passing
from spades.analysis.odds import logistic
from spades.cards import RANK_LETTERS, Suit
from spades.rules import Rules
from spades.rules.ways import Bidding, FirstTrick, Game
from spades.view import View

WEIGHTS_FOLDER = "valuation_weights"
WEIGHT_UNIT = 1000  # Weights are whole thousandths, so sums are the same on every platform.

_LETTERS = "".join(RANK_LETTERS.values())
_TEN = _LETTERS.index("T")


class Holding(NamedTuple):
    hand: Masks
    deck: Masks
    heard: list[str]
    """Terms for the bids made so far."""
    kept: Masks
    """The cards that would be left after passing on a Nil."""
    plays_lowest_club: bool


def holding_with(rules: Rules, hand: Masks, heard: list[str]) -> Holding:
    deck, plays_lowest_club = codes_for(rules).deck, rules.first_trick == FirstTrick.LOWEST_CLUB
    return Holding(hand, deck, heard, after_passing(hand, deck, rules.nil_pass), plays_lowest_club)


class Weights(NamedTuple):
    tricks: dict[str, int]
    nil: dict[str, int]
    """In log-odds."""

    def expected_tricks(self, holding: Holding) -> float:
        return sum(self.tricks.get(term, 0) for term in trick_terms(holding)) / WEIGHT_UNIT

    def nil_chance(self, holding: Holding) -> float:
        return logistic(sum(self.nil.get(term, 0) for term in nil_terms(holding)) / WEIGHT_UNIT)


def weight_files(rules: Rules) -> tuple[str, ...]:
    """The names of the files that add up to a table's weights."""
    names = [rules.game.name.lower()]
    if (trumps := codes_for(rules).deck[TRUMPS].bit_count()) > len(_LETTERS):
        names.append("three-jokers" if rules.game == Game.THREE else f"{trumps}-trumps")
    if rules.has_partners and rules.bidding in (Bidding.WHIZ, Bidding.SUICIDE, Bidding.TEAM):
        names.append(rules.bidding.name.lower())
    if rules.nil_pass:
        names.append(f"pass-{rules.nil_pass}")
    if rules.first_trick == FirstTrick.LOWEST_CLUB:
        names.append("lowest-club")
    return tuple(names)


@cache
def read_weights(names: tuple[str, ...]) -> Weights:
    totals: dict[str, Counter[str]] = {kind: Counter() for kind in Weights._fields}
    for name in names:
        path = files(__package__) / WEIGHTS_FOLDER / f"{name}.json"
        for kind, weights in json.loads(path.read_bytes()).items():
            totals[kind].update(weights)
    return Weights(**totals)


def weights_for(rules: Rules) -> Weights:
    return read_weights(weight_files(rules))


def lone_holding(view: View) -> Holding:
    codes, rules = codes_for(view.rules), view.rules
    made = [bid for bid in view.board.bids if bid is not None]
    surplus = round(sum(made) - len(made) * (rules.tricks / rules.seats - 0.5))
    heard = [f"{len(made)} bids before", f"{min(max(surplus, -4), 4)} over their share"]
    heard += ["a Nil"] * sum(map(view.board.nil_alive, range(rules.seats)))
    return holding_with(rules, codes.masks(view.hand), heard)


def trick_terms(holding: Holding) -> list[str]:
    spades = holding.hand[TRUMPS].bit_count()
    terms = ["base", f"{min(spades, 8)} spades", *holding.heard]
    for suit, mine in enumerate(holding.hand):
        length = mine.bit_count()
        for rank in ranks(mine):
            if (height := _height(holding, suit, rank)) >= _TEN - 2 * (suit == TRUMPS):
                honour = f"{_kind(suit)} {_LETTERS[height]}"
                terms.append(f"{honour} in {min(length, 6)}")
                terms.append(f"{honour} under {min(above(mine, rank), 2)} of mine")
        if suit != TRUMPS and length <= 2:
            terms.append(f"side suit of {length} with {min(spades, 5)} spades")
    return terms + _club_terms(holding, holding.hand)


def nil_terms(holding: Holding) -> list[str]:
    terms = ["base", *holding.heard, *_club_terms(holding, holding.kept)]
    for suit, mine in enumerate(holding.kept):
        terms.append(f"{_kind(suit)} suit of {min(mine.bit_count(), 6)}")
        # Only the lowest few matter: by the time that they are gone, so is the suit.
        for guards, rank in enumerate(ranks(mine)[:4]):
            terms.append(f"{_kind(suit)} {_LETTERS[_height(holding, suit, rank)]} over {guards}")
    return terms


def _club_terms(holding: Holding, hand: Masks) -> list[str]:
    """Where everyone plays their lowest club, a middling one may win the first trick."""
    if not (holding.plays_lowest_club and (clubs := hand[Suit.CLUBS])):
        return []
    return [f"lowest club {_LETTERS[_height(holding, Suit.CLUBS, lowest(clubs))]}"]


def _height(holding: Holding, suit: int, rank: int) -> int:
    """The rank, shifted so that the best trump is called the ace in every deck."""
    return max(rank - holding.deck[suit].bit_length() + len(_LETTERS), 0)


def _kind(suit: int) -> str:
    return "spade" if suit == TRUMPS else "side"
