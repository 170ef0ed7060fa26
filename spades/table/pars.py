"""Par, kept in a match's headers so that the statistics need not play every hand again.

`Par: expert bot 2; 1=71 2=-40` gives the version that made them, then each hand's points.
Scoring a hand puts today's version there, and a hand missing from today's list is owed its par.
So a debt outlasts the page, and a match that is only looked at runs up none.
"""

import re
from collections.abc import Mapping

from spades.coach.grades import COACH
from spades.coach.par import MOST_HANDS, HandPlayer, hand_par, match_par, playing_hand
from spades.table.bench import Bench
from spades.table.sitting import Sitting
from spades.table.wording import score_line
from spades.words import counted

_ENTRY = re.compile(r"(\d{1,19})=(-?\d{1,9})")  # One that it missed would be owed for ever.
_MOST_OWED = 12  # Hands. Playing on in a very long match does not bring all of it due.


def has_par(sitting: Sitting) -> bool:
    """It needs Expert's network, and the same bots to play again."""
    return sitting.match.rules.has_partners and sitting.is_solitary


def stored_pars(sitting: Sitting) -> dict[int, int]:
    """Those of the scored hands, whichever version made them."""
    entries = _ENTRY.findall(sitting.record.headers.get("Par", ""))
    scored = {each.hand.number for each in sitting.match.history}
    return {int(hand): int(points) for hand, points in entries if int(hand) in scored}


def par_of(bench: Bench, sitting: Sitting, number: int) -> int | None:
    """Today's, if the match has one."""
    if not has_par(sitting):
        return None
    if number in (pars := _todays_pars(sitting)):
        return pars[number]
    return hand_par(sitting.match, number, sitting.player, sitting.level, _player_at(bench))


def with_par_owed(before: Sitting, after: Sitting) -> Sitting:
    """The sitting after a move, owing par for the hand if the move has scored one."""
    if len(after.match.history) == len(before.match.history) or not has_par(after):
        return after
    # An undo may have changed the score that the hand began from, so its old par is not kept.
    return _with_pars(after, _todays_pars(before))


def owes_par(sitting: Sitting) -> bool:
    return bool(_hands_owed(sitting)) or _owes_daily_par(sitting)


def with_next_par(bench: Bench, sitting: Sitting) -> Sitting:
    """With one more of the pars that it owes: the latest hand's first, the daily deal's last."""
    match, seat, play = sitting.match, sitting.player, _player_at(bench)
    if owed := _hands_owed(sitting):
        par = hand_par(match, owed[-1], seat, sitting.level, play)
        return _with_pars(sitting, _todays_pars(sitting) | {owed[-1]: par})
    if not _owes_daily_par(sitting):
        return sitting
    played = match_par(match, seat, sitting.level, play)
    scores = score_line(sitting.words.in_order(played.scores))
    hands = counted(len(played.history), "hand")
    return sitting.with_headers({"Daily par": f"{scores} after {hands}"})


def first_changed_row(before: Sitting, after: Sitting) -> int | None:
    """Of the score sheet, where par has been added."""
    added = stored_pars(after).keys() - stored_pars(before).keys()
    return min(added) - after.match.history[0].hand.number if added else None


def _player_at(bench: Bench) -> HandPlayer:
    return lambda start, lineup: bench.result(playing_hand, start, lineup, keep=MOST_HANDS)


def _hands_owed(sitting: Sitting) -> list[int]:
    if _maker(sitting) != COACH or not has_par(sitting):
        return []
    pars, latest = stored_pars(sitting), sitting.match.history[-_MOST_OWED:]
    return [each.hand.number for each in latest if each.hand.number not in pars]


def _owes_daily_par(sitting: Sitting) -> bool:
    match, headers = sitting.match, sitting.record.headers
    is_played_out = match.is_over and match.resigned is None
    return is_played_out and "Daily" in headers and "Daily par" not in headers and has_par(sitting)


def _todays_pars(sitting: Sitting) -> dict[int, int]:
    return stored_pars(sitting) if _maker(sitting) == COACH else {}


def _maker(sitting: Sitting) -> str:
    return sitting.record.headers.get("Par", "").partition(";")[0]


def _with_pars(sitting: Sitting, pars: Mapping[int, int]) -> Sitting:
    entries = (f"{hand}={points}" for hand, points in sorted(pars.items()))
    return sitting.with_headers({"Par": " ".join((f"{COACH};", *entries))})
