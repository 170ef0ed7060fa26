"""The bots' fast counting, held to a slow count made with the engine."""

from spades import Match
from spades.arena.blunders.unseen import Unseen
from spades.hand import Hand
from spades.scoring import match_winner, score_hand
from tests.bots.levels import STRONG
from tests.positions import play_randomly

MATCH_POINTS = 1000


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


def test_both_levels_find_the_card_that_is_never_worse_at_the_twelfth_trick():
    found = 0
    for deal in range(150):
        view = ending(deal, 5 + deal % 3)
        hands = [Hand.start(0, view.board, cards) for cards in Unseen(view).layouts()]
        values = {c: [slow_value(hand.play(c), view) for hand in hands] for c in view.legal_moves}
        worse, better = min(values, key=values.get), max(values, key=values.get)
        if worse != better and all(map(int.__ge__, values[better], values[worse])):
            found += 1
            assert [bot(view).move for bot in STRONG.values()] == [better, better]
            assert STRONG["standard"](view).tactic == "count-it-out"
    assert found >= 15
