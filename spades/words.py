"""Small pieces of English that the coach, the table and the page share."""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 'es' if noun.endswith('ch') else 's'}"


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def number(value: int) -> str:
    """With a true minus sign, which screen readers speak and a hyphen they may not."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def score_line(scores: list[int]) -> str:
    """Ours, then the others'."""
    ours, *others = map(number, scores)
    return f"{ours} to {', '.join(others)}"


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:].rstrip(".") + "." * (not clause.endswith("?"))
