"""Why a bot made a move."""

from spades.analysis.search import Search
from spades.bots import LEVELS, standard
from spades.bots.expert import deliberate
from spades.coach.reasons import name_of
from spades.moves import Move
from spades.rules.dialect import in_dialect
from spades.slices import Sliced, finish
from spades.view import View
from spades.words import counted

_BUDGET = 20_000
_DISOWNED = "Today’s bot would not make that move, so it has no reason to give."
_WITHHELD = (
    "No rule of thumb chose that. My estimates would give cards away, so ask after the hand."
)


def why(view: View, move: Move, level: str, *, hand_is_over: bool) -> str:
    """The bot's answer. Until the hand is over, it gives away no hidden card."""
    return finish(asking_why(view, move, level, hand_is_over=hand_is_over))


def asking_why(view: View, move: Move, level: str, *, hand_is_over: bool) -> Sliced[str]:
    decision = (yield from deliberate(view)) if level == "expert" else LEVELS[level](view)
    if decision.move != move:
        return _DISOWNED
    if view.phase == "play" and len(view.hand) == 1:
        return "It was my last card."
    by_tactic = standard(view)
    if by_tactic.move == move:
        reason = by_tactic.full_reason if hand_is_over else by_tactic.reason
        return in_dialect(view.rules, reason.replace("'", "’"))
    if not hand_is_over:
        return _WITHHELD
    search = Search(view)
    mine, usual = (search.trials.stands_for[each] for each in (move, by_tactic.move))
    while search.spent < _BUDGET and not search.is_exhausted([mine, usual]):
        yield from search.deepen([mine, usual], _BUDGET)
    gain = search.gains[mine].value - search.gains[usual].value
    size = f"{counted(round(abs(gain)), 'point')} {'more' if gain > 0 else 'less'}"
    return (
        f"No rule of thumb chose that: the usual move is {name_of(by_tactic.move, view)}. By the "
        f"coach’s estimate, mine is worth {size if abs(gain) >= 1 else 'about the same'}."
    )
