"""What the table makes something of, and how the faces take it.

It is all worked out from the board and the scores, so that no face can give a card away.
"""

from typing import Literal, TypedDict

from spades.board import Board
from spades.rules.ways import SpadeLead
from spades.table.result import result
from spades.table.sitting import Sitting

Mood = Literal["calm", "glad", "rueful"]
_Kind = Literal["nil-bid", "spades-broken", "nil-broken", "nil-made", "set"]


class Moment(TypedDict):
    """`moods` are by seat."""

    kind: _Kind
    moods: list[Mood]


def moment(before: Board, after: Board) -> Moment | None:
    """Of the one move between two boards. If it has several, this is the one that scores most."""
    rules, seats = after.rules, range(after.rules.seats)
    if before.phase != "play":
        if after.nil_stake(before.turn) > before.nil_stake(before.turn):
            moods: list[Mood] = ["glad" if seat == before.turn else "calm" for seat in seats]
            return {"kind": "nil-bid", "moods": moods}
        return None
    if (seat := nil_broken(before, after)) is not None:
        return _setback("nil-broken", after, [rules.side_of(seat)])
    if made := [rules.side_of(seat) for seat in nils_made(after)]:
        set_now = newly_set(before, after)
        return {"kind": "nil-made", "moods": _moods(after, made, set_now)}
    if sides := newly_set(before, after):
        return _setback("set", after, sides)
    if after.spades_broken > before.spades_broken and rules.spade_lead != SpadeLead.ANY_TIME:
        return {"kind": "spades-broken", "moods": _moods(after, [], [])}
    return None


def nil_broken(before: Board, after: Board) -> int | None:
    return after.turn if before.nil_alive(after.turn) and after.won[after.turn] else None


def nils_made(board: Board) -> list[int]:
    seats = range(board.rules.seats)
    return [seat for seat in seats if board.phase == "over" and board.nil_alive(seat)]


def is_set(board: Board, side: int) -> bool:
    return board.needed(side) > board.rules.tricks - len(board.tricks)


def newly_set(before: Board, after: Board) -> list[int]:
    return [side for side in range(after.rules.sides) if is_set(after, side) > is_set(before, side)]


def resting_moods(sitting: Sitting) -> list[Mood]:
    """Calm, except while a score or the result is on show."""
    match, board = sitting.match, sitting.board
    sides = range(match.rules.sides)
    if sitting.is_round_over and (ending := result(sitting)):
        return _moods(board, [match.rules.side_of(sitting.player)] * ending["won"], [])
    if match.winner is not None:
        return _moods(board, [match.winner], [side for side in sides if side != match.winner])
    if not sitting.paused:
        return _moods(board, [], [])
    scored = match.history[-1].sides
    best = max(score.points for score in scored)
    gained = [side for side in sides if scored[side].points == best > 0]
    return _moods(board, gained, [s for s in sides if scored[s].points < 0 or not scored[s].made])


def _setback(kind: _Kind, board: Board, sides: list[int]) -> Moment:
    others = [side for side in range(board.rules.sides) if not is_set(board, side)]
    return {"kind": kind, "moods": _moods(board, others, sides)}


def _moods(board: Board, glad: list[int], rueful: list[int]) -> list[Mood]:
    sides = map(board.rules.side_of, range(board.rules.seats))
    return ["rueful" if side in rueful else "glad" if side in glad else "calm" for side in sides]
