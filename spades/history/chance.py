"""What a fair shuffle predicts for the aces and the spades in one hand."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import comb, sqrt

from spades.cards import ACE, Card, Suit
from spades.rules import Rules
from spades.rules.options import Game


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
        return [
            comb(kind, held) * comb(deck - kind, dealt - held) / comb(deck, dealt)
            for held in range(min(kind, dealt) + 1)
        ]

    def mean(self, rules: Rules) -> float:
        return self.count(rules.deck) * rules.tricks / len(rules.deck)

    def usual_range(self, rules: Rules, hands: int) -> tuple[float, float]:
        """Where the average over so many hands falls about 19 times in 20."""
        mean = self.mean(rules)
        variance = sum(p * (held - mean) ** 2 for held, p in enumerate(self.chances(rules)))
        reach = 1.96 * sqrt(variance / hands)
        return max(mean - reach, 0), mean + reach


def is_by_chance(rules: Rules) -> bool:
    """Two players choose their cards, so theirs say nothing of the shuffle."""
    return rules.game != Game.TWO


ACES = Luck("ace", lambda card: card.rank == ACE)
SPADES = Luck("spade", lambda card: card.suit == Suit.SPADES)
LUCKS = (ACES, SPADES)
