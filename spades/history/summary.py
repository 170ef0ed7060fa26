"""A match boiled down for the history and the statistics. It is a cache of the record."""

import json
from collections.abc import Mapping
from typing import TypedDict
from zlib import crc32

from spades.deal import first_dealer
from spades.history import digest
from spades.match import Match
from spades.memo import HistoryMemo
from spades.rules import CLASSIC
from spades.rules.rulebook import title_of
from spades.table.company import DEFAULT_LEVEL
from spades.table.owed_par import stored_pars
from spades.table.result import Result, result
from spades.table.sitting import Sitting
from spades.words import score_line

SUMMARY_VERSION = 4
"""Raise it when a summary's shape or meaning changes: stored ones are then worked out again."""

_hand_fields: HistoryMemo[tuple[str, ...]] = HistoryMemo()


class Summary(TypedDict):
    """`played` is whether the match belongs in History. `of` is a seal on the record."""

    of: str
    deal: str
    date: str
    played: bool
    outcome: str
    title: str
    score: str
    tags: list[str]
    result: Result | None
    digest: str


def summarise(sitting: Sitting, record: str) -> Summary:
    match, details, ending = sitting.match, sitting.details, result(sitting)
    is_played = sitting.player_has_moved or details.marks.undos > 0 or details.is_imported
    outcome, title = "open", f"Hand {sitting.hand.number}"
    if ending and (sitting.is_shared or sitting.is_round_over):
        title = ending["title"]
    elif ending:
        outcome = "won" if ending["won"] else "lost"
        title = "Resigned" if ending["resigned"] and not ending["won"] else outcome.title()
    summary: Summary = {
        "of": "",
        "deal": str(match.deal),
        "date": details.date,
        "played": is_played,
        "outcome": outcome,
        "title": title,
        "score": score_line(sitting.words.in_order(match.scores, match.winner)),
        "tags": _tags(sitting),
        "result": ending,
        "digest": str(_digest(sitting, ending, is_played=is_played)),
    }
    summary["of"] = seal(summary, record)
    return summary


def seal(summary: Mapping[str, object], record: str) -> str:
    """A checksum that fails if either is changed, or if summaries have a new shape."""
    text = json.dumps({**summary, "of": ""}, sort_keys=True) + record
    return f"{SUMMARY_VERSION}/{crc32(text.encode(errors='replace')):08x}"


def _tags(sitting: Sitting) -> list[str]:
    rules, details, company = sitting.match.rules, sitting.details, sitting.company
    player = company.here[0]
    roles = {"partner": rules.partner_of(player), "opponents": rules.left_of(player)}
    levels = {role: company.level(seat) for role, seat in roles.items()}
    tags = [
        title_of(rules) * (rules != CLASSIC),
        "" if sitting.is_solitary else str(company.way),
        details.kind.tag,
        *(f"{level} {role}" for role, level in levels.items() if level != DEFAULT_LEVEL),
        *details.marks.names,
        "copy" * bool(details.copy_of),
    ]
    return list(filter(None, tags))


def _digest(sitting: Sitting, ending: Result | None, *, is_played: bool) -> digest.Digest:
    match, details, marks = sitting.match, sitting.details, sitting.marks
    player = sitting.company.here[0]
    flags = (
        digest.HELPED * bool(marks.undos or marks.hints)
        + digest.KNOWN * bool(marks.replay_of)
        + digest.SHARED * sitting.is_shared
        + digest.COPY * bool(details.copy_of)
        + digest.RESUMABLE * (not ending and _is_as_a_link_deals(sitting))
        + digest.PLAYED * is_played
        + digest.ROUND * bool(details.kind.length)
    )
    by_hand = _hand_fields.get(
        match.history,
        (player, details.pars, match.hands[0].number),
        lambda: digest.hand_fields(match, player, stored_pars(sitting)),
    )
    wins = digest.outcome(ending["won"]) if ending and not sitting.is_round_over else ""
    return digest.Digest(str(match.rules), digest.deal_field(match), flags, wins, *by_hand)


def _is_as_a_link_deals(sitting: Sitting) -> bool:
    rules, company = sitting.match.rules, sitting.company
    has_plain_bots = set(map(company.level, range(rules.seats))) == {DEFAULT_LEVEL}
    is_plain = sitting.is_solitary and company.here == (rules.south,) and has_plain_bots
    return is_plain and not sitting.details.kind.length and _is_from_the_start(sitting.match)


def _is_from_the_start(match: Match) -> bool:
    start = match.restart()
    is_level = not any((*start.scores, *start.bags, *start.sets)) and not start.set_hands
    return (
        is_level
        and start.hand.number == 1
        and start.board.dealer == first_dealer(match.rules, match.deal)
    )
