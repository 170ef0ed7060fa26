"""The list of a player's matches."""

from spades.errors import SpadesError
from spades.rules import CLASSIC, Rules
from spades.rules.rulebook import preset_title
from spades.table.fields import Json, field
from spades.table.saves import summary_of
from spades.table.sitting import DEFAULT_LEVEL
from spades.table.statistics import statistics
from spades.table.summary import SHARED
from spades.table.wording import score_line, sentence


def history(entries: list[object], *, unmarked_only: bool, rules: str) -> Json:
    """Rows and statistics for the stored `{key, save}` entries, which come newest first.

    The statistics are of one table: `rules` if a hand has been scored there, else the latest.
    """
    rows, summaries = [], []
    for entry in entries:
        key = field(entry, "key", str)
        try:
            summary = summary_of(field(entry, "save", dict))
        except SpadesError as error:
            rows.append({"key": key, "problem": sentence(str(error))})
            continue
        if summary["played"]:
            rows.append(_row(key, summary))
            if summary["company"] != SHARED and not (unmarked_only and summary["marks"]):
                summaries.append(summary)
    tables = list(dict.fromkeys(summary["rules"] for summary in summaries if summary["hands"]))
    shown = rules if rules in tables or not tables else tables[0]
    return {
        "rows": rows,
        "tables": [
            {"rules": text, "label": _label(text), "shown": text == shown} for text in tables
        ],
        "statistics": statistics([summary for summary in summaries if summary["rules"] == shown]),
    }


def unfinished(entries: list[object], deal: int, rules: Rules) -> str | None:
    """The key of the latest match still going on that deal and those rules, with Standard bots."""
    for entry in entries:
        try:
            summary = summary_of(field(entry, "save", dict))
        except SpadesError:
            continue
        is_plain = summary["from_the_start"] and set(summary["levels"]) == {DEFAULT_LEVEL}
        is_same = (summary["deal"], summary["rules"]) == (str(deal), str(rules))
        if is_plain and is_same and not (summary["result"] or summary["company"]):
            return field(entry, "key", str)
    return None


def _label(rules: str) -> str:
    preset, _, changes = rules.partition(" ")
    return f"{preset_title(preset)}, {changes}" if changes else preset_title(preset)


def _row(key: str, summary: Json) -> Json:
    result = summary["result"]
    outcome, title = "open", f"Hand {summary['hand']}"
    if result and summary["company"] == SHARED:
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
