"""The commands that change nothing."""

import json
from base64 import b64decode
from collections.abc import Callable
from functools import lru_cache, partial

from spades.analysis import belief, playouts
from spades.analysis.policy.network import shipped_network
from spades.analysis.small_network import shipped
from spades.deal import parse_deal_number
from spades.errors import SpadesError
from spades.table.bench import Bench
from spades.table.coaching import bots_moves, reason_for
from spades.table.fields import Json, field
from spades.table.form import form
from spades.table.history import digest_of, history_rows, unfinished
from spades.table.openings import deal_of_day, rules_in
from spades.table.pars import owes_par, with_next_par
from spades.table.review import hand_review, overview, study
from spades.table.saves import read_save, write_save
from spades.table.sitting import Sitting
from spades.table.statistics import statistics
from spades.table.summary import SUMMARY_VERSION
from spades.table.transfer import merge, read_import, write_backup
from spades.table.turns import move_named


def _prepare(_request: Json) -> Json:
    """Read the networks while the player is still choosing, so that a hint needn't wait."""
    shipped_network()
    shipped(belief.WEIGHTS_FILE)
    shipped(playouts.PARTNERS_FILE)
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


def _shelved_par(bench: Bench, request: Json) -> Json:
    """As the turn `par`, for a match that has left the table."""
    after = with_next_par(bench, _shelved(json.dumps(request.get("save"))))
    return {"save": write_save(after), "owes_par": owes_par(after)}


@lru_cache(maxsize=1)  # Or each slice would replay the whole match.
def _shelved(save: str) -> Sitting:
    return read_save(json.loads(save))


def _why(bench: Bench, sitting: Sitting, request: Json) -> Json:
    return {"reason": reason_for(bench, sitting, *move_named(request))}


def _study(bench: Bench, sitting: Sitting, request: Json) -> Json:
    return study(bench, sitting, field(request, "hand", int), field(request, "done", int))


def _review(bench: Bench, sitting: Sitting, request: Json) -> Json:
    return hand_review(bench, sitting, field(request, "hand", int))


def questions_about_the_match(bench: Bench) -> dict[str, Callable[[Sitting, Json], Json]]:
    return {
        "bots": lambda sitting, _: {"moves": bots_moves(sitting)},
        "why": partial(_why, bench),
        "overview": lambda sitting, _: overview(sitting),
        "study": partial(_study, bench),
        "review": partial(_review, bench),
    }


def questions(bench: Bench) -> dict[str, Callable[[Json], Json]]:
    return {
        "prepare": _prepare,
        "form": lambda request: form(rules_in(request)),
        "history": lambda request: {"rows": history_rows(field(request, "entries", list))},
        "digests": _digests,
        "statistics": _statistics,
        "unfinished": _unfinished,
        "backup": _backup,
        "read": _read,
        "merge": lambda request: {"save": merge(request.get("incoming"), request.get("stored"))},
        "shelved-par": partial(_shelved_par, bench),
    }
