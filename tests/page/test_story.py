"""What the result says of how the match went."""

import re
from itertools import pairwise

import pytest

from spades import Match, Rules, play_out
from spades.bots import standard
from tests.page.client import Client
from tests.positions import play_randomly


def finished(deal, rules):
    table = Rules.parse(rules)
    return play_out(Match.new(deal, table), [standard] * table.seats)


def is_true(headline, totals, winner):
    """`totals` has each side's score after each hand."""
    leads = [row[winner] - max(s for at, s in enumerate(row) if at != winner) for row in totals]
    figure = int(found[0]) if (found := re.search(r"\d+", headline)) else None
    leaders = [row.index(max(row)) for row in totals if sorted(row)[-1] > sorted(row)[-2]]
    checks = {
        "came back": lambda: min(leads) == -figure,
        "last hand": lambda: leads[-2] <= 0 < leads[-1],
        "changed": lambda: sum(a != b for a, b in pairwise(leaders)) == figure,
        "every hand": lambda: min(leads) > 0,
        "from hand": lambda: leads[figure - 2] <= 0 < min(leads[figure - 1 :]),
    }
    ((kind, check),) = (each for each in checks.items() if each[0] in headline)
    return check() and kind


def test_every_headline_is_true_of_its_match():
    kinds = set()
    for deal in range(30):
        match = finished(deal, "three hand-limit=4" if deal % 3 == 0 else "classic hand-limit=5")
        headline = Client(match).state["story"]["headline"]
        kind = is_true(headline, [list(h.scores_after) for h in match.history], match.winner)
        assert kind, (deal, headline)
        kinds.add(kind)
    assert len(kinds) >= 4


def test_the_graph_starts_from_the_score_carried_in_and_lists_us_first():
    start = Match.new(4, Rules.parse("classic"), scores=(310, 120), hand_number=5)
    match = play_out(start, [standard] * 4)
    story = Client(match).state["story"]
    assert (story["first_hand"], story["target"]) == (5, 500)
    assert [(line["name"], line["totals"]) for line in story["lines"]] == [
        (name, [start.scores[side], *(hand.scores_after[side] for hand in match.history)])
        for side, name in enumerate(("Us", "Them"))
    ]
    points = {hand.hand.number: hand.sides[0].points for hand in match.history}
    best, worst = (points[each["hand"]] for each in story["highlights"])
    assert (best, worst) == (max(points.values()), min(points.values()))


@pytest.mark.parametrize(("moves", "headline"), [(60, None), (120, "The score, hand by hand")])
def test_a_resignation_claims_nothing(moves, headline):
    story = Client(play_randomly(Match.new(5), moves).resign(0)).state["story"]
    assert (story and story["headline"]) == headline
