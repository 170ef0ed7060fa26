"""The counts that the arena keeps for one side."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate

from spades.scoring import SideScore


@dataclass(slots=True)
class Tally:
    totals: Counter[str] = field(default_factory=Counter)
    chances: Counter[str] = field(default_factory=Counter)
    blunders: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)
    """Records of positions where a blunder was made, by the blunder's name."""
    microseconds: Counter[int] = field(default_factory=Counter)
    """How many moves took each time."""

    def count_hand(self, score: SideScore, players: int) -> None:
        self.totals.update(
            hands=1,
            bids=players,
            contracts=int(score.contract > 0),
            tricks_bid=score.contract,
            sets=int(not score.made),
            nils=len(score.nil_points),
            nils_made=sum(points > 0 for points in score.nil_points),
            bags=score.new_bags,
        )

    def absorb(self, other: "Tally", most_examples: int) -> None:
        self.totals.update(other.totals)
        self.chances.update(other.chances)
        self.blunders.update(other.blunders)
        self.microseconds.update(other.microseconds)
        for name, records in other.examples.items():
            self.examples[name] = [*self.examples.get(name, ()), *records][:most_examples]

    def mean_ms(self) -> float:
        total = sum(time * moves for time, moves in self.microseconds.items())
        return total / self.microseconds.total() / 1000

    def percentile_ms(self, percent: int) -> float:
        times = sorted(self.microseconds)
        moves_within = accumulate(self.microseconds[time] for time in times)
        wanted = self.microseconds.total() * percent / 100
        return (
            next(t for t, moves in zip(times, moves_within, strict=True) if moves >= wanted) / 1000
        )
