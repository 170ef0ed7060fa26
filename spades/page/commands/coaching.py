"""Questions about the match on the table. None of them changes it."""

from typing import TypedDict

from spades.analysis import belief, playouts
from spades.analysis.policy.network import shipped_network
from spades.analysis.small_network import shipped
from spades.page.desk import At, Commands, Desk, Nothing
from spades.page.presenters.coaching import BotsMove, Hint, bots_moves, hint_for
from spades.page.presenters.review import (
    HandReview,
    Overview,
    Studied,
    hand_review,
    overview,
    study,
)
from spades.page.presenters.sheet import SheetRow, sheet
from spades.table.sitting import StaleCommandError


class HandRequest(TypedDict):
    hand: int


class StudyRequest(HandRequest):
    done: int


class SheetRequest(TypedDict):
    """`before` is the index of the earliest row that the page has."""

    before: int


class BotsMoves(TypedDict):
    moves: list[BotsMove]


class EarlierRows(TypedDict):
    rows: list[SheetRow]


def _prepare(_desk: Desk, _request: Nothing) -> Nothing:
    """Read the networks while the player is still choosing, so that a hint needn't wait."""
    shipped_network()
    shipped(belief.WEIGHTS_FILE)
    shipped(playouts.PARTNERS_FILE)
    shipped(playouts.NIL_FILE)
    return {}


def _bots(desk: Desk, _request: Nothing) -> BotsMoves:
    return {"moves": bots_moves(desk.on_table())}


def _settled_hint(desk: Desk, request: At) -> Hint:
    """The rest of a hint that has been given, and so has already marked the match."""
    if desk.hinted is None or desk.hinted.position != request["at"]:
        raise StaleCommandError
    return hint_for(desk.bench, desk.hinted, is_settled=True)


def _overview(desk: Desk, _request: Nothing) -> Overview:
    return overview(desk.on_table())


def _study(desk: Desk, request: StudyRequest) -> Studied:
    return study(desk.bench, desk.on_table(), request["hand"], request["done"])


def _review(desk: Desk, request: HandRequest) -> HandReview:
    return hand_review(desk.bench, desk.on_table(), request["hand"])


def _earlier_rows(desk: Desk, request: SheetRequest) -> EarlierRows:
    return {"rows": sheet(desk.on_table(), 0, request["before"])}


COMMANDS: Commands = {
    "prepare": _prepare,
    "bots": _bots,
    "settled-hint": _settled_hint,
    "overview": _overview,
    "study": _study,
    "review": _review,
    "earlier-rows": _earlier_rows,
}
