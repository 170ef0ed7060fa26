"""Whether a position's right moves clearly beat its wrong ones, when Standard plays on."""

from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

from spades import Card, Match, Move, View
from spades.arena.measure import hand_margin
from spades.bots import standard
from tools.reported.cards import unseen_above
from tools.reported.kinds import Choice, Kind
from tools.reported.layouts import layouts

# Layouts played so far, the share of the kind's gap that must show by then, and how many of the
# right moves go on. Every wrong move goes on, since each must be shown to be wrong.
ROUNDS = ((2, 0.1, 3), (5, 0.4, 2), (12, 0.7, 1), (24, 0.85, 1), (40, 1.0, 1))
FEWEST_LAYOUTS = 12
CLEAR = 3.5  # Standard errors: more than usual, since the gap is looked at in several rounds.
LONG_PLAYOUT = 5  # Tricks.
NEAREST_BIDS = 3


def clear_gap(match: Match, kind: Kind, choice: Choice) -> float | None:
    """What the best right move gains on the best wrong one, if that is large and beyond doubt."""
    right, wrong = _worth_trying(match.view(), kind, choice)
    results: dict[Move, list[float]] = {move: [] for move in right + wrong}
    others = layouts(match, Random(match.deal))
    for count, share, kept in ROUNDS:
        for layout in islice(others, count - len(results[wrong[0]])):
            for move in right + wrong:
                results[move].append(_result(layout, kind, move))
        right = sorted(right, key=lambda move: -fmean(results[move]))[:kept]
        tempting = max(wrong, key=lambda move: fmean(results[move]))
        gains = [a - b for a, b in zip(results[right[0]], results[tempting], strict=True)]
        if (gap := fmean(gains)) < share * kind.gap:
            return None
        if count >= FEWEST_LAYOUTS and gap >= max(kind.gap, CLEAR * stdev(gains) / sqrt(count)):
            return gap
    return None


def passes_the_sieve(match: Match, kind: Kind, choice: Choice) -> bool:
    """Before long playouts, whether the gap shows on the real cards. This is not evidence."""
    view = match.view()
    if len(view.hand) <= LONG_PLAYOUT:
        return True
    right, wrong = _worth_trying(view, kind, choice)
    best = max(_result(match, kind, move) for move in right)
    return all(best - _result(match, kind, move) >= kind.gap for move in wrong)


def _worth_trying(view: View, kind: Kind, choice: Choice) -> tuple[list[Move], list[Move]]:
    if kind.is_a_bid:
        return list(choice.right[-NEAREST_BIDS:]), list(choice.wrong[:1])
    return _distinct(view, choice.right), _distinct(view, choice.wrong)


def _distinct(view: View, moves: tuple[Move, ...]) -> list[Move]:
    """One card from each run of equals."""
    cards = (move for move in moves if isinstance(move, Card))
    return list({(card.suit, unseen_above(view, card)): card for card in cards}.values())


def _result(match: Match, kind: Kind, move: Move) -> float:
    side, match = match.view().side, match.play(move)
    while not match.history:
        legal = match.legal_moves
        match = match.play(legal[0] if len(legal) == 1 else standard(match.view()).move)
    if kind.is_for_the_match:
        return 100.0 * (match.winner != 1 - side)
    return hand_margin(match.rules, match.history[0].sides, side)
