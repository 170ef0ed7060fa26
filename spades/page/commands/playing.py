"""The commands that change the match on the table."""

from typing import Literal, NotRequired

from spades.coach.par import deciding
from spades.page.desk import At, Commands, Desk, Nothing
from spades.page.presenters import events
from spades.page.presenters.choices import CONTINUE
from spades.page.presenters.coaching import hint_for, warning_for
from spades.page.presenters.events import TableEvent
from spades.page.presenters.update import Played, played
from spades.table.owed_par import first_changed_row, with_next_par, with_par_owed
from spades.table.sitting import Sitting


class MoveRequest(At):
    move: str
    name: NotRequired[str]


class UndoRequest(At):
    skip_forced: NotRequired[bool]


class AheadRequest(At):
    work: Literal["bot", "hint", "par"]


def _move(desk: Desk, request: MoveRequest) -> Played:
    before = desk.answered_by(request)
    if request["move"] == CONTINUE:
        after = before.continued()
        return _go_on(desk, after, events.shown(after))
    return _moved(desk, before, before.after_player(request["move"]).named(request.get("name", "")))


def _bot(desk: Desk, request: At) -> Played:
    before = desk.answered_by(request)
    return _moved(desk, before, _after_bot(desk, before))


def _after_bot(desk: Desk, before: Sitting) -> Sitting:
    level = before.company.level(before.bots_seat())
    return before.after_bot(level, desk.bench.result(deciding, level, before.match.view()).move)


def _hand_over(desk: Desk, request: At) -> Played:
    after = desk.answered_by(request).handed_over()
    return _go_on(desk, after, events.turned(after))


def _undo(desk: Desk, request: UndoRequest) -> Played:
    after = desk.answered_by(request).undone(skip_forced=request.get("skip_forced", False))
    return _go_on(desk, after, events.shown(after, "Taken back."), from_row=0)


def _resign(desk: Desk, request: At) -> Played:
    after = desk.answered_by(request).resigned()
    return _go_on(desk, after, events.shown(after))


def _hint(desk: Desk, request: At) -> Played:
    before = desk.answered_by(request)
    hint, after = hint_for(desk.bench, before), before.hinted()
    desk.hinted = after
    return _go_on(desk, after, events.noted(after, hint))


def _checked_move(desk: Desk, request: MoveRequest) -> Played:
    """The move, or else a hint if it is a blunder. Not being stopped is help too."""
    before = desk.answered_by(request)
    if warning := warning_for(desk.bench, before, request["move"]):
        return _go_on(desk, after := before.hinted(), events.noted(after, warning))
    after = before.watched().after_player(request["move"]).named(request.get("name", ""))
    return _moved(desk, before, after)


def _par(desk: Desk, request: At) -> Played:
    before = desk.answered_by(request)
    after = with_next_par(desk.bench, before)
    return _go_on(desk, after, events.noted(after), first_changed_row(before, after))


def _work_ahead(desk: Desk, request: AheadRequest) -> Nothing:
    """Leave that command's work on the bench. Nothing is changed or given away."""
    sitting = desk.answered_by(request)
    if request["work"] == "bot":
        _after_bot(desk, sitting)
    elif request["work"] == "hint":
        hint_for(desk.bench, sitting)
    else:
        with_next_par(desk.bench, sitting)
    return {}


def _moved(desk: Desk, before: Sitting, after: Sitting) -> Played:
    is_scored = len(after.match.history) > len(before.match.history)
    from_row = len(before.match.history) if is_scored else None
    return _go_on(desk, with_par_owed(before, after), events.moved(before, after), from_row)


def _go_on(
    desk: Desk, after: Sitting, happened: list[TableEvent], from_row: int | None = None
) -> Played:
    reply = played(after, happened, is_same_match=True, from_row=from_row)
    desk.sitting = after
    return reply


COMMANDS: Commands = {
    "move": _move,
    "checked-move": _checked_move,
    "bot": _bot,
    "hand-over": _hand_over,
    "undo": _undo,
    "resign": _resign,
    "hint": _hint,
    "par": _par,
    "work-ahead": _work_ahead,
}
