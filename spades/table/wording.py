"""How the table names seats, sides and numbers to the player."""

from spades.moves import NIL
from spades.rules import SOUTH, Rules

PLAYER = SOUTH


def who(rules: Rules, seat: int) -> str:
    return "You" if seat == PLAYER else rules.seat_name(seat)


def does(rules: Rules, seat: int, verb: str) -> str:
    """`You bid`, or `West bids`."""
    return f"{who(rules, seat)} {verb}{'' if seat == PLAYER else 's'}"


def whose(rules: Rules, seat: int) -> str:
    return "Your" if seat == PLAYER else f"{rules.seat_name(seat)}’s"


def side_name(rules: Rules, side: int) -> str:
    return "Us" if side == rules.side_of(PLAYER) else "Them"


def bid_name(bid: int) -> str:
    return "Nil" if bid == NIL else str(bid)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def number(value: int) -> str:
    """With a true minus sign, which screen readers speak and a hyphen they may not."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:].rstrip(".") + "."
