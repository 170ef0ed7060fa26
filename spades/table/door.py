"""The page's way in to solo play: one JSON command, one JSON reply."""

from spades.errors import SpadesError
from spades.table import events
from spades.table.fields import Json, field
from spades.table.openings import OPENINGS
from spades.table.questions import ABOUT_THE_MATCH, QUESTIONS
from spades.table.replies import StaleCommandError, answer_json, page_update
from spades.table.saves import write_save
from spades.table.sitting import Sitting
from spades.table.turns import TURNS


class Table:
    """Holds the one live match. A refused command changes nothing."""

    def __init__(self) -> None:
        self._sitting: Sitting | None = None

    def handle(self, request: str) -> str:
        """Answer one JSON command with one JSON reply, or with `{"error": ...}`."""
        return answer_json(self._answer, request)

    def _answer(self, request: Json) -> Json:
        command, before = field(request, "command", str), self._sitting
        if command in OPENINGS:
            after = OPENINGS[command](request)
            happened = events.shown(after)
        elif command in TURNS:
            if before is None or field(request, "at", str) != before.position:
                raise StaleCommandError
            after, happened = TURNS[command](before, request)
        elif command in QUESTIONS:
            return QUESTIONS[command](request)
        elif command not in ABOUT_THE_MATCH:
            raise SpadesError(f"{command!r} is not a command")
        elif before is None:
            raise SpadesError("there is no match on the table")
        else:
            return ABOUT_THE_MATCH[command](before, request)
        reply = page_update(after, happened, goes_on=command in ("move", "hand-over"))
        reply["save"] = write_save(after)
        self._sitting = after
        return reply
