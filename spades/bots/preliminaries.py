"""The choices that some tables add before play: drawing, bidding blind, talking and passing.

Both levels make them alike.
"""

from math import fsum

from spades.analysis.bits import codes_for
from spades.analysis.knowledge import Knowledge
from spades.analysis.opening import card_to_pass, usual_move
from spades.analysis.talk import expected_books
from spades.bots.blind import is_worth_going_blind
from spades.bots.decision import Decision
from spades.cards import Card, Suit
from spades.moves import Call, Move
from spades.view import View
from spades.words import counted

_TOP_CARD_TRICKS = (0.9, 0.55, 0.3, 0.15)  # By how many higher cards may be against it.


def decide(view: View) -> Decision | None:
    """The seat's move, or None if this is a turn to bid or to play."""
    choose = {"draw": _draw, "blind": _blind_or_look, "talk": _talk, "pass": _pass}.get(view.phase)
    return choose(view) if choose else None


def _decision(move: Move, tactic: str, reason: str, full_reason: str = "") -> Decision:
    return Decision(move, tactic, reason, full_reason or reason)


def _draw(view: View) -> Decision:
    assert view.offer is not None
    unseen = Knowledge(view).cards

    def tricks(card: Card) -> float:
        higher = sum(other.suit == card.suit and other > card for other in unseen)
        top = _TOP_CARD_TRICKS[higher] if higher < len(_TOP_CARD_TRICKS) else 0.0
        if card.suit == Suit.SPADES:
            return 0.65 + top / 2
        return top + 0.04 * sum(held.suit == card.suit for held in view.hand)

    is_good = tricks(view.offer) * len(unseen) >= fsum(map(tricks, unseen))
    verb = "keep a card that is better" if is_good else "discard a card that is worse"
    return _decision(
        Call.KEEP if is_good else Call.DISCARD,
        "draw-for-tricks",
        "I keep spades and high cards, and otherwise try my luck.",
        f"I {verb} than the next is likely to be.",
    )


def _blind_or_look(view: View) -> Decision:
    name = f"blind {view.rules.blind_bid}" if view.rules.has_talk else "Blind Nil"
    if not is_worth_going_blind(view):
        return _decision(Call.LOOK, "look-first", f"The score doesn't call for a {name}.")
    reason = "We are so far behind that the gamble is our best chance of the match."
    if not view.rules.has_partners:
        reason = "I am so far behind that the gamble is my best chance of the match."
    return _decision(Call.BLIND, "blind-contract" if view.rules.has_talk else "blind-nil", reason)


def _talk(view: View) -> Decision:
    reason = "I say the books that I expect, and a possible for each fair chance of one more."
    books = expected_books(view.rules, codes_for(view.rules).masks(view.hand))
    spades = counted(sum(card.suit == Suit.SPADES for card in view.hand), "spade")
    count = f"With {spades} and my high cards, I expected about {books:.1f} books."
    return _decision(usual_move(view), "talk-honestly", reason, count)


def _pass(view: View) -> Decision:
    if view.board.nil_stake(view.seat):
        reason = "I pass the card most likely to spoil my Nil."
        return _decision(card_to_pass(view), "pass-danger", reason)
    reason = "I give partner's Nil the card least likely to win a trick."
    return _decision(card_to_pass(view), "return-low", reason)
