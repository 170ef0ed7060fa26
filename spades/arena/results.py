"""A contest's results so far, and the report that `spades arena --json` prints."""

from typing import Any

from spades.arena.blunders import BLUNDERS
from spades.arena.duplicate import Contest, Duplicate, Team
from spades.arena.measure import margin_per_hand, win_rate
from spades.arena.tally import Tally


class Results:
    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._samples: list[tuple[float, int, float]] = []
        self._tallies = (Tally(), Tally())

    def __len__(self) -> int:
        return len(self._samples)

    def add(self, duplicate: Duplicate) -> None:
        for total, tally in zip(self._tallies, duplicate.tallies, strict=True):
            total.absorb(tally, self._contest.examples)
        self._samples.append(
            (duplicate.margin, duplicate.hands, duplicate.wins / self._contest.rules.sides)
        )

    def report(self) -> dict[str, Any]:
        """Plain JSON data. The margin and the win rate are the first side's."""
        contest = self._contest
        margins, hands, shares = zip(*self._samples, strict=True)
        return {
            "mode": "matches" if contest.whole_matches else "deals",
            "rules": str(contest.rules),
            "partners": contest.rules.has_partners,
            "first_deal": str(contest.deals.start),
            "duplicates": len(self),
            "complete": len(self) == len(contest.deals),
            "hands": sum(hands),
            "margin": margin_per_hand(margins, hands)._asdict(),
            "win_rate": win_rate(shares)._asdict() if contest.whole_matches else None,
            "sides": list(map(_side_report, contest.teams, self._tallies)),
        }


def _side_report(team: Team, tally: Tally) -> dict[str, Any]:
    return {
        "bots": list(team),
        **tally.totals,
        "ms_per_move": {"mean": tally.mean_ms(), "p99": tally.percentile_ms(99)},
        "blunders": {
            name: {
                "made": tally.blunders[name],
                "chances": tally.chances[name],
                "examples": tally.examples.get(name, []),
            }
            for name in BLUNDERS
        },
    }
