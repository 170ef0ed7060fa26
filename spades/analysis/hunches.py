"""What a network expects of each move before any is tried, and how far that can be trusted."""

from math import sqrt
from typing import NamedTuple

from spades.analysis.bits import codes_for
from spades.analysis.choices import sensible_bids
from spades.analysis.opening import usual_move
from spades.analysis.playouts import Playouts
from spades.analysis.policy.network import LOGIT_UNIT, shipped_network
from spades.analysis.position import position_of
from spades.analysis.shares import books_heard
from spades.analysis.stakes import stakes_of
from spades.analysis.trials import CardTrials, Trials
from spades.analysis.weights import FRACTION_BITS
from spades.cards import Card
from spades.moves import Move
from spades.view import View

# Fitted to the large network's playouts on the real cards. It is surest early in a hand.
POINTS_PER_LOGIT, TENSE_POINTS_PER_LOGIT = 0.6, 0.9
LEAST_DOUBT, DOUBT_PER_LOGIT, TENSE_DOUBT = 2.4, 0.36, 2.2
CARD_SPREAD = 1.3  # Teaching draws the large network's logits for cards closer than those for bids.
MID_HAND, BID_LATENESS = 7.5, 1.2


class Hunch(NamedTuple):
    gain: float
    """In points, over the network's favourite."""
    doubt: float
    """The usual error of that."""


NO_IDEA = Hunch(0.0, 1000.0)


def hunches(view: View, trials: Trials) -> dict[Move, Hunch]:
    """For each of the trials' moves, the favourite first."""
    logits = _logits(view, trials) if len(trials.moves) > 1 else {trials.moves[0]: 0.0}
    ranked = sorted(logits, key=logits.__getitem__, reverse=True)
    tense = is_tense(view)
    found = {move: _hunch(view, logits[ranked[0]] - logits[move], tense) for move in ranked}
    return found | {move: NO_IDEA for move in trials.moves if move not in found}


def is_tense(view: View) -> bool:
    """Whether one move can swing far more than usual: with a Nil alive, or the match at stake."""
    board = view.board
    return any(map(board.nil_alive, range(board.rules.seats))) or stakes_of(view, board).is_decisive


def _hunch(view: View, gap: float, is_tense: bool) -> Hunch:
    """`gap` is how far the move's logit trails the favourite's."""
    lateness = MID_HAND / len(view.hand) if view.phase == "play" else BID_LATENESS
    doubt = (LEAST_DOUBT + DOUBT_PER_LOGIT * gap) * lateness * sqrt(lateness)
    if is_tense:
        return Hunch(-TENSE_POINTS_PER_LOGIT * gap, TENSE_DOUBT * doubt)
    return Hunch(-POINTS_PER_LOGIT * gap, doubt)


def _logits(view: View, trials: Trials) -> dict[Move, float]:
    if view.rules.has_partners and view.phase in ("bid", "play"):
        position, codes = position_of(view), codes_for(view.rules).of
        if view.phase == "bid":
            numbers = sensible_bids(position)
            moves = list[Move](books_heard(view.board) + share for share in numbers)
        else:
            moves = trials.moves
            numbers = [codes[move] for move in moves if isinstance(move, Card)]
        logits = shipped_network().logits(position, numbers)
        unit = LOGIT_UNIT / (CARD_SPREAD if view.phase == "play" else 1)
        return {move: logit / unit for move, logit in zip(moves, logits, strict=True)}
    if isinstance(trials, CardTrials):
        scores = Playouts(trials.stakes).scores(trials.dealer.masked())
        pairs = zip(trials.moves, scores, strict=True)
        return {move: score / (1 << FRACTION_BITS) for move, (score, _) in pairs}
    return {usual_move(view): 0.0}
