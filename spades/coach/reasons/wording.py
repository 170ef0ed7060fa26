"""A reason in English, for whoever is reading."""

from collections.abc import Iterable
from dataclasses import dataclass

from spades.board import Board
from spades.cards import ACE, BIG_JOKER, LITTLE_JOKER, RANK_LETTERS, Card
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.sentences import SENTENCES
from spades.moves import NIL, Call, Move, Talk
from spades.rules import Rules
from spades.rules.dialect import in_dialect
from spades.words import counted, listed, sentence

_THIRD_PERSON = {"be": "is", "have": "has"}
_STAGES = {
    "draw": "the draw",
    "pass": "the exchange",
    **dict.fromkeys(("blind", "talk", "bid"), "the bid"),
}
_GRADES = ("sure", "likely", "possible")


@dataclass(frozen=True, slots=True)
class Voice:
    """Words the reasons for a move on this board."""

    board: Board
    reader: int | None
    """The seat that is called `you`."""
    names: tuple[str, ...] = ()
    """By default, seats go by the compass."""

    def say(self, reasons: Iterable[Reason]) -> str:
        return " ".join(self.fill(SENTENCES[reason.kind], reason) + "." for reason in reasons)

    def fill(self, template: str, reason: Reason) -> str:
        board, rules = self.board, self.board.rules
        side = rules.side_of(board.turn)
        text = in_dialect(rules, template).format(
            m=_Moves(self._named(reason.moves)),
            s=[self._seat(seat) for seat in reason.seats],
            n=_Numbers(_Number(number, rules) for number in reason.numbers),
            me=self._seat(board.turn),
            we=self._side(side),
            they=self._side(1 - side) if rules.sides == 2 else _Subject("a rival", "a rival’s"),
        )
        return sentence(text)[:-1]

    def _named(self, moves: tuple[Move, ...]) -> Iterable["_Named"]:
        """A card's suit goes unsaid if it is the suit led, or that of the card named before."""
        suit = self.board.trick[0].card.suit if self.board.trick else None
        is_one_suit = len({move.suit for move in moves if isinstance(move, Card)}) == 1
        for move in moves:
            is_plain = isinstance(move, Card) and move.rank <= ACE and move.suit == suit
            yield _Named(move, self.board.rules, is_short=is_plain and is_one_suit)
            suit = move.suit if isinstance(move, Card) else None

    def _seat(self, seat: int) -> "_Subject":
        """`Partner` is said only of the reader's own move, where it can't be misread."""
        rules, turn = self.board.rules, self.board.turn
        if seat == self.reader:
            return _YOU
        is_partner = self.reader == turn and seat == rules.partner_of(turn)
        name = "partner" if is_partner else (self.names or [""] * rules.seats)[seat]
        return _Subject(name := name or rules.seat_name(seat), f"{name}’s")

    def _side(self, side: int) -> "_Subject":
        rules, turn = self.board.rules, self.board.turn
        if not rules.has_partners:
            return self._seat(side)
        if self.reader == turn:
            return _YOU if rules.side_of(turn) == side else _Subject("they", "their", True)
        if rules.side_of(turn) == side:
            name = f"{self._seat(turn):’s} side"
        else:
            is_readers = self.reader is not None and rules.side_of(self.reader) == side
            name = "your side" if is_readers else "the other side"
        return _Subject(name, f"{name}’s")


@dataclass(frozen=True, slots=True)
class _Subject:
    """After the colon comes `’s`, `their`, `them`, or a verb to agree with it."""

    name: str
    possessive: str
    is_plural: bool = False

    def __format__(self, spec: str) -> str:
        if spec == "their":
            return "your" if self == _YOU else "their"
        if spec == "them":
            return "them" if self.name == "they" else self.name
        if spec in ("", "’s"):
            return self.possessive if spec else self.name
        if self.is_plural:
            return f"{self.name} {'are' if spec == 'be' else spec}"
        return f"{self.name} {_THIRD_PERSON.get(spec, spec + 's')}"


_YOU = _Subject("you", "your", is_plural=True)


@dataclass(frozen=True, slots=True)
class _Named:
    """After the colon comes `bare` for no article, or `suit` or `suits`."""

    move: Move
    rules: Rules
    is_short: bool

    def __format__(self, spec: str) -> str:
        move = self.move
        if not isinstance(move, Card):
            name = name_of(move, self.rules)
            return f"a bid of {name}" if name.isdigit() and not spec else name
        if spec.startswith("suit"):
            return str(move.suit) if spec == "suits" else str(move.suit)[:-1]
        return "the " * (not spec) + (move.name.split()[0] if self.is_short else move.name)


class _Moves(tuple[_Named, ...]):
    def __format__(self, spec: str) -> str:
        return listed([f"{move}" for move in self])


@dataclass(frozen=True, slots=True)
class _Number:
    """After the colon comes `%`, `tenths`, or a noun to count."""

    value: int
    rules: Rules

    def __format__(self, spec: str) -> str:
        if spec == "tenths":
            return f"{self.value / 10:.1f}"
        return f"{self.value}{spec}" if spec in ("", "%") else counted(self.value, spec)


class _Numbers(tuple[_Number, ...]):
    """After the colon comes `count`, `deals`, or a noun of which the first number is a part."""

    def __format__(self, spec: str) -> str:
        if spec == "count":
            return self._winners()
        if spec == "deals":  # What always happened in the coach's trials is still not certain.
            return "the deals tried" if {0, 100} & {n.value for n in self} else "deals"
        part, whole = (number.value for number in self)
        if part < whole:
            return f"{part} of the {counted(whole, spec)}"
        return {1: f"the one {spec}", 2: f"both {spec}s"}.get(whole, f"all {whole} {spec}s")

    def _winners(self) -> str:
        word = self[0].rules.trick_word
        parts = [(n.value, grade) for n, grade in zip(self, _GRADES, strict=True) if n.value]
        if not parts:
            return f"no {word}s"
        (count, grade), *rest = parts
        return listed([counted(count, f"{grade} {word}"), *(f"{n} {each}" for n, each in rest)])


def blind_name(rules: Rules) -> str:
    return f"Blind {rules.blind_bid}" if rules.has_talk else "Blind Nil"


def name_of(move: Move, rules: Rules) -> str:
    """`the ace of spades`, `Nil` or `3`."""
    if isinstance(move, Card):
        return f"the {move.name}"
    if isinstance(move, Call):
        return blind_name(rules) if move == Call.BLIND else str(move)
    if isinstance(move, Talk):
        return move.name
    return "Nil" if move == NIL and rules.nil_value else str(move)


def label_of(card: Card) -> str:
    """As in `10♣`."""
    if card in (BIG_JOKER, LITTLE_JOKER):
        return str(card)
    suit, rank = card.printed
    return RANK_LETTERS[rank].replace("T", "10") + suit.symbol


def label_for(move: Move, rules: Rules) -> str:
    if isinstance(move, Card):
        return label_of(move)
    return str(move) if isinstance(move, Talk) else name_of(move, rules).title()


def stage_of(board: Board) -> str:
    return _STAGES.get(board.phase) or f"{board.rules.trick_word} {len(board.tricks) + 1}"
