"""How Expert settles on a move: the network ranks them, and manners or counting may overrule it."""

from operator import ge
from typing import NamedTuple

from spades.bots.counting import Count
from spades.bots.endgame import COUNTED_TRICKS, EVERY_LAYOUT, card_values
from spades.bots.expert.features import candidate_moves
from spades.bots.expert.manners import unforgivable
from spades.bots.expert.network import Network
from spades.bots.position import Position, is_bidding, tricks_left


class Choice(NamedTuple):
    move: int
    runner_up: int
    basis: str


def choose(position: Position, network: Network) -> Choice:
    moves = candidate_moves(position)
    if len(moves) == 1:
        return Choice(moves[0], moves[0], "no-choice")
    liking = dict(zip(moves, network.logits(position, moves), strict=True))
    ranked = sorted(moves, key=liking.__getitem__, reverse=True)
    first, second = ranked[:2]
    barred = [] if is_bidding(position) else unforgivable(Count(position))
    if tricks_left(position) <= COUNTED_TRICKS:
        ours, other = card_values(position, [first, second], EVERY_LAYOUT)
        # The network knows which layouts are likely, so only a sure gain overrules it.
        is_surely_better = other != ours and all(map(ge, other, ours))
        if is_surely_better or (first in barred and sum(other) > sum(ours)):
            return Choice(second, first, "count-it-out")
        if sum(ours) > sum(other):
            barred = []
    if first in barred:
        return Choice(next(move for move in ranked if move not in barred), first, "mind-manners")
    return Choice(first, second, "experience")
