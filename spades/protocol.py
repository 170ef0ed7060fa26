"""The bot protocol: one JSON line asks for a move, and one JSON line answers."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeVar

from spades.board import Board
from spades.bots.decision import Bot
from spades.cards import DECK, Card
from spades.errors import SpadesError
from spades.moves import Move, parse_move
from spades.rules import CLASSIC, Rules
from spades.scoring import check_standing
from spades.trick import Play
from spades.unseen import Unseen
from spades.view import View

LONGEST_LINE = 100_000
"""In bytes. A real request is under 1,000."""

_KEYS = ("seat", "dealer", "phase", "hand", "bids", "plays", "scores", "bags", "legal")
_KINDS = {int: "a whole number", str: "a string", list: "a list"}
_SPELLING = {card: str(card) for card in DECK}
_T = TypeVar("_T")


class ProtocolError(SpadesError):
    """A request or a reply that breaks the bot protocol."""


def answer(bot: Bot, line: str | bytes) -> str:
    """The reply to one request: the bot's move and reason, or what is wrong with the request."""
    try:
        view = read_request(line)
    except SpadesError as error:
        return json.dumps({"error": str(error)})
    decision = bot(view)
    return json.dumps({"move": _to_json(decision.move), "reason": decision.reason})


def write_request(view: View) -> str:
    """The line that asks a bot for its move in this position."""
    board = view.board
    request: dict[str, object] = {
        "seat": view.seat,
        "dealer": board.dealer,
        "phase": view.phase,
        "hand": [_SPELLING[card] for card in view.hand],
        "bids": board.bids,
        "plays": [(seat, _SPELLING[card]) for seat, card in board.plays],
        "scores": view.scores,
        "bags": view.bags,
        "legal": [_to_json(move) for move in view.legal_moves],
    }
    if view.rules != CLASSIC:
        request["rules"] = str(view.rules)
    return json.dumps(request)


def read_request(line: str | bytes) -> View:
    """The view that a request describes. Raises SpadesError unless play could have led to it."""
    request = _json_object(line, "request")
    if missing := [key for key in _KEYS if key not in request]:
        raise ProtocolError(f"the request lacks {', '.join(missing)}")
    rules = CLASSIC
    if request.get("rules") is not None:
        rules = Rules.parse(_expect(request["rules"], str, "rules"))
    seat, dealer = (_seat(rules, request[key], key) for key in ("seat", "dealer"))
    hand = tuple(sorted(_card(card, "hand") for card in _expect(request["hand"], list, "hand")))
    plays = [_play(rules, play) for play in _expect(request["plays"], list, "plays")]
    scores, bags = (tuple(_expect(request[key], list, key)) for key in ("scores", "bags"))
    check_standing(rules, scores, bags)
    _check_cards(rules, seat, hand, plays)

    board = _after_bids(Board.start(rules, dealer), _expect(request["bids"], list, "bids"))
    view = View(seat, hand, _after_plays(board, plays, seat, hand), scores, bags)
    _check_position(view, request)
    return view


def read_reply(line: str | bytes) -> Move:
    """The move in a bot's reply. Whether it is legal is for the match to say."""
    reply = _json_object(line, "reply")
    if reply.get("move") is None:
        problem = f"is an error: {reply['error']}" if "error" in reply else "has no move"
        raise ProtocolError(f"the reply {problem}")
    return _move(reply["move"], "the reply's move")


def _after_bids(board: Board, bids: list[Any]) -> Board:
    rules = board.rules
    if len(bids) != rules.seats:
        raise ProtocolError(f"bids must have one entry for each of the {rules.seats} seats")
    while board.phase == "bid" and (bid := bids[board.turn]) is not None:
        if rule := board.objection(_expect(bid, int, "each bid"), ()):
            raise ProtocolError(f"{rules.seat_name(board.turn)} can't have bid {bid}: {rule}")
        board = board.after(bid)
    if list(board.bids) != bids:
        raise ProtocolError(f"a bid is out of turn: {rules.seat_name(board.turn)} has yet to bid")
    return board


def _after_plays(board: Board, plays: list[Play], viewer: int, hand: Sequence[Card]) -> Board:
    rules = board.rules
    # What a seat goes on to play it must have held, which is enough to expose a revoke.
    held = [[card for by, card in plays if by == seat] for seat in range(rules.seats)]
    held[viewer] += hand
    for seat, card in plays:
        rule = board.objection(card, held[seat])
        if not rule and seat != board.turn:
            rule = f"it was {rules.seat_name(board.turn)}'s turn"
        if rule:
            raise ProtocolError(f"{rules.seat_name(seat)} can't have played {card}: {rule}")
        held[seat].remove(card)
        board = board.after(card)
    return board


def _check_cards(rules: Rules, seat: int, hand: Sequence[Card], plays: list[Play]) -> None:
    for card, count in Counter([*hand, *(play.card for play in plays)]).items():
        if count > 1:
            raise ProtocolError(f"{card} appears {count} times in hand and plays")
    due = rules.tricks - sum(play.seat == seat for play in plays)
    if len(hand) != due:
        raise ProtocolError(f"hand has {len(hand)} cards, but the plays leave this seat {due}")


def _check_position(view: View, request: dict[str, Any]) -> None:
    name = view.rules.seat_name
    if view.phase == "over":
        raise ProtocolError("the hand is over, so there is no move to make")
    if request["phase"] != view.phase:
        raise ProtocolError(f'phase must be "{view.phase}" after these bids')
    if view.board.turn != view.seat:
        raise ProtocolError(f"it is {name(view.board.turn)}'s turn, not {name(view.seat)}'s")
    legal = {_move(move, "each legal move") for move in _expect(request["legal"], list, "legal")}
    if legal != set(view.legal_moves):
        expected = json.dumps([_to_json(move) for move in view.legal_moves])
        raise ProtocolError(f"legal must list the moves that the rules allow here: {expected}")
    if not Unseen(view).can_be_dealt():
        raise ProtocolError("no deal fits these plays: a player must have failed to follow suit")


def _json_object(line: str | bytes, noun: str) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise ProtocolError(f"the {noun} is longer than {LONGEST_LINE:,} bytes")
    try:
        value = json.loads(line)
    except (ValueError, RecursionError) as error:
        text = line.decode(errors="replace") if isinstance(line, bytes) else line
        raise ProtocolError(f"the {noun} is not JSON ({error}): {text.strip()[:60]!r}") from None
    if not isinstance(value, dict):
        raise ProtocolError(f"the {noun} must be a JSON object")
    return value


def _expect(value: object, kind: type[_T], name: str) -> _T:
    if not isinstance(value, kind) or isinstance(value, bool):
        shown = "a nested value" if isinstance(value, list | dict) else json.dumps(value)[:60]
        raise ProtocolError(f"{name} must be {_KINDS[kind]}, not {shown}")
    return value


def _seat(rules: Rules, value: object, name: str) -> int:
    seat = _expect(value, int, name)
    if seat not in range(rules.seats):
        raise ProtocolError(f"{name} must be from 0 to {rules.seats - 1}, not {seat}")
    return seat


def _card(value: object, where: str) -> Card:
    return Card.parse(_expect(value, str, f"each card in {where}"))


def _play(rules: Rules, value: object) -> Play:
    if not isinstance(value, list) or len(value) != 2:
        raise ProtocolError('each of plays must be a seat and a card, such as [0, "JD"]')
    return Play(_seat(rules, value[0], "each seat in plays"), _card(value[1], "plays"))


def _move(value: object, name: str) -> Move:
    if type(value) is int:
        return value
    if not isinstance(value, str):
        raise ProtocolError(f'{name} must be a bid, such as 3, or a card, such as "AS"')
    return parse_move(value)


def _to_json(move: Move) -> int | str:
    return _SPELLING[move] if isinstance(move, Card) else move
