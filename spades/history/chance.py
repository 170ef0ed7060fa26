"""What a fair shuffle predicts for the aces and the spades in one hand."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import comb, sqrt

from spades.cards import ACE, Card, Suit
from spades.rules import Rules
from spades.rules.ways import Game


@dataclass(frozen=True, slots=True)
class Luck:
    """A kind of card that players count. Its number in a hand is hypergeometric."""

    noun: str
    includes: Callable[[Card], bool]

    def count(self, cards: Iterable[Card]) -> int:
        return sum(map(self.includes, cards))

    def chances(self, rules: Rules) -> list[float]:
        """The chance of being dealt none of them, one, two and so on."""
        deck, dealt, kind = len(rules.deck), rules.tricks, self.count(rules.deck)
        ways: list[float] = [
            comb(kind, held) * comb(deck - kind, dealt - held)
            for held in range(min(kind, dealt) + 1)
        ]
        if rules.misdeal and self is SPADES:  # It barely touches the aces.
            ways = [
                n * bool(held) * _all_get_one(rules, kind - held) for held, n in enumerate(ways)
            ]
        return [n / sum(ways) for n in ways]

    def mean(self, rules: Rules) -> float:
        return self.count(rules.deck) * rules.tricks / len(rules.deck)

    def usual_range(self, rules: Rules, hands: int) -> tuple[float, float]:
        """Where the average over so many hands falls about 19 times in 20."""
        mean = self.mean(rules)
        variance = sum(p * (held - mean) ** 2 for held, p in enumerate(self.chances(rules)))
        reach = 1.96 * sqrt(variance / hands)
        return max(mean - reach, 0), mean + reach


def _all_get_one(rules: Rules, spades: int) -> float:
    """The chance that each other seat is dealt one of these, by inclusion and exclusion."""
    others, size = rules.seats - 1, rules.tricks
    terms = (
        (-1) ** n * comb(others, n) * comb((others - n) * size, spades) for n in range(others + 1)
    )
    return float(sum(terms)) / comb(others * size, spades)


def is_by_chance(rules: Rules) -> bool:
    """Two players choose their cards, so theirs say nothing of the shuffle."""
    return rules.game != Game.TWO


ACES = Luck("ace", lambda card: card.rank == ACE)
SPADES = Luck("spade", lambda card: card.suit == Suit.SPADES)
LUCKS = (ACES, SPADES)
