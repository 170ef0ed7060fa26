"""How a finished match went: a headline, the score as lines, and the hands that stood out."""

from itertools import pairwise
from typing import TypedDict

from spades.page.presenters.sheet import verdict
from spades.table.sitting import Sitting
from spades.words import number, signed


class ScoreLine(TypedDict):
    """`totals` begin with the score before the first hand."""

    name: str
    score: str
    totals: list[int]


class Highlight(TypedDict):
    label: str
    points: str
    is_loss: bool
    hand: int
    note: str


class Story(TypedDict):
    """`spoken` stands for the graph. `target` is drawn on it, if some side came near."""

    headline: str
    spoken: str
    first_hand: int
    target: int | None
    lines: list[ScoreLine]
    highlights: list[Highlight]


def story(sitting: Sitting) -> Story | None:
    """One hand makes no story."""
    match, words, history = sitting.match, sitting.words, sitting.match.history
    if match.winner is None or sitting.is_round_over or len(history) < 2:
        return None
    first = history[0]
    start = [
        score - side.points for score, side in zip(first.scores_after, first.sides, strict=True)
    ]
    totals = [start, *(list(scored.scores_after) for scored in history)]
    lines: list[ScoreLine] = [
        {
            "name": words.side_name(side),
            "score": number(match.scores[side]),
            "totals": [scores[side] for scores in totals],
        }
        for side in words.sides
    ]
    runs = (f"{line['name']}: {', '.join(map(number, line['totals'][1:]))}." for line in lines)
    target = match.rules.target
    return {
        "headline": _headline(sitting, match.winner, totals[1:]),
        "spoken": f"The score after each hand. {' '.join(runs)}",
        "first_hand": first.hand.number,
        "target": target if max(map(max, totals)) * 2 > target else None,
        "lines": lines,
        "highlights": [] if words.is_shared else _highlights(sitting),
    }


def _headline(sitting: Sitting, winner: int, totals: list[list[int]]) -> str:
    leads = [scores[winner] - max(scores[:winner] + scores[winner + 1 :]) for scores in totals]
    if sitting.match.resigned is not None or leads[-1] <= 0:
        return "The score, hand by hand"
    who = sitting.words.side_subject(winner)
    ahead = [scores.index(max(scores)) for scores in totals if scores.count(max(scores)) == 1]
    changes = sum(one != other for one, other in pairwise(ahead))
    if min(leads) <= -50:
        return f"{who} came back from {-min(leads)} behind"
    if leads[-2] <= 0:
        return f"{who} went ahead on the last hand"
    if changes > 2:
        return f"The lead changed {changes} times"
    if min(leads) > 0:
        return f"{who} led after every hand"
    last_level = max(index for index, lead in enumerate(leads) if lead <= 0)
    return f"{who} led from hand {sitting.match.history[last_level + 1].hand.number} on"


def _highlights(sitting: Sitting) -> list[Highlight]:
    words = sitting.words
    ranked = sorted(sitting.match.history, key=lambda scored: scored.sides[words.side].points)
    best, worst = (scored.sides[words.side].points for scored in (ranked[-1], ranked[0]))
    return [
        {
            "label": label,
            "points": signed(points),
            "is_loss": points < 0,
            "hand": scored.hand.number,
            "note": verdict(scored, words),
        }
        for label, points, scored in (
            ("Best hand", best, ranked[-1]),
            ("Worst hand", worst, ranked[0]),
        )
        if best > worst
    ]
