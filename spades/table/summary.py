"""A match boiled down for the history and the statistics. It is a cache of the record."""

from spades.deal import first_dealer
from spades.match import Match
from spades.memo import HistoryMemo
from spades.rules.rulebook import title_of
from spades.table.digest import MARKED, RESUMABLE, SHARED, Digest, hand_fields, outcomes
from spades.table.fields import Json
from spades.table.pars import stored_pars
from spades.table.sitting import DEFAULT_LEVEL, Sitting
from spades.table.snapshot import result

SUMMARY_VERSION = 3
"""Raise it when a summary's shape or meaning changes: stored ones are then worked out again."""
PASS_AND_PLAY = "pass and play"

_WORTH_KEEPING = ("Undos", "Imported")
"""Headers that keep a match in the history even with no move of the player's in it."""
_hand_fields: HistoryMemo[tuple[str, ...]] = HistoryMemo()


def summarise(sitting: Sitting) -> Json:
    match, headers = sitting.match, sitting.record.headers
    rules, player, ending = match.rules, sitting.company.here[0], result(sitting)
    levels = [sitting.level(rules.partner_of(player)), sitting.level(rules.left_of(player))]
    is_plain = sitting.is_solitary and player == rules.south and set(levels) == {DEFAULT_LEVEL}
    flags = (
        MARKED * bool(sitting.marks)
        + SHARED * sitting.is_shared
        + RESUMABLE * (is_plain and not ending and _is_from_the_start(match))
    )
    by_hand = _hand_fields.get(
        match.history,
        (player, headers.get("Par")),
        lambda: hand_fields(match, player, stored_pars(sitting)),
    )
    wins = outcomes([ending["won"]] if ending else [])
    return {
        "deal": str(match.deal),
        "date": headers.get("Date", ""),
        "rules": str(rules),
        "table": title_of(rules),
        "daily": "Daily" in headers,
        "levels": levels,
        "company": PASS_AND_PLAY if sitting.is_shared else "" if sitting.is_solitary else "online",
        "marks": sitting.marks,
        "played": sitting.player_has_moved or any(name in headers for name in _WORTH_KEEPING),
        "hand": sitting.hand.number,
        "scores": sitting.words.in_order(match.scores, match.winner),
        "result": ending,
        "digest": str(Digest(str(rules), str(match.deal), flags, wins, *by_hand)),
    }


def _is_from_the_start(match: Match) -> bool:
    start = match.restart()
    is_level = not any((*start.scores, *start.bags)) and not start.set_hands
    return (
        is_level
        and start.hand.number == 1
        and start.board.dealer == first_dealer(match.rules, match.deal)
    )
