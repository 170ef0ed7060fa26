"""Working out a match's par, a hand at a time.

Scoring a hand names today's Expert as the maker of the match's pars, and a hand missing from
today's list is owed its par. So a debt outlasts the page, and a match only looked at runs up none.
"""

from collections.abc import Mapping
from dataclasses import replace

from spades.bench import Bench
from spades.coach.par import MOST_HANDS, PAR_MAKER, HandPlayer, hand_par, match_par, playing_hand
from spades.table.pars import Pars
from spades.table.sitting import Sitting
from spades.words import counted, score_line

_MOST_OWED = 12  # Hands. Playing on in a very long match does not bring all of it due.


def has_par(sitting: Sitting) -> bool:
    """It needs Expert's network, and the same bots to play again."""
    return sitting.match.rules.has_partners and sitting.is_solitary


def stored_pars(sitting: Sitting) -> dict[int, int]:
    """Those of the scored hands, whichever version made them."""
    scored = {each.hand.number for each in sitting.match.history}
    return {hand: points for hand, points in sitting.details.pars.hands if hand in scored}


def gains_on_par(sitting: Sitting) -> list[int]:
    """For each hand that has its par, in order."""
    pars, side = stored_pars(sitting), sitting.words.side
    scored = (each for each in sitting.match.history if each.hand.number in pars)
    return [each.sides[side].points - pars[each.hand.number] for each in scored]


def par_of(bench: Bench, sitting: Sitting, number: int) -> int | None:
    """Today's, if the match has one."""
    if not has_par(sitting):
        return None
    if number in (pars := _todays_pars(sitting)):
        return pars[number]
    return _worked_out(bench, sitting, number)


def _worked_out(bench: Bench, sitting: Sitting, number: int) -> int:
    """In a round, Expert goes on from its own score, so that par is the same for everyone."""
    match, seat, levels, play = (
        sitting.match,
        sitting.player,
        sitting.company.level,
        _player_at(bench),
    )
    hands = number - match.hands[0].number + 1
    if hands <= sitting.details.kind.length:
        for scored in match_par(match, seat, levels, play, hands).history[hands - 1 :]:
            return scored.sides[match.rules.side_of(seat)].points
    return hand_par(match, number, seat, levels, play)


def with_par_owed(before: Sitting, after: Sitting) -> Sitting:
    """The sitting after a move, owing par for the hand if the move has scored one."""
    if len(after.match.history) == len(before.match.history) or not has_par(after):
        return after
    # An undo may have changed the score that the hand began from, so its old par is not kept.
    return _with_pars(after, _todays_pars(before))


def owes_par(sitting: Sitting) -> bool:
    return bool(_hands_owed(sitting)) or _owes_whole_par(sitting)


def with_next_par(bench: Bench, sitting: Sitting) -> Sitting:
    """With one more of the pars that it owes: the latest hand's first, the whole match's last."""
    match, seat, play = sitting.match, sitting.player, _player_at(bench)
    if owed := _hands_owed(sitting):
        par = _worked_out(bench, sitting, owed[-1])
        return _with_pars(sitting, _todays_pars(sitting) | {owed[-1]: par})
    if not _owes_whole_par(sitting):
        return sitting
    played = match_par(match, seat, sitting.company.level, play)
    scores = score_line(sitting.words.in_order(played.scores))
    hands = counted(len(played.history), "hand")
    return _with(sitting, replace(sitting.details.pars, whole_match=f"{scores} after {hands}"))


def first_changed_row(before: Sitting, after: Sitting) -> int | None:
    """Of the score sheet, where par has been added."""
    added = stored_pars(after).keys() - stored_pars(before).keys()
    return min(added) - after.match.history[0].hand.number if added else None


def _player_at(bench: Bench) -> HandPlayer:
    return lambda start, lineup: bench.result(playing_hand, start, lineup, keep=MOST_HANDS)


def _hands_owed(sitting: Sitting) -> list[int]:
    if sitting.details.pars.maker != PAR_MAKER or not has_par(sitting):
        return []
    pars, latest = stored_pars(sitting), sitting.match.history[-_MOST_OWED:]
    return [each.hand.number for each in latest if each.hand.number not in pars]


def _owes_whole_par(sitting: Sitting) -> bool:
    match, details = sitting.match, sitting.details
    is_played_out = match.is_over and match.resigned is None
    is_lacking = details.kind.has_whole_par and not details.pars.whole_match
    return is_played_out and is_lacking and has_par(sitting)


def _todays_pars(sitting: Sitting) -> dict[int, int]:
    return stored_pars(sitting) if sitting.details.pars.maker == PAR_MAKER else {}


def _with_pars(sitting: Sitting, pars: Mapping[int, int]) -> Sitting:
    hands = tuple(sorted(pars.items()))
    return _with(sitting, replace(sitting.details.pars, maker=PAR_MAKER, hands=hands))


def _with(sitting: Sitting, pars: Pars) -> Sitting:
    return sitting.with_details(replace(sitting.details, pars=pars))
