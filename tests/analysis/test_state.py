"""The fast state and the solver, held to the engine."""

from random import Random

import pytest
from hypothesis import assume, given

from spades import Match, Rules
from spades.analysis.bits import RANKS
from spades.analysis.solver import Solver
from spades.analysis.stakes import chance_for, margin_for, merit_for, stakes_of, tricks_of
from spades.arena.measure import hand_margin
from tests.analysis.positions import played_by_standard, real_state
from tests.positions import play_randomly, variant_matches


def packed(won):
    return sum(tricks << 5 * seat for seat, tricks in enumerate(won))


@given(variant_matches())
def test_it_plays_and_scores_by_the_engines_rules(match):
    assume(match.phase == "play")
    (state, places), chance, hands = real_state(match), Random(match.deal), len(match.history)
    live, stakes = sorted(places), stakes_of(match.view(), match.board)
    while len(match.history) == hands:
        cards = {c.suit * RANKS + [o for o in live if o.suit == c.suit].index(c): c for c in live}
        options = [cards[place] for place in state.options()]
        assert state.turn == match.turn
        assert set(options) <= set(match.legal_moves)
        assert {card.suit for card in options} == {card.suit for card in match.legal_moves}
        place = chance.choice([at for at, card in cards.items() if card in match.legal_moves])
        state.play(place)
        live.remove(cards[place])
        match = match.play(cards[place])
    scored, sides = match.history[-1], range(match.rules.sides)
    assert state.left == 0
    assert tuple(tricks_of(state.won, seat) for seat in range(state.seats)) == scored.hand.board.won
    for side in sides:
        margin = hand_margin(match.rules, scored.sides, side)
        assert margin_for(stakes, side, state.won) == pytest.approx(margin)
    chances = [chance_for(stakes, side, state.won) for side in sides]
    assert sum(chances) == pytest.approx(1, abs=0.05)
    assert not match.is_over or chances[match.winner] == 1


def slow_merit(hand, stakes, side):
    if hand.board.phase == "over":
        return merit_for(stakes, side, packed(hand.board.won))
    best = max if stakes.rules.side_of(hand.board.turn) == side else min
    return best(slow_merit(hand.play(card), stakes, side) for card in hand.legal_moves)


@pytest.mark.parametrize("deal", range(30))
def test_between_two_sides_the_solver_agrees_with_a_slow_minimax(deal):
    rules = ("classic", "jokers", "two")[deal % 3]
    start = {"scores": (440, 430) if deal % 2 else (0, 0), "bags": (deal % 10, 7)}
    match = played_by_standard(rules, deal, 4 if rules == "two" else 3, **start)
    match = play_randomly(match, deal % 4, seed=deal)
    stakes, side = stakes_of(match.view(), match.board), match.view().side
    solved = Solver(stakes).ending(real_state(match)[0])
    assert merit_for(stakes, side, solved) == pytest.approx(slow_merit(match.hand, stakes, side))


def slow_endings(hand, stakes):
    """Those that can come about when each seat plays for itself, however it breaks its ties."""
    if hand.board.phase == "over":
        return {packed(hand.board.won)}
    seat, after = hand.board.turn, [slow_endings(hand.play(c), stakes) for c in hand.legal_moves]
    sure = max(min(merit_for(stakes, seat, won) for won in endings) for endings in after)
    return {won for endings in after for won in endings if merit_for(stakes, seat, won) >= sure}


@pytest.mark.parametrize("rules", ["solo", "three", "five"])
def test_among_rivals_the_solver_has_each_play_for_itself(rules):
    for deal in range(12):
        match = played_by_standard(rules, deal, 2 + (rules == "three"))
        stakes = stakes_of(match.view(), match.board)
        assert Solver(stakes).ending(real_state(match)[0]) in slow_endings(match.hand, stakes)


def test_a_hand_is_decisive_once_its_bids_could_win_the_match():
    def is_decisive(bids):
        match = Match.new(1, Rules(), dealer=3, scores=(340, 0))
        for bid in bids:
            match = match.play(bid)
        return stakes_of(match.view(), match.board).is_decisive

    assert (is_decisive([0, 2, 6, 2]), is_decisive([1, 2, 6, 2])) == (True, False)
