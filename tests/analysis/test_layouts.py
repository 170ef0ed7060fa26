from collections import Counter
from itertools import islice
from math import prod
from random import Random

import pytest

from spades import Suit
from spades.analysis.belief import holdings
from spades.analysis.knowledge import Knowledge
from spades.analysis.layouts import Layouts, even_weights
from spades.arena.blunders.unseen import Unseen
from tests.analysis.positions import played_by_standard, real_layout


def weighted(rules, deal):
    known, chance = Knowledge(played_by_standard(rules, deal, 2).view()), Random(deal)
    weights = [[allowed * chance.uniform(0.2, 3) for allowed in row] for row in even_weights(known)]
    return Layouts(known, weights), weights


@pytest.mark.parametrize("rules", ["classic", "jokers", "three", "five", "two", "mirror", "whiz"])
def test_the_layouts_are_those_that_a_slow_count_finds(rules):
    for deal in range(4):
        match = played_by_standard(rules, deal, 2)
        view, layouts = match.view(), Layouts(known := Knowledge(match.view()))
        expected = [
            held
            for held in Unseen(view).layouts()
            if all(
                sum(card.suit == Suit.SPADES for card in held[seat]) == count
                for seat, count in known.spades.items()
            )
        ]
        every = [layout for layout, _ in layouts.every()]
        assert sorted(holdings(view, layouts.cards, each)[:-1] for each in every) == sorted(
            expected
        )
        assert layouts.total == len(expected)
        assert real_layout(match) in every


@pytest.mark.parametrize("rules", ["classic", "mirror", "five"])
def test_a_layout_is_as_likely_as_the_product_of_its_weights(rules):
    layouts, weights = weighted(rules, 1)
    for layout, chance in layouts.every():
        product = prod(row[holder] for row, holder in zip(weights, layout, strict=True))
        assert chance == pytest.approx(product / layouts.total) == layouts.chance_of(layout)
    for at, row in enumerate(layouts.chances()):
        for holder, chance in enumerate(row):
            assert chance == pytest.approx(
                sum(p for own, p in layouts.every() if own[at] == holder)
            )


def test_each_layout_is_sampled_as_often_as_it_is_likely():
    layouts, _ = weighted("classic", 1)
    drawn = Counter(islice(layouts.sample(7), 5000))
    assert len(layouts.every()) > 10
    assert drawn.keys() <= dict(layouts.every()).keys()
    assert all(abs(drawn[layout] / 5000 - chance) < 0.002 for layout, chance in layouts.every())


def test_samples_of_a_whole_deal_keep_to_each_cards_chances():
    known, chance = Knowledge(played_by_standard("mirror", 3, 13).view()), Random(1)
    layouts = Layouts(known, [[w * chance.uniform(0.2, 3) for w in r] for r in even_weights(known)])
    drawn = list(islice(layouts.sample(7), 1500))
    for at, row in enumerate(layouts.chances()):
        shares = [
            sum(layout[at] == holder for layout in drawn) / 1500 for holder in range(len(row))
        ]
        assert shares == pytest.approx(row, abs=0.05)
