"""The list of a player's matches."""

from spades.errors import SpadesError
from spades.rules import CLASSIC, Rules
from spades.table.digest import RESUMABLE, Digest
from spades.table.fields import Json, field
from spades.table.saves import summary_of
from spades.table.sitting import DEFAULT_LEVEL
from spades.table.summary import PASS_AND_PLAY
from spades.table.wording import score_line, sentence


def history_rows(entries: list[object]) -> list[Json]:
    """A row for each stored `{key, save}` in which the player has moved.

    A row has a `summary` if the save's own had to be worked out again, for the page to store.
    """
    rows: list[Json] = []
    for entry in entries:
        key = field(entry, "key", str)
        try:
            save = field(entry, "save", dict)
            summary = summary_of(save)
        except SpadesError as error:
            rows.append({"key": key, "problem": sentence(str(error))})
        else:
            renewed = {} if summary is save.get("summary") else {"summary": summary}
            rows += [_row(key, summary) | renewed] * summary["played"]
    return rows


def digest_of(save: object) -> str:
    """Empty if the save can't be read."""
    try:
        return str(summary_of(save)["digest"])
    except SpadesError:
        return ""


def unfinished(digests: list[str], deal: int, rules: Rules) -> int | None:
    """Which is the first match still going on that deal and those rules, with Standard bots."""
    opening = f"{rules}|{deal}|"
    fitting = (at for at, text in enumerate(digests) if text.startswith(opening))
    return next((at for at in fitting if RESUMABLE in Digest.parse(digests[at]).flags), None)


def _row(key: str, summary: Json) -> Json:
    result = summary["result"]
    outcome, title = "open", f"Hand {summary['hand']}"
    if result and summary["company"] == PASS_AND_PLAY:
        title = result["title"]
    elif result:
        outcome = "won" if result["won"] else "lost"
        title = "Resigned" if result["resigned"] and not result["won"] else outcome.title()
    levels = zip(summary["levels"], ("partner", "opponents"), strict=True)
    return {
        "key": key,
        "outcome": outcome,
        "title": title,
        "score": score_line(summary["scores"]),
        "deal": summary["deal"],
        "date": summary["date"],
        "tags": [
            *([summary["table"]] if summary["rules"] != str(CLASSIC) else []),
            *filter(None, [summary["company"]]),
            *(["daily"] if summary["daily"] else []),
            *(f"{level} {role}" for level, role in levels if level != DEFAULT_LEVEL),
            *summary["marks"],
        ],
    }
