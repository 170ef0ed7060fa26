"""Finds positions of a kind in hands that Standard plays."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from spades import NIL, Match
from spades.bots import standard
from tools.reported.kinds import Kind
from tools.reported.playouts import clear_gap, passes_the_sieve
from tools.reported.positions import Found


def find(kinds: Sequence[Kind], deals: Iterable[int], count: int) -> Iterator[Found]:
    """Up to `count` positions of each kind. Kinds at one table share their hands."""
    counts: Counter[str] = Counter()
    for deal in deals:
        if not (wanted := [kind for kind in kinds if counts[kind.name] < count]):
            return
        for rules in dict.fromkeys(kind.rules for kind in wanted):
            match = Match.new(deal, rules)
            likely = [kind for kind in wanted if kind.rules == rules and kind.is_likely(match)]
            for found in _in_hand(match, likely):
                counts[found.kind] += 1
                yield found


def _in_hand(match: Match, kinds: list[Kind]) -> Iterator[Found]:
    """At most one position of each kind, so that a kind's positions are independent."""
    while kinds := [kind for kind in kinds if _may_arise(match, kind)]:
        legal = match.legal_moves
        for kind in tuple(kinds):
            if len(legal) > 1 and (found := _checked(match, kind)):
                kinds.remove(kind)
                yield found
        match = match.play(legal[0] if len(legal) == 1 else standard(match.view()).move)


def _may_arise(match: Match, kind: Kind) -> bool:
    board = match.board
    if board.phase == "bid":
        return True
    if kind.is_a_bid or len(board.tricks) == board.rules.tricks - 1:
        return False
    return not kind.needs_a_nil or any(map(board.nil_alive, range(board.rules.seats)))


def _checked(match: Match, kind: Kind) -> Found | None:
    is_too_early = len(match.hand.held[match.board.turn]) > kind.most_cards
    if is_too_early or kind.is_a_bid != (match.phase == "bid"):
        return None
    match = kind.staged(match)
    view = match.view()
    if not (choice := kind.choice(view)) or not passes_the_sieve(match, kind, choice):
        return None
    if not (gap := clear_gap(match, kind, choice)):
        return None
    right = choice.right
    if kind.is_a_bid and clear_gap(match, kind, choice._replace(right=(NIL,))):
        right = (NIL, *right)  # Nil suits few hands, so it is right only where that is shown.
    return Found(kind.name, match.deal, round(gap, 1), list(map(str, right)), view)
