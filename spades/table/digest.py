"""A match in one short line, so that thousands of them can be stored, sent and added up quickly."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from spades.match import Match, ScoredHand
from spades.table.chance import ACES, SPADES, Luck, is_by_chance

MARKED, SHARED, RESUMABLE = "msr"
"""The flags: help was had; it was pass and play; a link to its deal should pick it up."""
UNKNOWN = "-"
_ZERO = ord("A")


class Digest(NamedTuple):
    """From `wins` on, each field has one character for each outcome or count, in order of play."""

    rules: str
    deal: str
    flags: str
    wins: str
    first_hand: str
    pars: str
    """Points, then par, for each hand that has one, each with a comma after it."""
    contracts: str
    nils: str
    bids: str
    """Two characters a hand: the bid, and the tricks won."""
    bags: str
    aces: str
    spades: str

    def __str__(self) -> str:
        return "|".join(self)

    @staticmethod
    def parse(text: str) -> "Digest":
        return Digest(*text.split("|"))


def count_in(letter: str) -> int:
    return ord(letter) - _ZERO


def hand_fields(match: Match, seat: int, pars: Mapping[int, int]) -> tuple[str, ...]:
    """A digest's fields from `first_hand` on."""
    history, side = match.history, match.rules.side_of(seat)
    set_by_hand = dict(match.set_hands)

    def luck(kind: Luck, scored: ScoredHand) -> str:
        is_shuffled = is_by_chance(match.rules) and scored.hand.number not in set_by_hand
        return _letters([kind.count(scored.hand.dealt[seat])]) if is_shuffled else UNKNOWN

    scores = [scored.sides[side] for scored in history]
    boards = [scored.hand.board for scored in history]
    numbers = [scored.hand.number for scored in history]
    return (
        str(numbers[0] if history else 1),
        "".join(
            f"{s.points},{pars[n]}," for n, s in zip(numbers, scores, strict=True) if n in pars
        ),
        outcomes(score.made for score in scores if score.contract),
        outcomes(not board.won[seat] for board in boards if board.nil_stake(seat)),
        "".join(_letters([b.bids[seat] or 0, b.won[seat]]) for b in boards if b.has_bidding),
        _letters(score.new_bags for score in scores),
        *("".join(luck(kind, scored) for scored in history) for kind in (ACES, SPADES)),
    )


def outcomes(results: Iterable[bool]) -> str:
    return "".join("01"[result] for result in results)


def _letters(counts: Iterable[int]) -> str:
    return "".join(chr(_ZERO + count) for count in counts)
