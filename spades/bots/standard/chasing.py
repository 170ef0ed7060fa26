"""Tactics for breaking an opponent's Nil. Where none applies, play for the contract goes on."""

from spades.analysis.bits import TRUMPS
from spades.analysis.position import LEFT, ME, PARTNER, RIGHT, nil_alive
from spades.bots.counting import suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import tactic
from spades.scoring import POINTS_PER_TRICK

CONTRACT_FIRST = 60  # Points: a trick worth more than this is not given up for a mere chance.
CONTRACT_FIRST_ON_LEAD = 100  # A lead chooses the suit too, so it is the better chance.
LOW = 2  # A card with no more than this many out below it may catch the Nil.
LIKELY_TO_HOLD = 0.7
WORTH_THE_LEAD = 5  # Points, in bags, to pay for the lead.
_CHASING = "I'm playing to break their Nil."


def _can_spare_a_trick(at: Situation) -> bool:
    return at.can_spare_a_trick(CONTRACT_FIRST_ON_LEAD if at.is_leading else CONTRACT_FIRST)


def _spare_follower(at: Situation, card: int) -> float:
    suit, nil = suit_of(card), at.opposing_nils[0]
    score = 0.58 * at.out_below(card) - 3.6 * at.lacks(nil, suit, at.out_below(card))
    score += (1.6 * at.out_above(card) - 7.3 * at.is_boss(card)) * at.urgency
    score += 4.1 * (at.is_boss(card) and at.has_equal(card))
    # Low cards are not worth saving in spades, or in a suit that the Nil is out of.
    return score - (0.9 * (suit == TRUMPS) + 1.3 * at.void_chance(nil, suit)) * at.mine_below(card)


def _spare_discard(at: Situation, card: int) -> float:
    suit, lower = suit_of(card), at.mine_below(card)
    score = 2.5 * (at.length(suit) == 1) - 1.2 * (lower == 0) - 2.5 * lower * at.urgency
    score += 1.9 * (at.is_boss(card) and at.has_equal(card))
    # Keep what can catch the Nil, most of all where partner can't spoil it by following.
    score -= 4.1 * at.catch_chance(at.opposing_nils[0], card) + 2.8 * at.void_chance(PARTNER, suit)
    return score + (3.6 * at.extra_spades + 12 * at.is_boss(card)) * (suit == TRUMPS)


def _spare_middle_card(at: Situation) -> int:
    """The loser that is missed least, both for attacking the Nil and for the contract."""
    if at.is_void:
        return max(at.losers, key=lambda card: _spare_discard(at, card))
    return max(at.losers, key=lambda card: _spare_follower(at, card))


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
        score = 1.2 * at.above_my_best(suit) - 1.8 * at.mine_below(card)
        score -= (17 - 8.4 * at.urgency) * at.is_boss(card)
        # Partner, when out of the suit, is never forced to overtake the Nil.
        score += 6.4 * at.void_chance(PARTNER, suit) - 5.4 * at.void_chance(nil, suit)
        return score + (1.8 * at.extra_spades - 1.5 * at.tricks_left) * (suit == TRUMPS)

    return max(at.cards, key=threat)


@tactic("Their Nil is still to play, so I keep the trick as low as I can.")
def keep_it_low(at: Situation) -> int | None:
    waiting = [seat for seat in at.opposing_nils if seat in at.yet_to_play]
    if at.is_leading or not waiting or not _can_spare_a_trick(at):
        return None
    if suit_of(at.best_card) != at.led_suit or at.void_chance(waiting[0], at.led_suit) == 1:
        return None
    if not at.out_above(at.best_card):
        return None
    score = 57 * at.catch_chance(waiting[0], at.best_card) + 5 * at.free_tricks - 12
    score += 6.9 * (at.led_suit == TRUMPS) - 8.6 * (at.length(TRUMPS) == 1)
    if score <= 5.3 * at.position.order:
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
    would_trump_a_winner = at.is_void and at.hold_chance(at.best_card) > LIKELY_TO_HOLD
    if at.partner_is_winning and (at.is_boss(at.best_card) or would_trump_a_winner):
        return None
    # There is no need to spend a high card on a trick that may be settled without it.
    score = 9.4 - 5.6 * at.hold_chance(at.best_card) - 3.3 * at.partner_is_winning
    score -= 5.3 * at.void_chance(LEFT, at.led_suit) + 4.4 * at.partner_may_win
    if score <= 1.1 * at.owed(RIGHT):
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
