"""The move that the coach would make, set against the one that tempts or that was made."""

from typing import NamedTuple

from spades.bots import standard
from spades.cards import Card
from spades.coach.judgement import NOISE, Judgement, is_judged, judging
from spades.coach.reasons.bids import against_bid, bids_compared, counted_hand, for_bid, is_nil
from spades.coach.reasons.outcomes import (
    MAKES,
    POINTS,
    WINS_MATCH,
    Measure,
    compared,
    telling_measure,
)
from spades.coach.reasons.play import against_card, for_card, is_for_losing
from spades.coach.reasons.principles import card_principle
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.sight import Sight
from spades.moves import Move
from spades.slices import Sliced, finish
from spades.view import View

Reasons = tuple[Reason, ...]


class Hint(NamedTuple):
    view: View
    move: Move
    facts: Reasons
    """What the player can check against the table."""
    principle: str = ""
    judgement: Judgement | None = None
    """None for a kind of move that goes by a rule of thumb."""
    other: Move | None = None
    comparison: Reasons = ()
    """What comes of the move, and of the other."""
    measure: Measure = POINTS
    fault: Reasons = ()
    """A plain fault of the other, if it has one."""
    equals: Reasons = ()

    @property
    def beside_its_fault(self) -> "Hint":
        """Without a fact that would only say the fault again."""
        said = {fault.moves[0] for fault in self.fault}
        later = (fact for fact in self.facts[1:] if said.isdisjoint(fact.moves[:1]))
        return self._replace(facts=(*self.facts[:1], *later))

    @property
    def reasons(self) -> Reasons:
        return self.comparison + self.facts + self.fault + self.equals


def hint(view: View) -> Hint:
    return finish(hinting(view))


def hinting(view: View) -> Sliced[Hint]:
    return explained((yield from judging(view))) if is_judged(view) else by_rule_of_thumb(view)


def explained(judgement: Judgement, made: Move | None = None) -> Hint:
    """A move that was made is spoken for if it is as good as the best, and otherwise against."""
    move, other = judgement.best.move, made
    if made is None or judgement.of(made).cost < NOISE:
        move = move if made is None else made
        worse = (each for each in judgement.tempting if judgement.of(each).cost >= NOISE)
        other = next(worse, None)
    return (_of_card if isinstance(move, Card) else _of_bid)(judgement, move, other)


def _of_bid(judgement: Judgement, bid: Move, other: Move | None) -> Hint:
    view, is_decisive = judgement.view, judgement.best.chance_lost is not None
    principle = "bid-nil" if is_nil(view, bid) or is_nil(view, other) else "count-winners"
    fault = None if other is None else against_bid(view, other)
    return Hint(
        view,
        bid,
        (Reason("only-legal", (bid,)),) if len(view.legal_moves) == 1 else for_bid(view, bid),
        "bid-for-the-match" if is_decisive and principle != "bid-nil" else principle,
        judgement,
        other,
        bids_compared(judgement, bid, other),
        WINS_MATCH if is_decisive else MAKES,
        (fault,) if fault else (),
    )


def _of_card(judgement: Judgement, card: Move, other: Move | None) -> Hint:
    assert isinstance(card, Card)
    view, at, option = judgement.view, Sight(judgement.view), judgement.of(card)
    equals = (Reason("equals", option.equals[::-1]),) * (len(option.equals) > 1)
    if len(judgement.options) == 1:
        facts = equals or (Reason("only-legal", (card,)),)
        return Hint(view, card, facts, "no-choice" if equals else "", judgement)
    if not isinstance(other, Card):
        rival = next(each.move for each in judgement.options if each != option)
        facts = for_card(at, card, None, wants_low=at.is_on_nil)
        return Hint(
            view, card, facts, "", judgement, None, (Reason("close", (card, rival)),), equals=equals
        )
    measure = telling_measure(judgement, option, judgement.of(other))
    wants_low = is_for_losing(at, card, other, measure)
    fault = against_card(at, other, card, wants_low=wants_low)
    return Hint(
        view,
        card,
        for_card(at, card, other, wants_low=wants_low),
        card_principle(at, card, other, measure),
        judgement,
        other,
        (compared(judgement, measure, card, other),),
        measure,
        (fault,) if fault else (),
        equals,
    )


def by_rule_of_thumb(view: View) -> Hint:
    """For talk, a draw, a pass or a blind call."""
    move = standard(view).move
    if view.phase == "talk":
        return Hint(view, move, (counted_hand(view),), "count-winners")
    if card := view.offer or (move if isinstance(move, Card) else None):
        return Hint(view, move, (Sight(view).rank(card),))
    behind = max(view.scores) - view.scores[view.side]
    return Hint(
        view, move, (Reason("behind", numbers=(behind,)) if behind else Reason("not-behind"),)
    )
