"""The commands that change the match on the table. Each gives it back, with what happened."""

from collections.abc import Callable
from functools import partial

from spades.coach.par import deciding
from spades.table import events
from spades.table.bench import Bench
from spades.table.coaching import hint_for
from spades.table.fields import Json, field
from spades.table.openings import identity_in
from spades.table.pars import with_next_par, with_par_owed
from spades.table.retry import retried
from spades.table.sitting import CONTINUE, Sitting

Outcome = tuple[Sitting, list[Json]]


def move_named(request: Json) -> tuple[int, int]:
    return field(request, "hand", int), field(request, "step", int)


def _move(before: Sitting, request: Json) -> Outcome:
    move = field(request, "move", str)
    if move == CONTINUE:
        after = before.continued()
        return after, events.shown(after)
    after = before.after_player(move).named(field(request, "name", str, ""))
    return with_par_owed(before, after), events.moved(before, after)


def _bot(bench: Bench, before: Sitting, _request: Json) -> Outcome:
    after = before.after_bot(lambda level, view: bench.result(deciding, level, view))
    return with_par_owed(before, after), events.moved(before, after)


def _hand_over(before: Sitting, _request: Json) -> Outcome:
    after = before.handed_over()
    return after, events.turned(after)


def _undo(before: Sitting, request: Json) -> Outcome:
    after = before.undone(skip_forced=field(request, "skip_forced", bool, False))
    return after, events.shown(after, "Taken back.")


def _resign(before: Sitting, _request: Json) -> Outcome:
    after = before.resigned()
    return after, events.shown(after)


def _replay(before: Sitting, request: Json) -> Outcome:
    after = before.replayed(identity_in(request), field(request, "hand", int, 0) or None)
    return after.named(field(request, "name", str, "")), events.shown(after)


def _retry(before: Sitting, request: Json) -> Outcome:
    after = retried(before, identity_in(request), *move_named(request))
    return after.named(field(request, "name", str, "")), events.shown(after, "Try it again.")


def _hint(bench: Bench, before: Sitting, _request: Json) -> Outcome:
    hint, after = hint_for(bench, before), before.hinted()
    return after, [event | {"hint": hint} for event in events.noted(after)]


def _par(bench: Bench, before: Sitting, _request: Json) -> Outcome:
    after = with_next_par(bench, before)
    return after, events.noted(after)


def turns(bench: Bench) -> dict[str, Callable[[Sitting, Json], Outcome]]:
    return {
        "move": _move,
        "bot": partial(_bot, bench),
        "hand-over": _hand_over,
        "undo": _undo,
        "resign": _resign,
        "replay": _replay,
        "retry": _retry,
        "hint": partial(_hint, bench),
        "par": partial(_par, bench),
    }
