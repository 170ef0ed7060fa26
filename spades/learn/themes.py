"""The kinds of decision. Puzzles, mistakes and lessons are all sorted by them."""

from typing import NamedTuple

from spades.cards import Card, Suit
from spades.coach.reasons.outcomes import Measure
from spades.view import View


class Theme(NamedTuple):
    title: str
    mistakes: str
    """What a mistake of this kind is called."""
    lesson: str


THEMES = {
    "bid": Theme("What would you bid?", "Bidding", "counting-winners"),
    "lead": Theme("Find the lead", "Leads", "leads"),
    "contract": Theme("Make your contract", "Making the contract", "team-contract"),
    "trump": Theme("Trump or throw?", "Trumping", "counting-spades"),
    "own-nil": Theme("Stay on Nil", "Playing a Nil", "bidding-nil"),
    "cover": Theme("Cover the Nil", "Covering partner’s Nil", "covering"),
    "break": Theme("Break the Nil", "Attacking a Nil", "breaking"),
    "set": Theme("Set them", "Missed sets", "setting"),
    "bags": Theme("Duck the bags", "Bags", "ducking-bags"),
    "last-hand": Theme("The last hand", "The last hand", "last-hand"),
}


def theme_of(view: View, measure: Measure, *, is_decisive: bool) -> str:
    """`measure` is what most tells the best move from a worse one."""
    if is_decisive:
        return "last-hand"
    if view.phase == "bid":
        return "bid"
    if measure.kind == "nil-holds":
        return "own-nil" if measure.seats == (view.seat,) else "cover"
    if theme := {"nil-fails": "break", "bags": "bags"}.get(measure.kind):
        return theme
    if not view.board.trick:
        return "lead"
    if measure.kind == "sets":
        return "set"
    suits = {move.suit for move in view.legal_moves if isinstance(move, Card)}
    return "trump" if Suit.SPADES in suits and len(suits) > 1 else "contract"
