import random
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings

from spades import NIL, SOUTH, Card, Match, Suit, play_out
from spades.analysis import hunches
from spades.bots import expert, standard
from spades.coach.counting import tally
from spades.coach.grades import costliest, error_rate, grade, grade_hand, winning_chances
from spades.coach.hint import hint
from spades.coach.judgement import MISTAKE, NOISE
from spades.coach.par import hand_par
from spades.rules import PRESETS
from tests.analysis.test_analyse import NIL_ON_TOP
from tests.bots.deals import LONG, WEAK
from tests.coach.words import said
from tests.haste import in_haste
from tests.positions import ONE_SUIT_EACH, matches, play_randomly, position, variant_matches


@in_haste()
@settings(max_examples=20)
@given(matches() | variant_matches())
def test_swapping_hidden_cards_changes_no_hint_and_no_grade(match):
    assume(match.phase in ("bid", "play"))
    held = list(match.hand.held)
    others = [seat for seat in range(match.rules.seats) if seat != match.turn]
    hidden = [card for seat in others for card in held[seat]]
    random.Random(0).shuffle(hidden)
    for seat in others:
        held[seat] = tuple(sorted(hidden.pop() for _ in held[seat]))
    swapped = replace(match, deal=0, hand=replace(match.hand, held=tuple(held)))
    assert hint(swapped.view()) == hint(match.view())
    move = match.legal_moves[0]
    assert grade(swapped.view(), move) == grade(match.view(), move)


@in_haste()
def test_a_review_grades_the_bid_alike_however_the_other_cards_lay():
    start = Match.new(4, dealer=1)
    north, east, south, west = start.hand.dealt
    swapped = start.with_cards((east, west, south, north))
    first, second = (
        grade_hand(play_randomly(m.play(6), 55), 1, SOUTH)[0] for m in (start, swapped)
    )
    assert first == second


@in_haste()
@given(variant_matches())
def test_every_table_has_a_legal_hint_with_a_reason(match):
    assume(not match.is_over)
    given = hint(match.view())
    assert given.move in match.legal_moves
    assert given.facts
    if given.judgement:
        valued = [move for option in given.judgement.options for move in option.equals]
        assert sorted(valued) == sorted(match.legal_moves)


def test_a_weak_hand_has_a_good_chance_of_nil_and_a_strong_one_of_tricks():
    weak, strong = (hint(position("2 6 3", cards=c, dealer="S").view()) for c in (WEAK, LONG))
    assert (weak.move, weak.comparison[0].kind) == (NIL, "nil-bid-holds")
    assert weak.comparison[0].numbers[0] > 70
    assert (strong.move > 1, strong.judgement.of(NIL).cost > 80) == (True, True)
    costs = [strong.judgement.of(bid).cost for bid in range(strong.move + 2, 14)]
    assert costs == sorted(costs)


def test_a_hopeless_nil_is_the_costliest_mistake_and_experts_own_moves_are_none():
    match = position("3 3 3 nil", cards=LONG, dealer="S")
    grades = grade_hand(play_out(match, [expert] * 4, hands=1), 1, SOUTH)
    assert costliest(grades) == grades[:1]
    assert grades[0].loss > 80
    assert [each.is_mistake for each in grades[1:]] == [False] * 13


def test_a_review_and_a_hint_call_neither_ones_advice_a_mistake():
    view = Match.new(3080083, dealer=SOUTH).play(4).play(3).play(2).view()
    given, graded = hint(view), grade(view, 6)
    assert given.judgement.of(graded.best).cost < MISTAKE < graded.cost
    assert grade(view, given.move).cost < MISTAKE


def test_touching_cards_get_the_same_grade():
    ace, king = (grade(position("4 2 5 2").view(), Card.parse(card)) for card in ("AD", "KD"))
    assert ace.cost == king.cost


def test_when_the_hand_can_end_the_match_the_chance_of_winning_decides():
    early, late = (
        grade(position("3 3 3", cards=LONG, dealer="S", headers=score).view(), NIL)
        for score in ("", "Score: 450 450")
    )
    assert (early.option.chance_lost, late.option.chance_lost > 0.2) == (None, True)
    assert "chance of winning" in late.price


def test_the_graph_runs_from_even_to_the_result():
    match = play_out(Match.new(1), [standard] * 4)
    chances = winning_chances(match, SOUTH)
    assert (chances[0], chances[-1], len(chances)) == (
        0.5,
        match.winner == 0,
        len(match.history) + 1,
    )


def test_par_is_what_expert_scores_from_the_seat_however_the_player_did():
    by_expert = play_out(Match.new(2), [standard, standard, expert, standard], hands=1)
    by_chance = play_randomly(Match.new(2), 56)
    assert hand_par(by_chance, 1, SOUTH, lambda _: "standard") == by_expert.scores[0]


@pytest.mark.parametrize("preset", ["solo", "three", "five", "two"])
def test_a_lone_table_is_graded_too(preset):
    match = Match.new(1, PRESETS[preset])
    while match.phase != "bid":
        match = match.play(standard(match.view()).move)
    wild = grade(match.view(), match.rules.tricks)
    assert (wild.is_blunder, bool(wild.drawback)) == (True, True)


def test_the_error_rate_is_the_points_lost_in_a_hand():
    view = position("3 3 3", cards=LONG, dealer="S").view()
    blunder, sound = grade(view, NIL), grade(view, hint(view).move)
    assert error_rate([blunder, sound, sound._replace(hand=2)]) == blunder.loss / 2 > 40


def test_a_bid_that_is_far_better_than_the_next_is_not_called_as_good_as_any():
    match = Match.new(7643769)
    while match.turn != SOUTH:
        match = match.play(standard(match.view()).move)
    given = hint(match.view())
    assert given.judgement.of(given.move).cost < NOISE < given.judgement.of(5).cost
    assert given.comparison[0].kind != "close"


def test_the_count_gives_the_cards_out_and_the_voids_shown():
    out, voids = tally(position("4 2 5 2", "AD 3D 3C 4D").view(0))
    assert " ".join(map(str, out[Suit.DIAMONDS])) == "QD JD TD 9D 8D 6D 5D"
    assert voids == [[], [], [Suit.DIAMONDS], []]


def test_a_card_that_lets_a_nil_off_is_a_mistake_whatever_the_network_thinks(monkeypatch):
    duck, take = NIL_ON_TOP.legal_moves
    monkeypatch.setattr(hunches, "_logits", lambda *_: {take: 30.0, duck: 0.0})
    given = grade(NIL_ON_TOP.view(), take)
    assert (given.best, given.loss > 50) == (duck, True)
    assert said(given.view, given.drawback) == (
        "The ace goes over West’s Nil, which was winning the trick."
    )


def test_cards_that_all_come_to_the_same_cost_nothing_much():
    """North holds every trump, so no order of play matters."""
    view = play_randomly(position("nil 3 5 3", cards=ONE_SUIT_EACH, dealer="E"), 40).view()
    assert max(grade(view, card).cost for card in view.legal_moves) == 0
