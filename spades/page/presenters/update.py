"""What the page is sent when the table has changed."""

from typing import Literal, NotRequired, TypedDict

from spades.history.saves import Save, write_save
from spades.page.presenters.events import TableEvent
from spades.page.presenters.form import TableRules, description
from spades.page.presenters.sheet import SheetRow, sheet
from spades.table.owed_par import owes_par
from spades.table.sitting import Sitting


class SheetChange(TypedDict):
    """The page drops its rows from the index `start` on, and adds these."""

    start: int
    rows: list[SheetRow]


class Update(TypedDict):
    """`ahead` is the work that Python could do while the events are being shown."""

    events: list[TableEvent]
    sheet: NotRequired[SheetChange]
    table: NotRequired[TableRules]
    ahead: NotRequired[Literal["bot", "par"]]


class Played(Update):
    """An update of a match on this device, which the page must store before it shows it."""

    save: Save
    owes_par: bool


def update(
    sitting: Sitting, happened: list[TableEvent], *, is_same_match: bool, from_row: int | None
) -> Update:
    """The page is sent another match's rules and sheet whole, and otherwise only changed rows."""
    if not is_same_match:
        rows: SheetChange = {"start": 0, "rows": sheet(sitting)}
        return {"events": happened, "sheet": rows, "table": description(sitting.match.rules)}
    if from_row is None:
        return {"events": happened}
    return {"events": happened, "sheet": {"start": from_row, "rows": sheet(sitting, from_row)}}


def played(
    sitting: Sitting,
    happened: list[TableEvent],
    *,
    is_same_match: bool = False,
    from_row: int | None = None,
) -> Played:
    reply: Played = {
        **update(sitting, happened, is_same_match=is_same_match, from_row=from_row),
        "save": write_save(sitting, is_new_work=is_same_match),
        "owes_par": owes_par(sitting),
    }
    if sitting.is_bots_turn:
        reply["ahead"] = "bot"
    elif reply["owes_par"] and happened[-1]["kind"] == "score":
        reply["ahead"] = "par"
    return reply
