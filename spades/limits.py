"""How much input is read. Each limit is far above real use, and is checked before any parsing."""

from collections.abc import Sized

from spades.errors import SpadesError

LONGEST_RECORD = 2_000_000  # Bytes or characters: some 8,000 hands.
LARGEST_BACKUP = 50_000_000  # Bytes: some 15,000 matches.
LONGEST_RULES = 2000  # Characters, as in a link. Every option together takes under 500.

_LONGEST_QUOTE = 60


def check_size(content: Sized, most: int, noun: str) -> None:
    if len(content) > most:
        unit = "characters" if isinstance(content, str) else "bytes"
        raise SpadesError(f"{noun} is too long: the limit is {most:,} {unit}")


def quoted(text: str) -> str:
    """Someone's text, fit to go in an error message."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "...")
