"""One hand as a seat is told it: the deck and the moves, with all that it can't see masked."""

from hashlib import sha256
from typing import NamedTuple

from spades.cards import Card
from spades.deal import Misdeals, shuffle_with_misdeals, shuffled
from spades.errors import SpadesError
from spades.fields import Json, field
from spades.hand import Hand
from spades.moves import spell_move
from spades.rules import Rules
from spades.rules.ways import FirstTrick, Game

MASK = "?"
_KEY_BYTES = 32


class Account(NamedTuple):
    commitment: str
    """A hash of the hand's key. It binds the host to these cards, and gives none away."""
    deck: tuple[str, ...]
    moves: tuple[str, ...]
    key: bytes = b""
    """Known once the hand is over."""
    misdeals: Misdeals = ()
    leader: int | None = None
    """Who held the low club when the play began, at a table where that leads."""

    def fits(self, earlier: "Account", *, was_undone: bool) -> bool:
        """Whether it contradicts nothing in an earlier account of the same hand."""
        pairs = list(zip(earlier.deck, self.deck, strict=False))
        if not was_undone:
            pairs += zip(earlier.moves, self.moves, strict=False)
        return (
            (self.commitment, self.misdeals) == (earlier.commitment, earlier.misdeals)
            and (was_undone or len(self.moves) >= len(earlier.moves))
            and all(old == new or MASK in (old, new) for old, new in pairs)
        )

    def to_json(self) -> Json:
        where_they_apply = {
            "misdeals": list(map(list, self.misdeals)) or None,
            "leader": self.leader,
        }
        return {name: told for name, told in where_they_apply.items() if told is not None} | {
            "commitment": self.commitment,
            "deck": " ".join(self.deck),
            "moves": " ".join(self.moves),
        }


def masked(hand: Hand, key: bytes, seat: int) -> Json:
    """An unfinished hand, with no more in it than the seat's `View`."""
    rules, visible = hand.board.rules, visible_places(hand, seat)
    deck = [str(card) if at in visible else MASK for at, card in enumerate(shuffled(rules, key))]
    secret = _secret_steps(hand, seat)
    moves = [MASK if at in secret else spell_move(m, rules) for at, m in enumerate(hand.moves)]
    board, leader = hand.board, None
    if rules.first_trick >= FirstTrick.LOW_CLUB_LEADS and board.phase == "play":
        leader = board.plays[0].seat if board.plays else board.turn
    return Account(_commitment(key), (*deck,), (*moves,), b"", hand.misdeals, leader).to_json()


def revealed(hand: Hand, key: bytes) -> Json:
    moves = " ".join(spell_move(move, hand.board.rules) for move in hand.moves)
    return {"key": key.hex(), "moves": moves}


def read_masked(told: object, rules: Rules) -> Account:
    deck, moves = (tuple(field(told, name, str).split()) for name in ("deck", "moves"))
    leader, misdeals = field(told, "leader", int, -1), field(told, "misdeals", list, [])
    seats = list(range(rules.seats))
    are_seats = (
        type(each) is list and each and all(type(s) is int and s in seats for s in each)
        for each in misdeals
    )
    if leader not in (-1, *seats) or not all(are_seats):
        raise SpadesError("the leader or a misdeal names no seat")
    thrown_in = tuple(map(tuple, misdeals))
    return Account(
        field(told, "commitment", str), deck, moves, b"", thrown_in, None if leader < 0 else leader
    )


def read_revealed(told: object, rules: Rules) -> Account:
    try:
        key = bytes.fromhex(field(told, "key", str))
    except ValueError:
        key = b""
    if len(key) != _KEY_BYTES:
        raise SpadesError(f"a hand's key is {_KEY_BYTES} bytes")
    cards, misdeals = shuffle_with_misdeals(rules, key)
    moves = tuple(field(told, "moves", str).split())
    return Account(_commitment(key), tuple(map(str, cards)), moves, key, misdeals)


def visible_places(hand: Hand, seat: int) -> set[int]:
    """Where in the shuffled deck lie the cards that the seat was dealt or has drawn."""
    board, rules = hand.board, hand.board.rules
    if rules.game != Game.TWO:
        dealt = range(seat * rules.tricks, (seat + 1) * rules.tricks)
        return set() if seat in board.face_down else set(dealt)
    drawn = sum(map(len, hand.drawn))
    own = [draw for draw in range(drawn) if _drawer(hand, draw) == seat]
    offer = {2 * drawn} if board.draws_left and board.turn == seat else set()
    return {2 * draw + second for draw in own for second in (0, 1)} | offer


def _secret_steps(hand: Hand, seat: int) -> set[int]:
    """Another seat's draws, and the other side's exchange."""
    draws = range(sum(map(len, hand.drawn)))
    calls = sum(not isinstance(move, Card) for move in hand.moves)
    passes = range(calls, calls + sum(map(len, hand.passed)))
    ours = hand.passed[seat] + hand.passed[hand.board.rules.partner_of(seat)]
    return {step for step in draws if _drawer(hand, step) != seat} | {
        step for step in passes if hand.moves[step] not in ours
    }


def _drawer(hand: Hand, draw: int) -> int:
    return hand.board.rules.left_of(hand.board.dealer, 1 + draw)


def _commitment(key: bytes) -> str:
    return sha256(b"commitment/" + key).hexdigest()
