"""The order in which Standard thinks about a card. The first tactic that applies chooses it."""

from spades.analysis.endgame import COUNTED_TRICKS, counted_merits
from spades.analysis.position import LEFT, ME, PARTNER, RIGHT, Position, nil_alive
from spades.bots.standard import chasing, covering, ducking, leading, own_nil, winning
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import DISCREET, Tactic, first_that_applies, tactic
from spades.view import View

LIKELY_TO_SET = 0.7


@tactic("I had no real choice: no other legal card plays any differently.", in_public=DISCREET)
def no_choice(at: Situation) -> int | None:
    return at.cards[0] if len(at.cards) == 1 else None


@tactic("I counted out the last two tricks, and this card does best.")
def count_it_out(at: Situation) -> int | None:
    if at.tricks_left > COUNTED_TRICKS or at.view is None:
        return None
    totals = counted_merits(at.view, at.cards)
    return at.cards[totals.index(max(totals))] if min(totals) < max(totals) else None


@tactic("They are about to win the match, so I try to give them every trick for a penalty.")
def keep_the_match_alive(at: Situation) -> int | None:
    if not at.winning_loses_the_match:
        return None
    return first_that_applies(ducking.TACTICS, at)[0]


@tactic("They need every trick that is left, so I take this one to set them.")
def take_the_setting_trick(at: Situation) -> int | None:
    if at.we_need or at.they_need != at.tricks_left or nil_alive(at.position, ME):
        return None
    seat = at.position.best_seat
    if seat not in (LEFT, RIGHT) or not at.helps(seat):
        return None
    if at.sure_spades or at.worth_with(1) <= at.worth_with(0):
        return None
    return next((card for card in at.winners if at.hold_chance(card) > LIKELY_TO_SET), None)


def choose_card(position: Position, view: View | None = None) -> tuple[int, Tactic[Situation]]:
    """With no view to count from, the endgame is left out, which makes a simulation quick."""
    at = Situation(position, view)
    first = (no_choice, count_it_out)
    if len(at.cards) == 1 or nil_alive(position, ME):
        return first_that_applies(first + own_nil.TACTICS, at)
    tactics: tuple[Tactic[Situation], ...] = (*first, keep_the_match_alive, take_the_setting_trick)
    if nil_alive(position, PARTNER):
        tactics += covering.TACTICS
    if at.opposing_nils:
        tactics += chasing.TACTICS
    if not at.wants_tricks:
        tactics += ducking.TACTICS
    else:
        tactics += leading.TACTICS if at.is_leading else winning.TACTICS
    return first_that_applies(tactics, at)
