"""The analysis board as the page draws it: the seats, the trick, and the grid of every move."""

from itertools import groupby
from typing import TypedDict

from spades.board import Board
from spades.cards import Card
from spades.coach.reasons.wording import label_for, stage_of
from spades.moves import Call, spell_move
from spades.page.presenters.cards import Face, PlayedFace, face, played_faces
from spades.page.presenters.coaching import told
from spades.page.presenters.pad import Bid, pad
from spades.scoring import score_hand
from spades.study.line import Line
from spades.table.wording import Wording
from spades.trick import winning_play
from spades.words import listed, number, sentence, signed


class BoardSeat(TypedDict):
    """`cards` are None while they are face down."""

    name: str
    compass: str
    side: int
    note: str
    cards: list[Face] | None
    held: int


class GridCell(TypedDict):
    place: int
    label: str
    spoken: str
    leads: bool
    wins: bool


class GridRow(TypedDict):
    """`cells` are by seat. `winner` is the side that took the trick."""

    label: str
    cells: list[GridCell | None]
    winner: int | None
    winners_name: str


class AnalysisBoard(TypedDict):
    """`position` is the line's text. `line` changes only when there are other moves to grade.

    `made` is the move that was made here. `legal` is empty unless the mover's cards are on show.
    """

    position: str
    line: str
    hand: int
    detail: str
    where: str
    say: str
    note: str
    place: int
    branched_at: int | None
    is_at_end: bool
    is_face_up: bool
    player: int
    turn: int | None
    seats: list[BoardSeat]
    trick: list[PlayedFace]
    is_last_trick: bool
    offer: Face | None
    made: GridCell | None
    legal: list[str]
    bids: list[Bid]
    grid: list[GridRow]
    is_own_choice: bool


def analysis_board(line: Line, words: Wording) -> AnalysisBoard:
    hand, rules, view = line.hand, line.start.rules, line.view(line.place)
    board, is_over = hand.board, hand.board.phase == "over"
    is_open = not is_over and line.sees(board.turn)
    is_last_trick = not board.trick and bool(board.tricks)
    return {
        "position": str(line),
        "line": str(hash((line.start, line.moves, line.seat))),
        "hand": hand.number,
        "detail": _detail(line, words),
        "where": "The end" if is_over else sentence(stage_of(board))[:-1],
        "say": _say(line, words),
        "note": _made_up(line, words),
        "place": line.place,
        "branched_at": line.step if line.branch else None,
        "is_at_end": is_over,
        "is_face_up": line.is_face_up,
        "player": line.seat,
        "turn": None if is_over else board.turn,
        "seats": [_seat(line, words, seat) for seat in range(rules.seats)],
        "trick": played_faces(board.tricks[-1] if is_last_trick else board.trick),
        "is_last_trick": is_last_trick,
        "offer": face(view.offer) if view.offer and is_open else None,
        "made": None if line.next_move is None else _cell(line, words, line.place),
        "legal": [spell_move(move, rules) for move in hand.legal_moves if is_open],
        "bids": pad(view) if is_open else [],
        "grid": _grid(line, words),
        "is_own_choice": board.turn == line.seat
        and line.next_move is not None
        and len(hand.legal_moves) > 1
        and board.phase != "blind",
    }


def _detail(line: Line, words: Wording) -> str:
    start, end = line.start, line.hands[-1].board
    if end.phase == "over":
        scored = score_hand(end, start.bags)
        return ", ".join(f"{words.side_name(s)} {signed(scored[s].points)}" for s in words.sides)
    standing = (f"{words.side_name(side)} {number(start.scores[side])}" for side in words.sides)
    return f"The score is {', '.join(standing)}"


def _say(line: Line, words: Wording) -> str:
    board = line.hand.board
    if board.phase == "over":
        return f"The hand is over: {_detail(line, words)}."
    if line.next_move is None:
        return f"{words.whose(board.turn)} turn."
    is_secret = not line.sees(board.turn)
    return f"{told(words, line.view(line.place), line.next_move, in_secret=is_secret)}."


def _made_up(line: Line, words: Wording) -> str:
    if not line.made_up:
        return ""
    return f"Cards were dealt at random to {listed(list(map(words.who, line.made_up)))}."


def _seat(line: Line, words: Wording, seat: int) -> BoardSeat:
    hand, rules = line.hand, line.start.rules
    is_shown = line.is_face_up or (seat == line.seat and seat not in hand.board.face_down)
    return {
        "name": words.who(seat),
        "compass": rules.seat_name(seat),
        "side": rules.side_of(seat),
        "note": _note(hand.board, seat),
        "cards": list(map(face, hand.held[seat])) if is_shown else None,
        "held": len(hand.held[seat]),
    }


def _note(board: Board, seat: int) -> str:
    bid, won = board.bid_name(seat), board.won[seat]
    if board.phase not in ("play", "over"):
        return f"{'said' if board.said_by(seat) else 'bid'} {bid}" * bool(bid)
    if board.nil_stake(seat):
        return f"{bid}, {'broken' if won else 'clean'}"
    return f"{won} of {bid}" if bid and not board.talk else f"won {won}"


def _cell(line: Line, words: Wording, place: int) -> GridCell:
    view, move, after = line.view(place), line.shown[place], line.hands[-1].board
    board, is_played = view.board, view.phase == "play"
    is_secret = view.phase in ("draw", "pass") and not line.sees(view.seat)
    trick = after.tricks[len(board.tricks) :][:1] if is_played else ()
    return {
        "place": place,
        "label": "?" if is_secret else label_for(move, view.rules),
        "spoken": f"{stage_of(board)}: {told(words, view, move, in_secret=is_secret)}",
        "leads": is_played and not board.trick,
        "wins": bool(trick) and winning_play(trick[0]).card == move,
    }


def _grid(line: Line, words: Wording) -> list[GridRow]:
    """Draws, looks and passes have no cell. They are reached by stepping."""
    rules, rows = line.start.rules, list[GridRow]()

    def row_of(place: int) -> str:
        board = line.hands[place].board
        return str(len(board.tricks) + 1) if board.phase == "play" else "Bid"

    places = (
        place
        for place, move in enumerate(line.shown)
        if line.hands[place].board.phase == "play"
        or not (isinstance(move, Card) or move in (Call.LOOK, Call.KEEP, Call.DISCARD))
    )
    for label, own in groupby(places, row_of):
        cells = {line.hands[place].board.turn: _cell(line, words, place) for place in own}
        winner = next((rules.side_of(seat) for seat, cell in cells.items() if cell["wins"]), None)
        rows.append(
            {
                "label": label,
                "cells": [cells.get(seat) for seat in range(rules.seats)],
                "winner": winner,
                "winners_name": "" if winner is None else words.side_name(winner),
            }
        )
    return rows
