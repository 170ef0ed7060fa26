"""The line of the strategy guide that a move goes by. Each is known by a tactic's name."""

from typing import NamedTuple

from spades.cards import Card, Suit
from spades.coach.reasons.outcomes import Measure
from spades.coach.reasons.sight import Sight


class Principle(NamedTuple):
    title: str
    alone: str = ""
    """Its name in the guide to playing without a partner, if it is there."""


PRINCIPLES = {
    "count-winners": Principle("count your winners", "count-winners"),
    "bid-nil": Principle("when to bid Nil", "lone-nil"),
    "bid-for-the-match": Principle("bidding on the last hand", "bid-for-the-match"),
    "give-partner-a-ruff": Principle("lead what partner can trump"),
    "lead-singleton": Principle("lead a short suit", "lead-and-wait"),
    "cash-winner": Principle("cash your winners", "cash-a-trick"),
    "draw-trumps": Principle("draw trumps", "pull-trumps"),
    "force-out-the-boss": Principle("force out the top card"),
    "lead-safely": Principle("choosing a lead", "lead-and-wait"),
    "trust-partner": Principle("trust partner"),
    "second-hand-low": Principle("second hand plays low", "throw-a-loser"),
    "cover-the-lead": Principle("cover their lead", "win-the-trick"),
    "third-hand-high": Principle("third hand plays high", "win-the-trick"),
    "win-cheaply": Principle("win cheaply", "win-the-trick"),
    "ruff": Principle("when to trump", "win-the-trick"),
    "keep-the-spades": Principle("keep your spades", "throw-a-loser"),
    "save-strength": Principle("what to throw away", "throw-a-loser"),
    "nil-shed": Principle("playing a Nil", "stay-on-nil"),
    "nil-lead": Principle("leading on Nil", "stay-on-nil"),
    "nil-hope": Principle("when a Nil can’t get under", "stay-on-nil"),
    "rescue-nil": Principle("overtake partner’s Nil"),
    "cover-lead": Principle("leading to partner’s Nil"),
    "cover-ahead": Principle("play high ahead of partner’s Nil"),
    "keep-cover": Principle("keep cover for partner’s Nil"),
    "lead-at-nil": Principle("play low against a Nil", "lead-under-the-nil"),
    "duck-under-nil": Principle("stay under their Nil", "leave-it-to-the-nil"),
    "save-low-cards": Principle("save low cards for their Nil", "lead-under-the-nil"),
    "take-the-setting-trick": Principle("going for a set", "stop-the-leader"),
    "shed-a-winner": Principle("avoiding bags", "duck-or-unload"),
    "win-with-the-highest": Principle("win with your highest", "duck-or-unload"),
    "no-choice": Principle("equal cards"),
}


def card_principle(at: Sight, card: Card, other: Card | None, measure: Measure) -> str:
    is_lead, is_over = at.top is None, at.goes_over(card)
    top = at.top.seat if at.top else None
    if measure.kind == "nil-fails":
        if top in measure.seats and not is_over:
            return "duck-under-nil"
        return "lead-at-nil" if measure.seats[0] in at.to_come else "save-low-cards"
    if at.is_on_nil:
        return "nil-lead" if is_lead else "nil-hope" if is_over else "nil-shed"
    if measure.kind == "nil-holds":
        if is_lead or not is_over:
            return "cover-lead" if is_lead else "keep-cover"
        if at.partners_nil == top:
            return "rescue-nil"
        return "cover-ahead" if at.partners_nil in at.to_come else "keep-cover"
    if measure.kind == "bags":
        return "win-with-the-highest" if is_over and not is_lead else "shed-a-winner"
    if measure.kind == "sets" and not at.board.needed(at.view.side):
        return "take-the-setting-trick"
    return _leading(at, card) if is_lead else _following(at, card, other)


def _leading(at: Sight, card: Card) -> str:
    if not at.higher(card):
        return "draw-trumps" if card.suit == Suit.SPADES else "cash-winner"
    if at.partner is not None and at.may_trump(at.partner, card):
        return "give-partner-a-ruff"
    own = at.own(card.suit)
    if sum(at.higher(each) == 1 for each in own) > 1 == at.higher(card):
        return "force-out-the-boss"
    is_short = len(own) == 1 and card.suit != Suit.SPADES and at.own(Suit.SPADES)
    return "lead-singleton" if is_short else "lead-safely"


def _following(at: Sight, card: Card, other: Card | None) -> str:
    assert at.top is not None
    led, order = at.board.trick[0].card.suit, len(at.board.trick)
    if at.goes_over(card):
        if card.suit != led:
            return "ruff"
        if not at.to_come or (other and other > card):
            return "win-cheaply"
        return "cover-the-lead" if order == 1 else "third-hand-high"
    if other and at.goes_over(other):
        if at.top.seat == at.partner:
            return "trust-partner"
        if other.suit != led:
            return "keep-the-spades"
    return "second-hand-low" if order == 1 and card.suit == led else "save-strength"
