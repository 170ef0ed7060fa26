"""A match in one short line, so that thousands of them can be stored, sent and added up quickly."""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from spades.history.chance import ACES, SPADES, Luck, is_by_chance
from spades.match import Match, ScoredHand

HELPED, KNOWN, SHARED, COPY, RESUMABLE, PLAYED, ROUND = "hkscrpf"
"""The flags: an undo or a hint was had; the cards had been seen before; it was pass and play; it
parted from another match; a link to its deal should pick it up; it belongs in History; it is
a round of four hands."""
UNKNOWN = "-"
_ZERO = ord("A")
_WIDTHS = (1, 1, 2, 1, 1, 1, 4)
"""The characters for each hand, in each field from `contracts` on."""


class Digest(NamedTuple):
    """From `pars` on, each field has an entry for each scored hand, in order of play."""

    rules: str
    deal: str
    """With a fingerprint after it if any cards were set by hand."""
    flags: str
    wins: str
    first_hand: str
    pars: str
    """The points gained on par, or nothing, with a comma after it."""
    contracts: str
    nils: str
    bids: str
    """The bid, and the tricks won."""
    bags: str
    aces: str
    spades: str
    moves: str
    """A fingerprint of how the hand went."""

    def __str__(self) -> str:
        return "|".join(self)

    @staticmethod
    def parse(text: str) -> "Digest":
        return Digest(*text.split("|"))

    def playings(self) -> list[tuple[int, str]]:
        """Each hand's number, with the fingerprint of its moves."""
        return list(enumerate(_entries(self.moves, _WIDTHS[-1]), int(self.first_hand)))

    def with_only(self, kept: Sequence[int]) -> "Digest":
        """With just those hands, counted from 0."""
        columns = [[f"{gain}," for gain in self.pars.split(",")]]
        columns += map(_entries, self[-len(_WIDTHS) :], _WIDTHS)
        fields = ("".join(column[at] for at in kept) for column in columns)
        return Digest(*self[: -len(columns)], *fields)


def count_in(letter: str) -> int:
    return ord(letter) - _ZERO


def deal_field(match: Match) -> str:
    return str(match.deal) + (f"+{_fingerprint(match.set_hands)}" if match.set_hands else "")


def hand_fields(match: Match, seat: int, pars: Mapping[int, int]) -> tuple[str, ...]:
    """A digest's fields from `first_hand` on."""
    side, set_by_hand = match.rules.side_of(seat), dict(match.set_hands)

    def luck(kind: Luck, scored: ScoredHand) -> str:
        is_shuffled = is_by_chance(match.rules) and scored.hand.number not in set_by_hand
        return _letters([kind.count(scored.hand.dealt[seat])]) if is_shuffled else UNKNOWN

    def entries(scored: ScoredHand) -> tuple[str, ...]:
        hand, board, score = scored.hand, scored.hand.board, scored.sides[side]
        own_bid = [board.bids[seat] or 0, board.won[seat]]
        if board.talk:
            own_bid = [score.contract, score.tricks]
        is_sighted = board.has_bidding and not board.is_blind(side)
        return (
            f"{score.points - pars[hand.number]}," if hand.number in pars else ",",
            outcome(score.made) if score.contract else UNKNOWN,
            outcome(not board.won[seat]) if board.nil_stake(seat) else UNKNOWN,
            _letters(own_bid) if is_sighted else UNKNOWN * 2,
            _letters([score.new_bags]),
            luck(ACES, scored),
            luck(SPADES, scored),
            _fingerprint(list(map(str, hand.moves))),
        )

    nothing = ("",) * (1 + len(_WIDTHS))
    columns = map("".join, zip(nothing, *map(entries, match.history), strict=True))
    return str(match.hands[0].number), *columns


def outcome(is_success: bool) -> str:
    return "01"[is_success]


def _entries(field: str, width: int) -> list[str]:
    return [field[at : at + width] for at in range(0, len(field), width)]


def _letters(counts: Iterable[int]) -> str:
    return "".join(chr(_ZERO + count) for count in counts)


def _fingerprint(value: object) -> str:
    return b64encode(crc32(repr(value).encode()).to_bytes(4))[: _WIDTHS[-1]].decode()
