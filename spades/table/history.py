"""The list of a player's matches."""

from spades.errors import SpadesError
from spades.table.fields import Json, field
from spades.table.saves import summary_of
from spades.table.sitting import DEFAULT_LEVEL
from spades.table.statistics import statistics
from spades.table.wording import number, sentence


def history(entries: list[object], *, unmarked_only: bool) -> Json:
    """Rows and statistics for the stored `{key, save}` entries, which come newest first."""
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
            if not (unmarked_only and summary["marks"]):
                summaries.append(summary)
    return {"rows": rows, "statistics": statistics(summaries)}


def unfinished(entries: list[object], deal: int) -> str | None:
    """The key of the latest match still going on that deal at the Classic table."""
    for entry in entries:
        try:
            summary = summary_of(field(entry, "save", dict))
        except SpadesError:
            continue
        is_classic = summary["from_the_start"] and set(summary["levels"]) == {DEFAULT_LEVEL}
        if is_classic and summary["deal"] == str(deal) and not summary["result"]:
            return field(entry, "key", str)
    return None


def _row(key: str, summary: Json) -> Json:
    result = summary["result"]
    outcome, title = "open", f"Hand {summary['hand']}"
    if result:
        outcome = "won" if result["won"] else "lost"
        title = "Resigned" if result["resigned"] and not result["won"] else outcome.title()
    levels = zip(summary["levels"], ("partner", "opponents"), strict=True)
    return {
        "key": key,
        "outcome": outcome,
        "title": title,
        "score": " to ".join(map(number, summary["scores"])),
        "deal": summary["deal"],
        "date": summary["date"],
        "tags": [
            *(["daily"] if summary["daily"] else []),
            *(f"{level} {role}" for level, role in levels if level != DEFAULT_LEVEL),
            *summary["marks"],
        ],
    }
