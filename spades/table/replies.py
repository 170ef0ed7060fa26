"""What every door to the page shares: JSON both ways, refusals, and updates of the table."""

import json
from collections.abc import Callable

from spades.errors import SpadesError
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
    except SpadesError as error:
        reply = {"error": sentence(str(error)), "stale": isinstance(error, StaleCommandError)}
    return json.dumps(reply)


def page_update(sitting: Sitting, happened: list[Json]) -> Json:
    """The events, with the score sheet and the rules whenever those may have changed."""
    if happened[-1]["kind"] not in ("deal", "jump", "score", "note"):
        return {"events": happened}
    return {"events": happened, "sheet": sheet(sitting), "table": description(sitting.match.rules)}
