"""Trying a hand again from any move. The new match remembers how the hand first went."""

from collections.abc import Mapping

from spades.errors import SpadesError
from spades.match import ScoredHand
from spades.moves import spell_move
from spades.record import Record
from spades.table.coaching import scored_hand
from spades.table.sitting import Sitting

_FIRST_TRY = "First try"


def retried(sitting: Sitting, headers: Mapping[str, str], number: int, step: int) -> Sitting:
    match = sitting.match
    first = scored_hand(match, number).hand
    if not 0 <= step < len(first.moves):
        raise SpadesError(f"hand {number} has no such move")
    moves = " ".join(spell_move(move, match.rules) for move in first.moves)
    replay = sitting.replayed({**headers, _FIRST_TRY: moves}, number)
    again = replay.match.restart()
    for move in first.moves[:step]:
        again = again.play(move)
    return Sitting(Record(again, replay.record.headers)).with_seen_cards_up()


def tried_from(sitting: Sitting) -> str | None:
    """The id of the match that the hand on show is a second try at."""
    headers = sitting.record.headers
    if _FIRST_TRY in headers and sitting.hand.number == sitting.match.hands[0].number:
        return headers.get("Replay")
    return None


def first_try(sitting: Sitting) -> ScoredHand | None:
    """How the match's first hand went before, if it is a second try."""
    match = sitting.match.restart()
    try:
        for move in sitting.record.headers.get(_FIRST_TRY, "").split():
            match = match.play(move)
    except SpadesError:
        return None
    return match.history[0] if match.history else None
