"""Why a bot made a move."""

from spades.bots import LEVELS, standard
from spades.coach import judge
from spades.coach.explain import name_of
from spades.moves import Move
from spades.view import View

_DISOWNED = "Today’s bot would not make that move, so it has no reason to give."
_WITHHELD = (
    "No rule of thumb chose that. My estimates would give cards away, so ask after the hand."
)


def why(view: View, move: Move, level: str, *, hand_is_over: bool) -> str:
    """The bot's answer. Until the hand is over, it gives away no hidden card."""
    decision = LEVELS[level](view)
    if decision.move != move:
        return _DISOWNED
    by_tactic = standard(view)
    if by_tactic.move == move:
        return by_tactic.full_reason if hand_is_over else by_tactic.reason
    if not hand_is_over:
        return _WITHHELD
    if not judge.can_judge(view):
        return decision.full_reason
    worths = judge.worths(view)
    gain = worths[move].points - worths[by_tactic.move].points
    size = f"{abs(gain):.0f} {'more' if gain > 0 else 'less'} in points"
    return (
        f"No rule of thumb chose that: the usual move is {name_of(by_tactic.move, view)}. By the "
        f"coach’s estimate, mine is worth {size if abs(gain) >= 1 else 'about the same'}."
    )
