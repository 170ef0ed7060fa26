"""How a match ended, as its players are told."""

from typing import TypedDict

from spades.scoring import boston_winner
from spades.table.owed_par import gains_on_par
from spades.table.sitting import Sitting
from spades.words import counted, score_line, signed


class Result(TypedDict):
    won: bool
    resigned: bool
    title: str
    detail: str


def _round_result(sitting: Sitting) -> Result:
    """Par is what counts, once it is known."""
    match, words = sitting.match, sitting.words
    gains = gains_on_par(sitting)
    is_known = len(gains) == len(match.history)
    total, hands = sum(gains), counted(len(match.history), "hand")
    against = f"{signed(total)} against par" if total else "Level with par"
    return {
        "won": is_known and total >= 0,
        "resigned": False,
        "title": against if is_known else f"{hands} played",
        "detail": f"{score_line(words.in_order(match.scores))} after {hands}",
    }


def result(sitting: Sitting) -> Result | None:
    match, words = sitting.match, sitting.words
    if sitting.is_round_over:
        return _round_result(sitting)
    if match.winner is None:
        return None
    title = words.side_does(match.winner, "win")
    if match.resigned is not None:
        title = f"{words.side_subject(match.resigned)} resigned"
    elif boston_winner(match.board) is not None:
        title += " by a Boston"
    elif max(match.sets, default=-1) >= match.rules.set_limit:
        title += " on sets"
    scores = score_line(words.in_order(match.scores, match.winner))
    detail = f"{scores} after {counted(len(match.history), 'hand')}"
    return {
        "won": match.winner == words.side or words.is_shared,
        "resigned": match.resigned is not None,
        "title": title,
        "detail": detail if match.history else f"{scores}, with no hand finished",
    }
