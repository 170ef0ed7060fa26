"""Tactics for breaking an opponent's Nil. Where none applies, play for the contract goes on."""

from spades.bots.bits import TRUMPS
from spades.bots.position import ME
from spades.bots.standard.counting import suit_of
from spades.bots.standard.ducking import dearest_loser
from spades.bots.standard.stakes import Situation
from spades.bots.standard.tactic import tactic

CONTRACT_FIRST = 25  # Points: a trick worth more than this is not given up for a mere chance.


def _can_spare_a_trick(at: Situation) -> bool:
    if at.position.bids[ME] and at.contract_is_open and at.tricks_left - at.we_need <= 1:
        return False
    return at.trick_value < CONTRACT_FIRST


@tactic("Their Nil is winning the trick, so I stay under it.")
def duck_under_nil(at: Situation) -> int | None:
    if at.position.best_seat not in at.opposing_nils or not at.losers:
        return None
    return dearest_loser(at) if at.is_last or _can_spare_a_trick(at) else None


@tactic("I lead low, to make their Nil win a trick.")
def lead_at_nil(at: Situation) -> int | None:
    if not at.is_leading or not _can_spare_a_trick(at):
        return None
    nil = at.opposing_nils[0]

    def threat(card: int) -> float:
        suit = suit_of(card)
        return at.lacks(nil, suit, at.out_below(card)) * (1 - at.lacks(nil, suit, at.out_above(card)))

    return max(at.cards, key=threat)


@tactic("Their Nil is still to play, so I keep the trick low.")
def keep_it_low(at: Situation) -> int | None:
    waiting = [seat for seat in at.opposing_nils if seat in at.yet_to_play]
    if at.is_leading or not waiting or not _can_spare_a_trick(at):
        return None
    if suit_of(at.best_card) != at.led_suit or at.void_chance(waiting[0], at.led_suit) == 1:
        return None
    if at.out_below(at.best_card) > 3 or not at.out_above(at.best_card):
        return None
    if at.losers:
        return dearest_loser(at)
    return at.cards[0] if at.out_below(at.cards[0]) <= 3 else None


@tactic("Their Nil is safe in this trick, so I save my low cards to attack it with.", in_public="I'm playing to break their Nil later.")
def save_low_cards(at: Situation) -> int | None:
    if at.is_leading or at.is_void or not _can_spare_a_trick(at) or at.led_suit == TRUMPS:
        return None
    if at.winners and at.wants_tricks:
        return at.winners[-1]
    return at.losers[-1] if at.losers else at.winners[-1]


TACTICS = (duck_under_nil, lead_at_nil, keep_it_low, save_low_cards)
