"""The commands that change nothing."""

from base64 import b64decode
from collections.abc import Callable

from spades.analysis.policy.network import shipped_network
from spades.coach.judge import shipped_judge
from spades.deal import parse_deal_number
from spades.errors import SpadesError
from spades.table.coaching import bots_moves, reason_for
from spades.table.fields import Json, field
from spades.table.form import form
from spades.table.history import digest_of, history_rows, unfinished
from spades.table.openings import deal_of_day, rules_in
from spades.table.review import hand_review, overview, study
from spades.table.sitting import Sitting
from spades.table.statistics import statistics
from spades.table.summary import SUMMARY_VERSION
from spades.table.transfer import merge, read_import, write_backup
from spades.table.turns import move_named


def _prepare(_request: Json) -> Json:
    """Read the networks while the player is still choosing, so that a hint needn't wait."""
    shipped_network()
    shipped_judge()
    return {}


def _digests(request: Json) -> Json:
    return {
        "version": SUMMARY_VERSION,
        "digests": list(map(digest_of, field(request, "saves", list))),
    }


def _statistics(request: Json) -> Json:
    unmarked_only, rules = field(request, "unmarked_only", bool, False), str(rules_in(request))
    return statistics(field(request, "digests", list), unmarked_only=unmarked_only, rules=rules)


def _unfinished(request: Json) -> Json:
    day = field(request, "daily", str, "")
    deal = deal_of_day(day) if day else parse_deal_number(field(request, "deal", str))
    return {"index": unfinished(field(request, "digests", list), deal, rules_in(request))}


def _backup(request: Json) -> Json:
    return {"text": write_backup(field(request, "saves", list), field(request, "settings", dict))}


def _read(request: Json) -> Json:
    try:
        content = b64decode(field(request, "base64", str), validate=True)
    except ValueError:
        raise SpadesError("'base64' must be a file's bytes in Base64") from None
    return read_import(content)


def _study(sitting: Sitting, request: Json) -> Json:
    return study(sitting, field(request, "hand", int), field(request, "done", int))


ABOUT_THE_MATCH: dict[str, Callable[[Sitting, Json], Json]] = {
    "bots": lambda sitting, _: {"moves": bots_moves(sitting)},
    "why": lambda sitting, request: {"reason": reason_for(sitting, *move_named(request))},
    "overview": lambda sitting, _: overview(sitting),
    "study": _study,
    "review": lambda sitting, request: hand_review(sitting, field(request, "hand", int)),
}
QUESTIONS: dict[str, Callable[[Json], Json]] = {
    "prepare": _prepare,
    "form": lambda request: form(rules_in(request)),
    "history": lambda request: {"rows": history_rows(field(request, "entries", list))},
    "digests": _digests,
    "statistics": _statistics,
    "unfinished": _unfinished,
    "backup": _backup,
    "read": _read,
    "merge": lambda request: {"save": merge(request.get("incoming"), request.get("stored"))},
}
