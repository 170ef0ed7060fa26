"""The commands that the page may send."""

from base64 import b64decode
from collections.abc import Callable
from datetime import date

from spades.bots.expert.network import shipped_network
from spades.coach.judge import shipped_judge
from spades.deal import parse_deal_number
from spades.errors import SpadesError
from spades.match import Match
from spades.record import Record
from spades.rules import CLASSIC, Rules
from spades.table import events
from spades.table.coaching import bots_moves, hint_for, reason_for
from spades.table.company import levels_around, seat_headers
from spades.table.fields import Json, field
from spades.table.form import form
from spades.table.history import history, unfinished
from spades.table.pars import with_par
from spades.table.replies import StaleCommandError, answer_json, page_update
from spades.table.retry import retried
from spades.table.review import hand_review, overview, study
from spades.table.saves import read_save, write_save
from spades.table.sitting import CONTINUE, DEFAULT_LEVEL, Sitting
from spades.table.transfer import merge, read_import, write_backup
from spades.table.wording import tidy_name


class Table:
    """Holds the one live match. A refused command changes nothing."""

    def __init__(self) -> None:
        self._sitting: Sitting | None = None

    def handle(self, request: str) -> str:
        """Answer one JSON command with one JSON reply, or with `{"error": ...}`."""
        return answer_json(self._answer, request)

    def _answer(self, request: Json) -> Json:
        command = field(request, "command", str)
        if command in _QUERIES:
            return _QUERIES[command](request)
        if command in _STUDIES:
            if self._sitting is None:
                raise SpadesError("there is no match on the table")
            return _STUDIES[command](self._sitting, request)
        if command in _OPENINGS:
            after = _OPENINGS[command](request)
            happened = events.shown(after)
        elif command in _TURNS:
            before = self._sitting
            if before is None or field(request, "at", str) != before.position:
                raise StaleCommandError
            after, happened = _TURNS[command](before, request)
        else:
            raise SpadesError(f"{command!r} is not a command")
        reply = page_update(after, happened) | {"save": write_save(after)}
        self._sitting = after
        return reply


_Outcome = tuple[Sitting, list[Json]]


def _identity(request: Json) -> dict[str, str]:
    return {"Match": field(request, "id", str), "Date": field(request, "date", str)}


def _rules(request: Json) -> Rules:
    return Rules.parse(field(request, "rules", str, str(CLASSIC)))


def _begin(request: Json, deal: int, headers: dict[str, str]) -> Sitting:
    rules = _rules(request)
    names = _people(request, rules) or {rules.south: "Player"}
    partner, opponents = (field(request, n, str, DEFAULT_LEVEL) for n in ("partner", "opponents"))
    seats = seat_headers(rules, names, levels_around(rules, max(names), partner, opponents))
    return Sitting(Record(Match.new(deal, rules), headers | seats)).named(
        field(request, "name", str, "")
    )


def _people(request: Json, rules: Rules) -> dict[int, str]:
    """For pass and play: by seat, a name, or nothing for a bot."""
    typed = field(request, "people", list, [])
    if typed and (len(typed) != rules.seats or not all(isinstance(n, str) for n in typed)):
        raise SpadesError(f"'people' must be {rules.seats} names")
    names = {seat: name for seat, name in enumerate(map(tidy_name, typed)) if name}
    if typed and len(names) < 2:
        raise SpadesError("name two people or more")
    if len({name.casefold() for name in names.values()}) < len(names):
        raise SpadesError("give each person a different name")
    return names


def _new(request: Json) -> Sitting:
    return _begin(request, parse_deal_number(field(request, "deal", str)), _identity(request))


def _daily(request: Json) -> Sitting:
    day = field(request, "date", str)
    return _begin(request, _deal_of_day(day), _identity(request) | {"Daily": day})


def _deal_of_day(text: str) -> int:
    """A day's deal number is its date, as in 20270131. That is forever, like any deal."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise SpadesError("a date is written as in 2027-01-31") from None
    return day.year * 10_000 + day.month * 100 + day.day


def _unfinished(request: Json) -> Json:
    day = field(request, "daily", str, "")
    deal = _deal_of_day(day) if day else parse_deal_number(field(request, "deal", str))
    return {"key": unfinished(field(request, "entries", list), deal, _rules(request))}


def _move(before: Sitting, request: Json) -> _Outcome:
    move = field(request, "move", str)
    if move == CONTINUE:
        after = before.continued()
        return after, events.shown(after)
    after = before.after_player(move).named(field(request, "name", str, ""))
    return after, events.moved(before, after)


def _bot(before: Sitting, _request: Json) -> _Outcome:
    after = before.after_bot()
    return after, events.moved(before, after)


def _hand_over(before: Sitting, _request: Json) -> _Outcome:
    after = before.handed_over()
    return after, events.turned(after)


def _undo(before: Sitting, request: Json) -> _Outcome:
    after = before.undone(skip_forced=field(request, "skip_forced", bool, False))
    return after, events.shown(after, "Taken back.")


def _resign(before: Sitting, _request: Json) -> _Outcome:
    after = before.resigned()
    return after, events.shown(after)


def _replay(before: Sitting, request: Json) -> _Outcome:
    after = before.replayed(_identity(request), field(request, "hand", int, 0) or None)
    return after.named(field(request, "name", str, "")), events.shown(after)


def _retry(before: Sitting, request: Json) -> _Outcome:
    after = retried(before, _identity(request), *_move_named(request))
    return after.named(field(request, "name", str, "")), events.shown(after, "Try it again.")


def _hint(before: Sitting, _request: Json) -> _Outcome:
    hint, after = hint_for(before), before.hinted()
    return after, [event | {"hint": hint} for event in events.noted(after)]


def _par(before: Sitting, _request: Json) -> _Outcome:
    after = with_par(before)
    return after, events.noted(after)


def _prepare(_request: Json) -> Json:
    """Read the networks while the player is still choosing, so that a hint needn't wait."""
    shipped_network()
    shipped_judge()
    return {}


def _move_named(request: Json) -> tuple[int, int]:
    return field(request, "hand", int), field(request, "step", int)


def _read(request: Json) -> Json:
    try:
        content = b64decode(field(request, "base64", str), validate=True)
    except ValueError:
        raise SpadesError("'base64' must be a file's bytes in Base64") from None
    return read_import(content)


_OPENINGS: dict[str, Callable[[Json], Sitting]] = {
    "new": _new,
    "daily": _daily,
    "open": lambda request: read_save(request.get("save")),
}
_TURNS: dict[str, Callable[[Sitting, Json], _Outcome]] = {
    "move": _move,
    "bot": _bot,
    "hand-over": _hand_over,
    "undo": _undo,
    "resign": _resign,
    "replay": _replay,
    "retry": _retry,
    "hint": _hint,
    "par": _par,
}
_STUDIES: dict[str, Callable[[Sitting, Json], Json]] = {
    "bots": lambda sitting, _: {"moves": bots_moves(sitting)},
    "why": lambda sitting, request: {"reason": reason_for(sitting, *_move_named(request))},
    "overview": lambda sitting, _: overview(sitting),
    "study": lambda sitting, request: study(
        sitting, field(request, "hand", int), field(request, "done", int)
    ),
    "review": lambda sitting, request: hand_review(sitting, field(request, "hand", int)),
}
_QUERIES: dict[str, Callable[[Json], Json]] = {
    "history": lambda request: history(
        field(request, "entries", list),
        unmarked_only=field(request, "unmarked_only", bool, False),
        rules=str(_rules(request)),
    ),
    "form": lambda request: form(_rules(request)),
    "prepare": _prepare,
    "unfinished": _unfinished,
    "backup": lambda request: {
        "text": write_backup(field(request, "saves", list), field(request, "settings", dict))
    },
    "read": _read,
    "merge": lambda request: {"save": merge(request.get("incoming"), request.get("stored"))},
}
