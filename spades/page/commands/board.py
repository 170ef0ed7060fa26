"""The analysis board's commands. Each is given the position as text, and changes no match."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NotRequired, TypedDict

from spades.bots import standard
from spades.errors import SpadesError
from spades.moves import spell_move
from spades.page.commands.opening import RulesRequest, rules_in
from spades.page.desk import Commands, Desk
from spades.page.presenters import commentary
from spades.page.presenters.board import AnalysisBoard, analysis_board
from spades.page.presenters.cards import Face, face
from spades.page.presenters.commentary import Accuracy, Comment, Graded, Holders, Swing
from spades.record import read_record
from spades.study.line import Line
from spades.study.setting_up import read_cards, setting_up
from spades.table.wording import Wording

_IS_A_RECORD = re.compile(r"(?im)^\W*spades\W*1\s*$|^\W*rules\s*:|\[\s*deal\b")


class Readers(TypedDict):
    """What each seat is called, and the one that is `You`, or -1. A link has neither."""

    names: list[str]
    you: int


class Position(TypedDict):
    position: str
    readers: NotRequired[Readers]


class Shown(TypedDict):
    board: AnalysisBoard
    readers: Readers


class PlayedHand(TypedDict):
    """With no `step`, the board opens at the player's first choice."""

    hand: int
    step: NotRequired[int]


class GoRequest(Position):
    """Going `on` makes the next move, or Standard's if the line has run out.

    With a `reader`, the near seat goes by that name, and is not `You`.
    """

    place: NotRequired[int]
    on: NotRequired[bool]
    move: NotRequired[str]
    is_face_up: NotRequired[bool]
    seat: NotRequired[int]
    reader: NotRequired[str]


class SetUpRequest(RulesRequest):
    """`pasted` is a record, or else one hand in place of South's. `cards` are by seat."""

    pasted: str
    cards: list[list[str]]
    bids: str
    score: str
    bags: str


class Deck(TypedDict):
    cards: list[Face]
    seats: list[str]
    player: int
    hand_size: int


class CommentRequest(Position):
    is_settled: bool


class GradeRequest(Position):
    done: int


class AccuracyRequest(Position):
    kinds: list[str]


class Whereabouts(TypedDict):
    holders: Holders | None


@lru_cache(maxsize=4)
def _read(position: str) -> Line:
    return Line.read(read_record(position))


@lru_cache(maxsize=2)
def _as_played(position: str) -> Line:
    return _read(position).at(0)


def _words(line: Line, readers: Readers | None) -> Wording:
    rules = line.start.rules
    if readers is None:
        return Wording(rules, line.seat, tuple(map(rules.seat_name, range(rules.seats))))
    you = readers["you"]
    return Wording(rules, line.seat if you < 0 else you, tuple(readers["names"]), you < 0)


def _shown(line: Line, words: Wording) -> Shown:
    readers: Readers = {"names": list(words.names), "you": -1 if words.is_shared else words.seat}
    return {"board": analysis_board(line, words), "readers": readers}


def _hand(desk: Desk, request: PlayedHand) -> Shown:
    sitting, here = desk.on_table(), desk.on_table().company.here
    sitting.scored_hand(request["hand"])
    line = Line.of(sitting.match, request["hand"], here[0])
    turns = (hand.board for hand in line.hands)
    own = (at for at, b in enumerate(turns) if b.turn in here and b.phase not in ("draw", "blind"))
    line = line.at(request.get("step", next(own)))
    turn = line.hand.board.turn
    return _shown(replace(line, seat=turn if turn in here else line.seat), sitting.words)


def _go(_desk: Desk, request: GoRequest) -> Shown:
    line = _read(request["position"])
    words = _words(line, request.get("readers"))
    if "reader" in request:
        names = (request["reader"] if s == line.seat else n for s, n in enumerate(words.names))
        words = replace(words, names=tuple(names), is_shared=True)
    if "place" in request:
        line = line.at(request["place"])
    if "move" in request:
        line = line.after(request["move"])
    if request.get("on") and line.hand.board.phase != "over":
        move = standard(line.view(line.place)).move if line.next_move is None else line.next_move
        line = line.after(spell_move(move, line.start.rules))
    if (seat := request.get("seat", line.seat)) not in range(line.start.rules.seats):
        raise SpadesError("this table has no such seat")
    is_face_up = request.get("is_face_up", line.is_face_up)
    return _shown(replace(line, seat=seat, is_face_up=is_face_up), words)


def _deck(_desk: Desk, request: RulesRequest) -> Deck:
    rules = rules_in(request)
    names = ["You" if s == rules.south else rules.seat_name(s) for s in range(rules.seats)]
    cards = list(map(face, rules.deck))
    return {"cards": cards, "seats": names, "player": rules.south, "hand_size": rules.tricks}


def _set_up(desk: Desk, request: SetUpRequest) -> Shown:
    rules, pasted = rules_in(request), request["pasted"].strip()
    if _IS_A_RECORD.search(pasted):
        return _shown(line := _read(pasted), _words(line, None))
    texts = [" ".join(cards) for cards in request["cards"]] + [""] * rules.seats
    texts[rules.south] = pasted or texts[rules.south]
    given = tuple(read_cards(rules, text) if text else () for text in texts[: rules.seats])
    standing = request["bids"], request["score"], request["bags"]
    line = desk.bench.result(setting_up, rules, given, *standing)
    return _shown(line, _words(line, None))


def _comment(desk: Desk, request: CommentRequest) -> Comment:
    line = _read(request["position"])
    words = _words(line, request.get("readers"))
    return commentary.comment(desk.bench, line, words, is_settled=request["is_settled"])


def _holders(_desk: Desk, request: Position) -> Whereabouts:
    line = _read(request["position"])
    return {"holders": commentary.holders(line, _words(line, request.get("readers")))}


def _grade(desk: Desk, request: GradeRequest) -> Graded:
    line = _as_played(request["position"])
    words = _words(line, request.get("readers"))
    return commentary.next_grade(desk.bench, line, words, request["done"])


def _accuracy(_desk: Desk, request: AccuracyRequest) -> Accuracy:
    line = _read(request["position"])
    return commentary.accuracy(line, _words(line, request.get("readers")), request["kinds"])


def _swing(desk: Desk, request: Position) -> Swing:
    line = _as_played(request["position"])
    return commentary.swing(desk.bench, line, _words(line, request.get("readers")))


COMMANDS: Commands = {
    "board/hand": _hand,
    "board/go": _go,
    "board/deck": _deck,
    "board/set-up": _set_up,
    "board/comment": _comment,
    "board/holders": _holders,
    "board/grade": _grade,
    "board/accuracy": _accuracy,
    "board/swing": _swing,
}
