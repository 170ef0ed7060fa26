"""How the table names seats, sides and numbers to the player, who sits South."""

from spades.rules import Rules


def our_side(rules: Rules) -> int:
    return rules.side_of(rules.south)


def sides_from_ours(rules: Rules) -> list[int]:
    """The order in which the page lists the sides."""
    return [(our_side(rules) + step) % rules.sides for step in range(rules.sides)]


def who(rules: Rules, seat: int) -> str:
    return "You" if seat == rules.south else rules.seat_name(seat)


def does(rules: Rules, seat: int, verb: str) -> str:
    """`You bid`, or `West bids`."""
    ending = "" if seat == rules.south else "es" if verb.endswith("s") else "s"
    return f"{who(rules, seat)} {verb}{ending}"


def whose(rules: Rules, seat: int) -> str:
    return "Your" if seat == rules.south else f"{rules.seat_name(seat)}’s"


def side_name(rules: Rules, side: int) -> str:
    if not rules.has_partners:
        return who(rules, side)
    return "Us" if side == our_side(rules) else "Them"


def sides_own(rules: Rules, side: int) -> str:
    if not rules.has_partners:
        return whose(rules, side)
    return "Our" if side == our_side(rules) else "Their"


def side_does(rules: Rules, side: int, verb: str) -> str:
    """`You win`, `They win` or `West wins`."""
    if side == our_side(rules):
        return f"You {verb}"
    return f"They {verb}" if rules.has_partners else does(rules, side, verb)


def score_line(scores: list[int]) -> str:
    """Ours, then the others'."""
    ours, *others = map(number, scores)
    return f"{ours} to {', '.join(others)}"


def number(value: int) -> str:
    """With a true minus sign, which screen readers speak and a hyphen they may not."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:].rstrip(".") + "."
