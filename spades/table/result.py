"""How a match ended, as its players are told."""

from typing import TypedDict

from spades.scoring import boston_winner
from spades.table.sitting import Sitting
from spades.words import counted, score_line


class Result(TypedDict):
    won: bool
    resigned: bool
    title: str
    detail: str


def result(sitting: Sitting) -> Result | None:
    match, words = sitting.match, sitting.words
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
