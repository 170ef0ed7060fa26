"""Why a move is good or bad, in facts that the player can check against the table."""

from spades.analysis.search import Search
from spades.cards import Card
from spades.coach.chances import Chances, estimating
from spades.coach.reasons.aims import aim
from spades.coach.reasons.bids import against_bid, for_bid, for_talk
from spades.coach.reasons.drawbacks import against_card
from spades.coach.reasons.follows import for_follow
from spades.coach.reasons.leads import for_lead
from spades.moves import NIL, Call, Move, Talk
from spades.rules import Rules
from spades.rules.dialect import in_dialect
from spades.slices import finish
from spades.view import View

_CALLS = {
    Call.KEEP: "It is worth more than the unseen card under it is likely to be.",
    Call.DISCARD: "The unseen card under it is likely to be worth more.",
    Call.LOOK: "The score doesn’t call for a {blind}.",
    Call.BLIND: "You are far enough behind that the gamble is your best chance of the match.",
}


def blind_name(rules: Rules) -> str:
    return f"Blind {rules.blind_bid}" if rules.has_talk else "Blind Nil"


def name_of(move: Move, view: View) -> str:
    """`the ace of spades`, `Nil` or `3`."""
    if isinstance(move, Card):
        return f"the {move.name}"
    if isinstance(move, Call):
        return blind_name(view.rules) if move == Call.BLIND else str(move)
    if isinstance(move, Talk):
        return move.name
    return "Nil" if move == NIL and view.rules.nil_value else str(move)


def explain(view: View, move: Move, chances: Chances | None = None) -> str:
    """It is read straight after the move's name, so `It` is the move.

    A bid's `chances` are worked out here, unless they are given.
    """
    return in_dialect(view.rules, _explained(view, move, chances))


def _explained(view: View, move: Move, chances: Chances | None) -> str:
    if len(view.legal_moves) == 1:
        return "It is your only legal move."
    if isinstance(move, Call):
        return _CALLS[move].format(blind=blind_name(view.rules))
    if isinstance(move, Talk):
        return for_talk(view)
    if isinstance(move, int):
        return for_bid(view, move, chances or _chances(view))
    if view.phase == "pass":
        if view.board.nil_stake(view.seat):
            return "It is the card most likely to win a trick and spoil your Nil."
        return "It is the card least likely to win a trick for partner’s Nil."
    purpose = for_follow(view, move) if view.board.trick else for_lead(view, move)
    return f"{purpose} {aim(view)}"


def drawback(view: View, move: Move, better: Move, chances: Chances | None = None) -> str:
    """A plain fault of the move that the better one lacks, or nothing if there is none."""
    if isinstance(move, Card) and isinstance(better, Card) and view.phase == "play":
        return in_dialect(view.rules, against_card(view, move, better))
    if isinstance(move, int) and isinstance(better, int) and view.phase == "bid":
        return against_bid(view, move, better, chances or _chances(view)) if move != better else ""
    return ""


def _chances(view: View) -> Chances:
    return finish(estimating(Search(view)))
