"""The bots' fast counting, held to a slow count made with the engine."""

import pytest

from spades import CLASSIC, Match
from spades.analysis.bits import codes_for
from spades.analysis.endgame import MATCH_POINTS, Endgame
from spades.analysis.old_layouts import Layouts
from spades.analysis.position import position_of
from spades.arena.blunders.unseen import Unseen
from spades.bots import LEVELS
from spades.hand import Hand
from spades.scoring import match_winner, score_hand
from tests.positions import play_randomly

code_of = codes_for(CLASSIC).of.get


def ending(deal, moves_left):
    start = Match.new(deal, scores=(440, 430) if deal % 2 else (0, 0), bags=(deal % 10, 7))
    return play_randomly(start, 56 - moves_left, seed=deal).view()


def slow_value(hand, view):
    board, rules = hand.board, view.rules
    if board.phase != "over":
        best = max if rules.side_of(board.turn) == view.side else min
        return best(slow_value(hand.play(card), view) for card in hand.legal_moves)
    sides = score_hand(board, view.bags)
    scores = [score + side.points for score, side in zip(view.scores, sides, strict=True)]
    us, them = (scores[side] - 10 * sides[side].bags_after for side in (view.side, 1 - view.side))
    return (
        us
        - them
        + {None: 0, view.side: 1}.get(match_winner(board, scores, view.hands_left), -1)
        * MATCH_POINTS
    )


def as_layout(holdings, seat):
    return tuple(sum(1 << code_of(c) for c in holdings[(seat + step) % 4]) for step in (1, 2, 3))


@pytest.mark.parametrize("deal", range(24))
def test_layouts_and_their_values_agree_with_the_engine(deal):
    view = ending(deal, 5 + deal % 8)
    position, holdings = position_of(view), list(Unseen(view).layouts())
    every = Layouts(position).spread(10_000)
    assert sorted(every) == sorted(as_layout(cards, view.seat) for cards in holdings)
    assert set(Layouts(position).spread(5)) <= set(every)
    endgame, codes = Endgame(position), [code_of(card) for card in view.legal_moves]
    for cards in holdings[:: len(holdings) // 4 + 1]:
        hand = Hand.start(0, view.board, cards)
        expected = [slow_value(hand.play(card), view) for card in view.legal_moves]
        assert endgame.values(as_layout(cards, view.seat), codes) == expected


def test_both_levels_find_the_card_that_is_never_worse_at_the_twelfth_trick():
    found = 0
    for deal in range(150):
        view = ending(deal, 5 + deal % 3)
        hands = [Hand.start(0, view.board, cards) for cards in Unseen(view).layouts()]
        values = {c: [slow_value(hand.play(c), view) for hand in hands] for c in view.legal_moves}
        worse, better = min(values, key=values.get), max(values, key=values.get)
        if worse != better and all(map(int.__ge__, values[better], values[worse])):
            found += 1
            assert [bot(view).move for bot in LEVELS.values()] == [better, better]
            assert LEVELS["standard"](view).tactic == "count-it-out"
    assert found >= 15
