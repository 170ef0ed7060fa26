"""What a bot partner says now and then: at most once a hand, and only of what everyone has seen."""

from spades.board import Board
from spades.match import ScoredHand
from spades.page.presenters.moments import nil_broken, nils_made
from spades.table.sitting import Sitting

_QUIET_HANDS = 3  # With no cause to speak. A Nil that the player makes, and the result, don't wait.


def remark_on_trick(before: Board, after: Sitting) -> str:
    """For the first of our Nils to break."""
    seat, ours = nil_broken(before, after.board), _our_seats(after)
    if seat not in ours or _has_broken_nil(before, ours) or not _has_been_quiet(after, ours):
        return ""
    return "Bad luck, partner." if seat == after.player else "Sorry, partner."


def remark_on_score(sitting: Sitting) -> str:
    match, ours = sitting.match, _our_seats(sitting)
    if not ours or sitting.board.phase != "over" or _has_broken_nil(sitting.board, ours):
        return ""
    if sitting.is_round_over or (match.is_over and match.winner != sitting.words.side):
        return "Good game, partner."
    if sitting.player in nils_made(sitting.board):
        return "Lovely Nil, partner!"
    if match.is_over:
        return "Well played, partner!"
    return _on_hand(match.history[-1], ours) * _has_been_quiet(sitting, ours)


def _has_been_quiet(sitting: Sitting, ours: tuple[int, ...]) -> bool:
    latest = sitting.match.history[-1 - _QUIET_HANDS :]
    earlier = [scored for scored in latest if scored.hand.number < sitting.hand.number]
    return not any(
        _has_broken_nil(scored.hand.board, ours) or _on_hand(scored, ours)
        for scored in earlier[-_QUIET_HANDS:]
    )


def _our_seats(sitting: Sitting) -> tuple[int, ...]:
    """The player and a bot partner. Nothing, if there is no such partner to speak."""
    partner = sitting.match.rules.partner_of(sitting.player)
    is_silent = partner in sitting.company.people or sitting.is_shared
    return () if is_silent else (sitting.player, partner)


def _has_broken_nil(board: Board, seats: tuple[int, ...]) -> bool:
    return any(board.nil_stake(seat) and board.won[seat] for seat in seats)


def _on_hand(scored: ScoredHand, ours: tuple[int, ...]) -> str:
    board = scored.hand.board
    if set(ours) & set(nils_made(board)):
        return "Phew, I made it!"
    side = board.rules.side_of(ours[0])
    us, them = scored.sides[side], scored.sides[1 - side]
    if not (us.contract and us.made) or us.bag_penalty:
        return ""
    if not them.made:
        return "Nice defence, partner."
    took_the_last = board.turn in ours and board.helps(board.turn)
    return "Just enough!" if took_the_last and us.tricks == us.contract else ""
