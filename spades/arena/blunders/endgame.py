"""The excuse for any blunder: the last two tricks, counted out, show that it loses nothing."""

from spades.arena.blunders.unseen import Unseen
from spades.arena.measure import hand_margin
from spades.hand import Hand
from spades.moves import Move
from spades.scoring import match_winner, score_hand
from spades.view import View

_COUNTED_TRICKS = 2
_MATCH_VALUE = 1e9  # More than the margins of every layout together.


def counting_justifies(view: View, move: Move) -> bool:
    """Whether no move does better, over every layout of the unseen cards, with best play."""
    if view.phase != "play" or len(view.hand) > _COUNTED_TRICKS:
        return False
    hands = [Hand.start(0, view.board, layout) for layout in Unseen(view).layouts()]
    totals = {
        option: sum(_value(hand.play(option), view) for hand in hands)
        for option in view.legal_moves
    }
    return totals[move] == max(totals.values())


def _value(hand: Hand, view: View) -> float:
    board, rules = hand.board, view.rules
    if board.phase != "over":
        best = max if rules.side_of(board.turn) == view.side else min
        return best(_value(hand.play(card), view) for card in hand.legal_moves)
    sides = score_hand(board, view.bags)
    scores = [score + side.points for score, side in zip(view.scores, sides, strict=True)]
    winner = match_winner(board, scores, view.hands_left - 1)
    if winner is None:
        return hand_margin(rules, sides, view.side)
    return _MATCH_VALUE if winner == view.side else -_MATCH_VALUE
