"""The choices that some tables add before play: drawing, Blind Nil and its exchange.

Both levels make them alike.
"""

from math import fsum

from spades.analysis.choices import USUAL_BID
from spades.analysis.knowledge import Knowledge
from spades.analysis.odds import Standing, standing_after, win_chance
from spades.analysis.opening import card_to_pass
from spades.analysis.position import standing_of
from spades.bots.decision import Decision
from spades.cards import Card, Suit
from spades.moves import Call, Move
from spades.rules.options import BLIND_DEFICIT
from spades.scoring import POINTS_PER_TRICK
from spades.view import View

# How often Standard makes a Blind Nil: alone, with a partner, and with an exchange too.
BLIND_CHANCES = (0.19, 0.23, 0.79)
CHANCE_PER_TRICK = 0.03  # More, for each trick that partner has bid over the usual.
# A side's points in an ordinary hand, as shares of its usual contract, each with its chance.
FORTUNES = ((0.14, -1.0), (0.33, 0.8), (0.33, 1.2), (0.2, 2.2))
WORTH_THE_GAMBLE = 1.3  # Times the chance of winning the match that looking would give.

_TOP_CARD_TRICKS = (0.9, 0.55, 0.3, 0.15)  # By how many higher cards may be against it.


def decide(view: View) -> Decision | None:
    """The seat's move, or None if this is a turn to bid or to play."""
    choose = {"draw": _draw, "blind": _blind_or_look, "pass": _pass}.get(view.phase)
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
    now = standing_of(view)
    is_far_behind = now.theirs - now.ours >= BLIND_DEFICIT
    if is_far_behind and _if_blind(view, now) > WORTH_THE_GAMBLE * _if_looking(view, now):
        reason = "We are so far behind that the gamble is our best chance of the match."
        if not view.rules.has_partners:
            reason = "I am so far behind that the gamble is my best chance of the match."
        return _decision(Call.BLIND, "blind-nil", reason)
    return _decision(Call.LOOK, "look-first", "The score doesn't call for a Blind Nil.")


def _usual_points(view: View) -> int:
    return POINTS_PER_TRICK * USUAL_BID * (1 + view.rules.has_partners)


def _chance_after(view: View, now: Standing, points: float) -> float:
    theirs = ((chance, round(share * _usual_points(view))) for chance, share in FORTUNES)
    return fsum(
        chance * win_chance(standing_after(now, (round(points), 1), (their_points, 1), 0))
        for chance, their_points in theirs
    )


def _if_looking(view: View, now: Standing) -> float:
    usual = _usual_points(view)
    return fsum(chance * _chance_after(view, now, share * usual) for chance, share in FORTUNES)


def _if_blind(view: View, now: Standing) -> float:
    rules, partners = view.rules, view.board.partners_bid(view.seat)
    chance = BLIND_CHANCES[rules.has_partners + rules.exchange]
    if partners is not None:
        chance += CHANCE_PER_TRICK * (min(partners, 7) - USUAL_BID)
    if partners == 0:
        chance = BLIND_CHANCES[0]
    contract = POINTS_PER_TRICK * (USUAL_BID * rules.has_partners if partners is None else partners)
    made, failed = (_chance_after(view, now, contract + n * rules.nil_value) for n in (2, -2))
    return chance * made + (1 - chance) * failed


def _pass(view: View) -> Decision:
    if view.board.nil_stake(view.seat):
        reason = "I pass the card most likely to spoil my Nil."
        return _decision(card_to_pass(view), "pass-danger", reason)
    reason = "I give partner's Nil the card least likely to win a trick."
    return _decision(card_to_pass(view), "return-low", reason)
