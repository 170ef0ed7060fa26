"""Par, kept in a match's headers so that the statistics need not play every hand again.

`Par: expert bot 2; 1=71 2=-40` gives the version that made them, then each hand's points.
"""

import re
from collections.abc import Mapping

from spades.coach.grades import COACH
from spades.coach.par import hand_par, match_par
from spades.table.sitting import Sitting
from spades.table.wording import score_line
from spades.words import counted

_ENTRY = re.compile(r"(\d{1,9})=(-?\d{1,9})")


def has_par(sitting: Sitting) -> bool:
    """It needs Expert's network, and the same bots to play again."""
    return sitting.match.rules.has_partners and sitting.is_solitary


def stored_pars(sitting: Sitting) -> dict[int, int]:
    """Those of the scored hands, whichever version made them."""
    entries = _ENTRY.findall(sitting.record.headers.get("Par", ""))
    scored = {each.hand.number for each in sitting.match.history}
    return {int(hand): int(points) for hand, points in entries if int(hand) in scored}


def par_of(sitting: Sitting, number: int) -> int | None:
    """Today's, if the match has one."""
    if not has_par(sitting):
        return None
    if _maker(sitting) == COACH and number in (pars := stored_pars(sitting)):
        return pars[number]
    return hand_par(sitting.match, number, sitting.player, sitting.level)


def with_par(sitting: Sitting) -> Sitting:
    """With par for the last hand scored, and for the whole of a finished daily deal."""
    match = sitting.match
    if not match.history or not has_par(sitting):
        return sitting
    last = match.history[-1].hand.number
    pars = stored_pars(sitting) if _maker(sitting) == COACH else {}
    # An undo may have changed the score that the hand began from, so the last is never reused.
    pars[last] = hand_par(match, last, sitting.player, sitting.level)
    headers = {"Par": f"{COACH}; {_spelt(pars)}"}
    if match.is_over and "Daily" in sitting.record.headers:
        played = match_par(match, sitting.player, sitting.level)
        scores = score_line(sitting.words.in_order(played.scores))
        headers["Daily par"] = f"{scores} after {counted(len(played.history), 'hand')}"
    return sitting.with_headers(headers)


def _maker(sitting: Sitting) -> str:
    return sitting.record.headers.get("Par", "").partition(";")[0]


def _spelt(pars: Mapping[int, int]) -> str:
    return " ".join(f"{hand}={points}" for hand, points in sorted(pars.items()))
