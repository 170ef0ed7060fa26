"""What a seat has left to play for."""

from spades.view import View


def aim(view: View) -> str:
    board = view.board
    if not board.has_bidding:
        return "Every trick scores 10."
    if board.nil_alive(view.seat):
        return "You are on Nil."
    need = board.needed(view.side)
    you = "Your side needs" if view.rules.has_partners else "You need"
    text = f"{you} {_of_the_rest(view, need)}" if need else "Your contract is made"
    if need > len(view.hand):
        text = "Your contract can’t be made"
    elif not board.contract(view.side):
        text = "You have no contract to make"
    if not needs_tricks(view) and can_set(view):
        text += f", and they need {_of_the_rest(view, board.needed(1 - view.side))}"
    return f"{'Your Nil has failed. ' * bool(board.nil_stake(view.seat))}{text}."


def _of_the_rest(view: View, need: int) -> str:
    left = len(view.hand)
    return "every trick" if need == left else f"{need} of the {left} tricks left"


def needs_tricks(view: View) -> bool:
    board = view.board
    is_open = 0 < board.needed(view.side) <= len(view.hand)
    return not board.has_bidding or (is_open and board.helps(view.seat))


def can_set(view: View) -> bool:
    return view.rules.sides == 2 and 0 < view.board.needed(1 - view.side) <= len(view.hand)


def wants_tricks(view: View) -> bool:
    return not view.board.nil_alive(view.seat) and (needs_tricks(view) or can_set(view))


def partner_of(view: View) -> int | None:
    return view.rules.partner_of(view.seat) if view.rules.has_partners else None


def covered_nil(view: View) -> int | None:
    """Partner, if theirs is the side's only Nil still alive."""
    partner, alive = partner_of(view), view.board.nil_alive
    return partner if partner is not None and alive(partner) and not alive(view.seat) else None


def rivals(view: View) -> list[int]:
    return [seat for seat in range(view.rules.seats) if view.rules.side_of(seat) != view.side]


def who(view: View, seat: int) -> str:
    return "partner" if seat == partner_of(view) else view.rules.seat_name(seat)
