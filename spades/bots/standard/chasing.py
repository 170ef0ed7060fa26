"""Tactics for breaking an opponent's Nil. Where none applies, play for the contract goes on."""

from spades.analysis.bits import TRUMPS
from spades.analysis.position import LEFT, ME, PARTNER, nil_alive
from spades.bots.counting import suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import tactic
from spades.scoring import POINTS_PER_TRICK

CONTRACT_FIRST = 35  # Points: a trick worth more than this is not given up for a mere chance.
CONTRACT_FIRST_ON_LEAD = 80  # A lead chooses the suit too, so it is the better chance.
LOW = 2  # A card with no more than this many out below it may catch the Nil.
WORTH_THE_LEAD = 12  # Points, in bags, to pay for the lead.
_CHASING = "I'm playing to break their Nil."


def _can_spare_a_trick(at: Situation) -> bool:
    return at.can_spare_a_trick(CONTRACT_FIRST_ON_LEAD if at.is_leading else CONTRACT_FIRST)


def _spare_follower(at: Situation) -> int:
    def spareness(card: int) -> float:
        suit, nil = suit_of(card), at.opposing_nils[0]
        score = 0.0
        score += 4.3 * (at.is_boss(card) * at.has_equal(card))
        score -= 8.7 * (at.is_boss(card) * at.urgency)
        score += 64.0 * (at.is_boss(card) * (at.out(TRUMPS) == 0))
        score -= 4.7 * at.lacks(nil, suit, at.out_below(card))
        return score

    return max(at.losers, key=spareness)


def _spare_discard(at: Situation) -> int:
    def spareness(card: int) -> float:
        suit, nil = suit_of(card), at.opposing_nils[0]
        score = 0.0
        score -= 0.71 * at.out_above(card)
        score += 1.3 * min(at.out_below(card), 3)
        score -= 1.0 * at.length(suit)
        score += 4.3 * (at.out_above(card) * at.urgency)
        return score

    return max(at.losers, key=spareness)


def _spare_middle_card(at: Situation) -> int:
    """A loser that is neither low enough to attack with, nor a trick that the contract needs."""
    return _spare_discard(at) if at.is_void else _spare_follower(at)


@tactic("Their Nil is winning the trick, so I stay under it.")
def duck_under_nil(at: Situation) -> int | None:
    if at.position.best_seat not in at.opposing_nils or not at.losers:
        return None
    bids, stake = at.position.bids, at.position.stakes[at.position.best_seat]
    nil_value = stake * at.position.standing.rules.nil_value
    is_sure_gain = at.is_last and nil_value >= POINTS_PER_TRICK * (bids[ME] + bids[PARTNER])
    price = 2 * nil_value if at.is_last else CONTRACT_FIRST
    return _spare_middle_card(at) if is_sure_gain or at.can_spare_a_trick(price) else None


@tactic("I lead to try to make their Nil win a trick.")
def lead_at_nil(at: Situation) -> int | None:
    if not at.is_leading or not _can_spare_a_trick(at):
        return None

    def threat(card: int) -> float:
        suit, nil = suit_of(card), at.opposing_nils[0]
        score = 0.0
        score -= 5.3 * at.is_boss(card)
        score -= 1.2 * at.mine_below(card)
        score += 0.81 * min(at.out_above(at.top_of(suit)), 4)
        score += 4.4 * at.void_chance(PARTNER, suit)
        score += 1.4 * ((suit == TRUMPS) * at.extra_spades)
        score -= 0.53 * ((suit == TRUMPS) * at.tricks_left)
        score += 6.9 * (at.is_boss(card) * at.urgency)
        score -= 3.3 * at.void_chance(nil, suit)
        return score

    return max(at.cards, key=threat)


@tactic("Their Nil is still to play, so I keep the trick low.")
def keep_it_low(at: Situation) -> int | None:
    waiting = [seat for seat in at.opposing_nils if seat in at.yet_to_play]
    if at.is_leading or not waiting or not _can_spare_a_trick(at):
        return None
    if suit_of(at.best_card) != at.led_suit or at.void_chance(waiting[0], at.led_suit) == 1:
        return None
    if at.out_below(at.best_card) > LOW or not at.out_above(at.best_card):
        return None
    if at.losers:
        return _spare_middle_card(at)
    return at.cards[0] if at.out_below(at.cards[0]) <= LOW else None


@tactic("Their Nil looks safe here, so I win high and keep my low cards.", in_public=_CHASING)
def win_high(at: Situation) -> int | None:
    if at.is_leading or not at.winners or at.tricks_left - at.we_need <= 1:
        return None
    if nil_alive(at.position, PARTNER):  # Covering needs the high cards more.
        return None
    if not at.wants_tricks and at.trick_value < -WORTH_THE_LEAD:
        return None
    if at.partner_is_winning and (at.hold_chance(at.best_card) > 0.7 or at.is_boss(at.best_card)):
        return None
    score = 3.7
    score += 8.2 * at.is_boss(at.winners[0])
    score -= 5.2 * at.void_chance(LEFT, at.led_suit)
    score -= 7.2 * at.partner_may_win
    if not score > 0:
        return None
    if at.is_void:
        middling = (card for card in reversed(at.winners) if at.out_above(card) > 1)
        return next(middling, at.winners[0])
    if at.led_suit == TRUMPS or any(seat in at.yet_to_play for seat in at.opposing_nils):
        return None
    top = at.winners[-1]
    return top if at.position.order > 1 or at.is_boss(top) else None


@tactic("Their Nil looks safe here, so I save my low cards to attack it.", in_public=_CHASING)
def save_low_cards(at: Situation) -> int | None:
    if at.is_leading or not at.losers or not _can_spare_a_trick(at):
        return None
    if at.winners and at.wants_tricks and not at.partner_is_winning:
        return None
    return _spare_middle_card(at)


TACTICS = (duck_under_nil, lead_at_nil, keep_it_low, win_high, save_low_cards)
