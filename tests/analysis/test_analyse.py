from dataclasses import replace
from statistics import fmean

import pytest
from hypothesis import assume, given

from spades import EAST, NIL, NORTH, WEST, Card, Match, Rules, SpadesError
from spades.analysis import analyse, analysing, search, trials
from spades.analysis.belief import seed_of
from spades.analysis.search import SLICE, Search
from spades.rules import PRESETS
from spades.slices import finish
from tests.analysis.positions import played_by_standard
from tests.bots.deals import LONG, WEAK
from tests.positions import ONE_SUIT_EACH, play_randomly, position, variant_matches

SMALL = 3000
# West's Nil is winning the first trick, and North, the last to play, has the three and the ace.
NIL_ON_TOP = position(
    "2 4 nil 5",
    "2H 4H 6H",
    dealer="N",
    cards="N:AKJ852.A3.95.A76 Q973.T52.QJ83.Q8 T6.KJ984.AT7.J42 4.Q76.K642.KT953",
)


def is_chance(value):
    return value is None or 0 <= value <= 1


@given(variant_matches())
def test_every_legal_move_gets_a_value_at_any_table_best_first(match):
    assume(not match.is_over)
    analysis = analyse(match.view(), budget=1)
    assert sorted(each.move for each in analysis.moves) == sorted(match.legal_moves)
    deciding = [e.chance if analysis.is_decisive else e.value for e in analysis.moves]
    assert deciding == sorted(deciding, reverse=True)
    for each in analysis.moves:
        assert all(
            map(is_chance, (each.chance, each.makes, each.sets, each.bag_penalty, *each.nils))
        )
        assert sum(each.tricks) == pytest.approx(1)
        assert each.loss == pytest.approx(analysis.moves[0].value - each.value)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_first_move_of_every_preset_can_be_analysed(preset):
    rules = PRESETS[preset]
    match = Match.new(1, rules, scores=[0] * (rules.sides - 1) + [100], dealer=rules.seats - 1)
    assert analyse(match.view(), budget=1).best in match.legal_moves


def test_the_first_draw_has_one_layout_but_is_tried_on_many_stocks():
    for each in analyse(Match.new(1, PRESETS["two"]).view(), budget=4000).moves:
        assert max(each.tricks) < 0.5


def test_a_card_that_lets_a_nil_off_loses_its_value():
    duck, take = analyse(NIL_ON_TOP.view(), budget=20_000).moves
    assert (str(duck.move), duck.nils[WEST], duck.nils[EAST]) == ("3H", 0, None)
    assert take.nils[WEST] > 0.4
    assert take.loss > 50 > 3 * take.loss_error


def test_a_hand_with_no_doubt_in_it_is_valued_as_it_is_scored():
    """North holds every trump, so it takes all 13 on a bid of 4: 40, and 9 bags at -9 each."""
    match = position("4 2 nil 2", cards=ONE_SUIT_EACH, headers="Bags: 1 0")
    (each, *_) = analyse(play_randomly(match, 44).view(), budget=SMALL).moves
    assert (each.value, each.error) == (100 + 40 - 81 + 40, 0)
    assert (each.makes, each.sets, each.nils[2], each.bags, each.bag_penalty) == (1, 1, 1, 9, 1)
    assert each.tricks[13] == 1


def test_bids_are_valued_by_the_hand():
    weak, strong = (
        analyse(position("2 6 3", cards=cards, dealer="S").view(), budget=30_000)
        for cards in (WEAK, LONG)
    )
    assert weak.best == NIL
    assert strong.of("nil").nils[2] == 0
    assert strong.of(13).makes == 0 < 0.8 < strong.of(3).makes


def test_touching_cards_are_equal_and_the_top_one_is_named_to_lead():
    analysis = analyse(position("4 2 5 2").view(), budget=SMALL)
    order = [str(each.move) for each in analysis.moves]
    assert order.index("AD") + 1 == order.index("KD")
    assert replace(analysis.of("KD"), move=Card.parse("AD")) == analysis.of("AD")


def test_a_mirror_ending_is_counted_over_the_layouts_that_the_bids_allow():
    counts = []
    for deal in range(8):
        view = played_by_standard("mirror", deal, 2).view()
        free = replace(view, board=view.board._replace(rules=Rules()))
        counts.append([analyse(each).moves[0].playouts for each in (view, free)])
    assert all(mirror <= free for mirror, free in counts)
    assert any(mirror < free for mirror, free in counts)


def test_when_the_hand_can_end_the_match_the_chance_decides():
    """Three makes more points, but only the bid that reaches 500 first can win."""
    view = position("2 2 2", dealer="S", headers="Score: 435 470").view()
    analysis = analyse(view, budget=60_000)
    assert analysis.is_decisive
    assert analysis.best != max(analysis.moves, key=lambda each: each.value).move


def test_slices_are_short_and_give_the_same_answer_however_they_are_interleaved():
    views = [played_by_standard("classic", deal, 8).view() for deal in range(2)]
    works, answers, slices = [analysing(view, budget=10 * SLICE) for view in views], {}, 0
    while len(answers) < 2:
        for at in {0, 1} - answers.keys():
            slices += 1
            try:
                next(works[at])
            except StopIteration as end:
                answers[at] = end.value
    assert [answers[0], answers[1]] == [analyse(view, budget=10 * SLICE) for view in views]
    assert slices >= 18


def test_the_budget_bounds_the_work():
    work = Search(played_by_standard("classic", 1, 8).view())
    while work.spent < 5000:
        finish(work.deepen(work.moves, 5000))
    assert work.spent < 5000 + 32 * len(work.moves)


def test_a_gain_over_the_favourite_is_believed_in_part_and_a_loss_in_full(monkeypatch):
    def gains():
        for deal in range(20):
            work = Search(played_by_standard("classic", deal, 4).view())
            finish(work.deepen(work.moves, SMALL))
            yield from (gain.value for gain in work.gains.values())

    believed = list(gains())
    monkeypatch.setattr(search, "MOST_WITHHELD", 0)
    pairs = list(zip(gains(), believed, strict=True))
    assert any(found > 0 for found, _ in pairs)
    assert all(0 <= kept < found if found > 0 else kept == found for found, kept in pairs)


def test_other_samples_stray_by_about_the_error_and_more_work_shrinks_it(monkeypatch):
    view, strays = played_by_standard("classic", 2, 6).view(), []
    careful = analyse(view, budget=40_000)
    for seed in range(12):
        monkeypatch.setattr(trials, "seed_of", lambda own, seed=seed: seed_of(own) + seed + 1)
        quick = analyse(view, budget=1500).of(careful.best)
        strays.append(abs(quick.value - careful.moves[0].value) / quick.error)
        assert quick.error > careful.moves[0].error
    assert 0.15 < fmean(strays) < 1.3


def test_bad_requests_are_named():
    view = NIL_ON_TOP.view()
    with pytest.raises(SpadesError, match="on turn"):
        analyse(NIL_ON_TOP.view(EAST))
    with pytest.raises(SpadesError, match="budget"):
        analyse(view, budget=0)
    with pytest.raises(SpadesError, match="AS is not a legal move"):
        analyse(view, budget=1).of("AS")
    assert view.seat == NORTH
