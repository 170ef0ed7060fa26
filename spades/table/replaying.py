"""New matches on cards that the player has seen."""

from dataclasses import replace

from spades.errors import SpadesError
from spades.match import Match
from spades.moves import spell_move
from spades.table.company import Company
from spades.table.details import Details
from spades.table.kinds import Kind, Replay, SecondTry
from spades.table.marks import Marks
from spades.table.sitting import Sitting


def replayed(sitting: Sitting, match_id: str, date: str, number: int | None) -> Sitting:
    """From the deal of that hand, or else from the beginning."""
    beginning = sitting.details.kind.beginning(sitting.match)
    start = beginning if number is None else sitting.match.restart(number)
    return _again(sitting, match_id, date, start, Replay.of(beginning))


def retried(sitting: Sitting, match_id: str, date: str, number: int, step: int) -> Sitting:
    """From a finished hand, with its first `step` moves made."""
    moves, start = sitting.scored_hand(number).hand.moves, sitting.match.restart(number)
    if not 0 <= step < len(moves):
        raise SpadesError(f"hand {number} has no such move")
    for move in moves[:step]:
        start = start.play(move)
    began = Replay.of(sitting.details.kind.beginning(sitting.match)).began
    kind = SecondTry(began, tuple(spell_move(move, start.rules) for move in moves))
    return _again(sitting, match_id, date, start, kind)


def _again(sitting: Sitting, match_id: str, date: str, start: Match, kind: Kind) -> Sitting:
    if sitting.is_scored_try and not sitting.is_round_over:
        raise SpadesError("finish your scored try before you play its cards again")
    old = sitting.company
    names = {seat: old.names[seat] if sitting.is_shared else "Player" for seat in old.here}
    company = Company.gathered(old.rules, names, list(map(old.level, range(old.rules.seats))))
    marks = Marks(replay_of=sitting.id, seen_hand=sitting.last_hand_seen)
    details = Details(match_id, date, company, kind, marks)
    return Sitting(replace(start, history=()), details).with_seen_cards_up()
