"""How Expert settles on a move: the network ranks them, and counting may overrule it."""

from operator import ge
from typing import NamedTuple

from spades.bots.endgame import COUNTED_TRICKS, EVERY_LAYOUT, card_values
from spades.bots.expert.features import candidate_moves
from spades.bots.expert.network import Network
from spades.bots.position import Position, tricks_left


class Choice(NamedTuple):
    move: int
    runner_up: int
    basis: str


def choose(position: Position, network: Network) -> Choice:
    moves = candidate_moves(position)
    if len(moves) == 1:
        return Choice(moves[0], moves[0], "no-choice")
    liking = dict(zip(moves, network.logits(position, moves), strict=True))
    first, second, *_ = sorted(moves, key=liking.__getitem__, reverse=True)
    if tricks_left(position) <= COUNTED_TRICKS:
        ours, other = card_values(position, [first, second], EVERY_LAYOUT)
        if other != ours and all(map(ge, other, ours)):
            return Choice(second, first, "count-it-out")
    return Choice(first, second, "experience")
