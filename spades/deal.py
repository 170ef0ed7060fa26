"""Numbered deals. The method is frozen: a deal number gives the same cards forever.

A hand's key is the SHA-256 of the ASCII text `spades/<deal>/<hand>`. Its byte stream is
SHA-256(key + n) for n = 0, 1, 2, ..., with n as four big-endian bytes. The stream drives a
Fisher-Yates shuffle of the sorted deck, which is then cut into equal runs, North's first. When two
play, it is the stock instead, top card first. After a misdeal, the sorted deck is shuffled again
from where the stream had got to.
"""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from spades.cards import Card, Suit
from spades.errors import NotationError, SpadesError
from spades.limits import quoted
from spades.rules import Rules

DEAL_LIMIT = 2**128

Holdings = tuple[tuple[Card, ...], ...]
"""Each seat's cards, sorted, clockwise from North."""
Misdeals = tuple[tuple[int, ...], ...]
"""For each deal that was thrown in, the seats that had no spade."""


def check_deal_number(deal: int) -> None:
    if type(deal) is not int or not 0 <= deal < DEAL_LIMIT:
        raise SpadesError(
            "a deal number is a whole number, like 2026, that is not negative; "
            "any of up to 38 digits will do"
        )


def parse_deal_number(text: str) -> int:
    """Read a deal number, allowing a leading `#` and digits in groups."""
    digits = "".join(text.replace(",", " ").split()).removeprefix("#")
    if not (digits.isascii() and digits.isdigit()):
        raise NotationError(f"{quoted(text)} is not a deal number: one has only digits, like 2026")
    if len(digits) > len(str(DEAL_LIMIT)) or int(digits) >= DEAL_LIMIT:
        raise NotationError(
            f"{quoted(text)} is not a deal number: it is too large, so keep to 38 digits or fewer"
        )
    return int(digits)


def hand_key(deal: int, hand_number: int) -> bytes:
    """The key to one hand's shuffle. It reveals neither the deal number nor another hand."""
    return sha256(f"spades/{deal}/{hand_number}".encode("ascii")).digest()


def first_dealer(rules: Rules, deal: int) -> int:
    """Who deals hand 1: the first draw from the key of hand 0, which is never played."""
    return _draw(_byte_stream(hand_key(deal, 0)), below=rules.seats)


def shuffled(rules: Rules, key: bytes) -> tuple[Card, ...]:
    return shuffle_with_misdeals(rules, key)[0]


def deal_cards(rules: Rules, key: bytes) -> Holdings:
    return cut_into_hands(rules, shuffled(rules, key))


def shuffle_with_misdeals(rules: Rules, key: bytes) -> tuple[tuple[Card, ...], Misdeals]:
    """The shuffle that stands, and those thrown in before it."""
    stream, misdeals = _byte_stream(key), list[tuple[int, ...]]()
    while True:
        cards = _shuffled(rules, stream)
        hands = enumerate(cut_into_hands(rules, cards) if rules.misdeal else ())
        if not (lacking := tuple(seat for seat, own in hands if own[-1].suit != Suit.SPADES)):
            return cards, tuple(misdeals)
        misdeals.append(lacking)


def cut_into_hands(rules: Rules, cards: tuple[Card, ...]) -> Holdings:
    size = rules.tricks
    return tuple(tuple(sorted(cards[seat * size :][:size])) for seat in range(rules.seats))


def _shuffled(rules: Rules, stream: Iterator[int]) -> tuple[Card, ...]:
    cards = list(rules.deck)
    for last in range(len(cards) - 1, 0, -1):
        other = _draw(stream, below=last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def check_holdings(rules: Rules, holdings: Holdings) -> None:
    """Refuse cards set out by hand unless each seat has its share of the deck."""
    if len(holdings) != rules.seats:
        raise SpadesError(f"a deal has {rules.seats} hands, not {len(holdings)}")
    undealt = set(rules.deck)
    for seat, cards in enumerate(holdings):
        if len(cards) != rules.tricks:
            raise SpadesError(
                f"{rules.seat_name(seat)} is dealt {len(cards)} cards, not {rules.tricks}"
            )
        for card in cards:
            if card not in rules.deck:
                raise SpadesError(f"{rules.seat_name(seat)} is dealt a card from outside the deck")
            if card not in undealt:
                raise SpadesError(f"{card} is dealt twice")
            undealt.remove(card)


def _byte_stream(key: bytes) -> Iterator[int]:
    for block in count():
        yield from sha256(key + block.to_bytes(4, "big")).digest()


def _draw(stream: Iterator[int], *, below: int) -> int:
    # Bytes past the last whole multiple would favour low numbers, so they are skipped.
    fair_limit = 256 - 256 % below
    return next(byte for byte in stream if byte < fair_limit) % below
