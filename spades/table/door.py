"""The page's way in to solo play: one JSON command, one JSON reply."""

from spades.errors import SpadesError
from spades.table import events
from spades.table.bench import Bench
from spades.table.fields import Json, field
from spades.table.openings import OPENINGS
from spades.table.pars import first_changed_row, owes_par
from spades.table.questions import questions, questions_about_the_match
from spades.table.replies import StaleCommandError, answer_json, page_update
from spades.table.saves import write_save
from spades.table.sitting import Sitting
from spades.table.turns import turns


class Table:
    """Holds the one live match. A refused or unfinished command changes nothing."""

    def __init__(self) -> None:
        self._sitting: Sitting | None = None
        bench = Bench()
        self._turns, self._questions = turns(bench), questions(bench)
        self._about_the_match = questions_about_the_match(bench)

    def handle(self, request: str) -> str:
        """Answer one JSON command with one JSON reply, `{"error": ...}` or `{"more": true}`."""
        return answer_json(self._answer, request)

    def _answer(self, request: Json) -> Json:
        command, before = field(request, "command", str), self._sitting
        from_row = None
        if command in OPENINGS:
            after = OPENINGS[command](request)
            happened = events.shown(after)
        elif command in self._turns:
            if before is None or field(request, "at", str) != before.position:
                raise StaleCommandError
            after, happened = self._turns[command](before, request)
            if field(request, "ahead", bool, False):
                return {}  # Its work is on the bench, for when the command is sent in earnest.
            if command == "par":
                from_row = first_changed_row(before, after)
        elif command in self._questions:
            return self._questions[command](request)
        elif command not in self._about_the_match:
            raise SpadesError(f"{command!r} is not a command")
        elif before is None:
            raise SpadesError("there is no match on the table")
        else:
            return self._about_the_match[command](before, request)
        goes_on = command in ("move", "hand-over")
        reply = page_update(after, happened, goes_on=goes_on, from_row=from_row)
        reply |= {"save": write_save(after), "owes_par": owes_par(after)}
        self._sitting = after
        return reply
