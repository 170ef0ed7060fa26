"""Deals made ahead of time, which the page can put on the table before Python has started."""

from typing import NotRequired, TypedDict, cast

from spades.bench import Work
from spades.coach.par import deciding
from spades.history.saves import Save, write_save
from spades.page.commands.opening import NewRequest, RulesRequest, new_sitting
from spades.page.desk import Commands, Desk
from spades.page.presenters.form import TableRules, description
from spades.page.presenters.snapshot import Snapshot, snapshot


class OpeningRequest(RulesRequest):
    id: str
    date: str
    deal: str
    partner: NotRequired[str]
    opponents: NotRequired[str]


class Opening(TypedDict):
    """A new match at the player's first turn."""

    save: Save
    state: Snapshot
    table: TableRules


def _opening(desk: Desk, request: OpeningRequest) -> Opening:
    """The match on the table stays there."""
    return desk.bench.result(_dealing, tuple(sorted(request.items())))


def _dealing(fields: tuple[tuple[str, object], ...]) -> Work[Opening]:
    sitting = new_sitting(Desk(), cast(NewRequest, dict(fields)))
    while sitting.is_bots_turn:
        level = sitting.company.level(sitting.bots_seat())
        decision = yield from deciding(level, sitting.match.view())
        sitting = sitting.after_bot(level, decision.move)
        yield None
    rules = description(sitting.match.rules)
    return {"save": write_save(sitting), "state": snapshot(sitting), "table": rules}


COMMANDS: Commands = {"opening": _opening}
