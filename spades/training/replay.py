"""Positions of Classic, set up at the fast tables and played out by Expert's large network."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from numpy.typing import NDArray

from spades.analysis.bits import codes_for
from spades.cards import Card
from spades.deal import Holdings
from spades.moves import Move
from spades.training import game
from spades.training.networks import Policy
from spades.training.playouts import play_out
from spades.view import View


def played_out(
    policy: Policy, view: View, deals: Sequence[Holdings], moves: Sequence[Move]
) -> game.Tables:
    """A finished table for each move and each guess at the cards still held, in that order."""
    tables = np.repeat(game.tables_for([view.rules]), len(deals))
    tables["scores"], tables["bags"] = view.scores, view.bags
    game.deal(tables, _owners(view, deals), np.full(len(deals), view.board.dealer))
    for move in view.board.moves:
        game.play(tables, np.full(len(tables), _code_of(view, move)))
    tables = np.tile(tables, len(moves))
    play_out(policy, tables, np.repeat([_code_of(view, move) for move in moves], len(deals)))
    return tables


def _owners(view: View, deals: Sequence[Holdings]) -> NDArray[np.int64]:
    played = {card: seat for seat, card in view.board.plays}
    by_deal = (played | {c: seat for seat, own in enumerate(held) for c in own} for held in deals)
    return np.array([[seats[card] for card in view.rules.deck] for seats in by_deal])


def _code_of(view: View, move: Move) -> int:
    return codes_for(view.rules).of[move] if isinstance(move, Card) else cast(int, move)
