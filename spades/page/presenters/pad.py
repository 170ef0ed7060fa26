"""The bid pad: a button for each move that is not a card."""

from typing import TypedDict

from spades.cards import Card
from spades.coach.reasons.wording import blind_name
from spades.moves import NIL, Call, Move, Talk, spell_move
from spades.scoring import BIG_CONTRACT, contract_points
from spades.view import View

_POSSIBLES = ("No possible", "A possible", "Two possibles")


class Bid(TypedDict):
    """Where bids have a `group`, the page shows one group at a time."""

    move: str
    name: str
    note: str
    group: str
    warning: str | None
    question: str | None


def pad(view: View) -> list[Bid]:
    return [_button(view, move) for move in view.legal_moves if not isinstance(move, Card)]


def _button(view: View, move: Move) -> Bid:
    plain: Bid = {
        "move": spell_move(move, view.rules),
        "name": str(move),
        "note": "",
        "group": "",
        "warning": None,
        "question": None,
    }
    if isinstance(move, Talk):
        note = f"+{move.possibles}" * bool(move.possibles)
        return {**plain, "name": str(move.books), "note": note, "group": _POSSIBLES[move.possibles]}
    if isinstance(move, Call):
        return _call(view, move, plain)
    assert isinstance(move, int)
    return _contract(view, move, plain) if view.rules.has_talk else _bid(view, move, plain)


def _nil_stakes(value: int) -> str:
    return f"Win no tricks for +{value}. Win any, and it costs {value}."


def _bid(view: View, bid: int, plain: Bid) -> Bid:
    rules, total = view.rules, view.board.contract(view.side) + bid
    is_nil = bid == NIL and rules.nil_value > 0
    warning = None
    if total > rules.tricks:
        warning = f"Your side would need {total} of {rules.tricks} tricks, and is sure to be set."
    return {
        **plain,
        "name": "Nil" if is_nil else str(bid),
        "note": "" if view.board.partners_bid(view.seat) is None else f"team {total}",
        "warning": warning,
        "question": _nil_stakes(rules.nil_value) if is_nil else None,
    }


def _contract(view: View, bid: int, plain: Bid) -> Bid:
    is_board = bid == view.rules.minimum_bid > 0
    return {**plain, "note": "board" if is_board else "wheels" * (bid == BIG_CONTRACT)}


def _call(view: View, call: Call, plain: Bid) -> Bid:
    rules = view.rules
    if call == Call.BLIND and rules.has_talk:
        books = rules.blind_bid
        won, lost = (abs(contract_points(rules, books, taken, True)) for taken in (books, 0))
        question = f"Take {books} books for +{won}. Fall short, and it costs {lost}."
        note = f"win {won} or lose {lost}"
        return {**plain, "name": blind_name(rules), "note": note, "question": question}
    name, note = {
        Call.LOOK: ("See my cards", "and bid as usual"),
        Call.BLIND: ("Blind Nil", f"win or lose {2 * rules.nil_value}"),
        Call.KEEP: ("Keep it", "and discard the next"),
        Call.DISCARD: ("Discard it", "and keep the next"),
    }[call]
    stakes = _nil_stakes(2 * rules.nil_value) if call == Call.BLIND else None
    return {**plain, "name": name, "note": note, "question": stakes}
