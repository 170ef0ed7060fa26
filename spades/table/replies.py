"""What every door to the page shares: JSON both ways, refusals, and updates of the table."""

import json
from collections.abc import Callable

from spades.errors import SpadesError
from spades.table.bench import UnfinishedError
from spades.table.fields import Json, parse_json
from spades.table.form import description
from spades.table.sheet import sheet
from spades.table.sitting import Sitting
from spades.table.wording import sentence


class StaleCommandError(SpadesError):
    """A command that answers a position which the table has left."""

    def __init__(self) -> None:
        super().__init__("the table has moved on since that command was sent")


def answer_json(answer: Callable[[Json], Json], request: str) -> str:
    try:
        reply = answer(parse_json(request))
    except UnfinishedError:
        reply = {"more": True}
    except SpadesError as error:
        reply = {"error": sentence(str(error)), "stale": isinstance(error, StaleCommandError)}
    return json.dumps(reply)


def page_update(
    sitting: Sitting, happened: list[Json], *, goes_on: bool = False, from_row: int | None = None
) -> Json:
    """The events, with the rules and any rows of the score sheet that may have changed.

    With `goes_on`, the page is known to have the sheet so far, even if a new hand is dealt.
    A score or a note changes only the last row, unless `from_row` says otherwise.
    """
    kind = happened[-1]["kind"]
    if kind in ("deal", "jump") and not goes_on:
        rows = {"from": 0, "rows": sheet(sitting)}
        return {"events": happened, "sheet": rows, "table": description(sitting.match.rules)}
    if kind in ("score", "note"):
        first = max(len(sitting.match.history) - 1, 0) if from_row is None else from_row
        return {"events": happened, "sheet": {"from": first, "rows": sheet(sitting, first)}}
    return {"events": happened}
