"""The game's own words at a table that talks the bid over: books, and cutting."""

import re

from spades.rules.rules import Rules

_WORDS = {"trick": "book", "tricks": "books", "trumped": "cut", "trumping": "cutting"}
_WORD = re.compile(rf"\b(?:{'|'.join(_WORDS)})\b(?!\))", re.IGNORECASE)
# As a noun, a trump is a trump at every table.
_TO_TRUMP = re.compile(
    r"(\b(?:I|you|to|can|can’t|could|may|might|must|will|and|then|not) |: )trump\b"
)
_IT_TRUMPS = re.compile(r"(\b(?:[Ii]t|spade|and) )trumps\b")


def in_dialect(rules: Rules, text: str) -> str:
    """The text must be the program's own. A person's name would be changed too."""
    if not rules.has_talk:
        return text
    return _WORD.sub(_said, _IT_TRUMPS.sub(r"\1cuts", _TO_TRUMP.sub(r"\1cut", text)))


def _said(found: re.Match[str]) -> str:
    word = _WORDS[found[0].lower()]
    return word.title() if found[0].istitle() else word
