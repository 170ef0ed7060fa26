"""Tactics for following to a trick that our side wants."""

from spades.analysis.bits import TRUMPS
from spades.analysis.position import LEFT, PARTNER, RIGHT
from spades.bots.counting import suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import DISCREET, tactic

WORTH_OVERTAKING = 0.15  # The gain in our chance of the trick that justifies a higher card.
WORTH_RUFFING = 0.3
LIKELY_TO_HOLD = 0.7
LIKELY_VOID = 0.4
SOLID_SPADES = 3  # With this many sure spades, there is nothing to gain by waiting.
NEARLY_AS_GOOD = 0.1


def cheapest_loser(at: Situation) -> int:
    """The card that our chances of later tricks miss least."""
    if not at.is_void or not at.side_cards:
        return at.cards[0]

    def spareness(card: int) -> float:
        suit = suit_of(card)
        score = 0.0
        score += 1.3 * at.is_under_my_boss(card)
        score += 0.69 * min(at.out_above(at.top_of(suit)), 4)
        score += 1.7 * (at.shortness(suit) * (at.spare_spades > 0))
        score -= 0.42 * (at.is_boss(card) * at.tricks_left)
        score += 2.8 * (at.is_boss(card) * at.enemy_ruff_chance(suit))
        score += 1.5 * (at.is_boss(card) * at.has_equal(card))
        score += 0.35 * (at.out_above(card) * at.urgency)
        score -= 1.4 * (0 < at.out_above(at.top_of(suit)) == at.length(suit) - 1 <= 2)
        return score

    return max(at.lowest_of_each_suit(at.side_cards), key=spareness)


def _cheapest_that_holds(at: Situation) -> int:
    best = at.hold_chance(at.winners[-1])
    return next(card for card in at.winners if at.hold_chance(card) >= best - NEARLY_AS_GOOD)


@tactic("Partner is winning, so I leave the trick alone.")
def trust_partner(at: Situation) -> int | None:
    if not at.partner_is_winning or not at.helps(PARTNER):
        return None
    if not at.winners or at.hold_chance(at.best_card) > 0.9:
        return cheapest_loser(at)
    score = 5.5 * 1
    score -= 8.2 * at.is_boss(at.best_card)
    score += 10.0 * at.ruff_chance(PARTNER, at.led_suit)
    score -= 2.9 * at.free_tricks
    score += 16.0 * ((at.hold_chance(at.winners[-1]) - at.hold_chance(at.best_card)) * at.urgency)
    score -= 7.0 * (at.is_void * at.void_chance(LEFT, at.led_suit))
    if score > 0:
        return None
    return cheapest_loser(at)


@tactic("I would rather keep my spades for later, so I throw a side card.", in_public=DISCREET)
def keep_the_spades(at: Situation) -> int | None:
    if not at.is_void or not at.winners or not at.side_cards or at.position.order == 1:
        return None
    if at.tricks_left - at.we_need <= 1 or at.they_need == at.tricks_left:
        return None
    score = -6.9
    score -= 5.1 * at.hold_chance(at.winners[0])
    score -= 8.9 * at.urgency
    score += 6.0 * at.free_tricks
    score -= 1.0 * min(at.they_need, 3)
    score += 2.3 * (at.is_boss(cheapest_loser(at)))
    return cheapest_loser(at) if score > 0 else None


@tactic(
    "I'm last to play, so I win with the cheapest card that does it.",
    in_public="I'm last to play, and we want this trick.",
)
def win_cheaply(at: Situation) -> int | None:
    return at.winners[0] if at.is_last and at.winners else None


@tactic("Partner may well win this trick, so I save my spades.", in_public=DISCREET)
def leave_it_to_partner(at: Situation) -> int | None:
    if not at.is_void or not at.side_cards or PARTNER not in at.yet_to_play:
        return None
    if not at.helps(PARTNER) or at.we_need == at.tricks_left:
        return None
    if not at.winners or not at.partner_may_win:
        return None
    score = -7.9
    score += 6.8 * at.void_chance(LEFT, at.led_suit)
    score += 13.0 * at.partner_may_win
    score -= 5.0 * at.urgency
    score += 7.8 * (at.spare_spades == 0)
    score -= 1.7 * at.owed(PARTNER)
    score += 0.9 * at.owed(RIGHT)
    return cheapest_loser(at) if score > 0 else None


@tactic("I can't follow suit, so I trump to take the trick.")
def ruff(at: Situation) -> int | None:
    if not at.is_void or not at.winners:
        return None
    if at.is_last:
        return at.winners[0]

    def appeal(card: int) -> float:
        suit = suit_of(card)
        score = 0.0
        score -= 0.7 * (at.mine_below(card))
        score += 2.3 * (min(at.out_above(card), 4))
        score -= 2.6 * (card == at.top_of(TRUMPS))
        score += 1.9 * (at.has_equal(card))
        score -= 1.5 * (card == at.winners[0])
        score += 8.4 * (at.hold_chance(card) * at.urgency)
        score -= 7.4 * (at.is_boss(card) * at.urgency)
        score -= 0.9 * (at.out_below(card) * at.urgency)
        score += 1.6 * (at.out_below(card) * at.void_chance(LEFT, at.led_suit))
        return score

    return max(at.winners, key=appeal)


@tactic("I finesse: I try a lower card, and keep my best for a later trick.", in_public=DISCREET)
def finesse(at: Situation) -> int | None:
    if at.position.order != 2 or len(at.winners) < 2 or at.we_need == at.tricks_left:
        return None
    card = at.winners[-2]
    if card >= _cheapest_that_holds(at):
        return None
    score = -9.0
    score += 9.0 * at.spends_a_sure_spade(at.winners[0])
    score += 3.4 * at.free_tricks
    score -= 0.74 * at.owed(PARTNER)
    score += 6.4 * (at.hold_chance(card))
    score -= 3.7 * (at.has_equal(at.winners[-1]))
    return card if score > 0 else None


@tactic("Third hand plays high, to win or to force out a higher card.")
def third_hand_high(at: Situation) -> int | None:
    return _cheapest_that_holds(at) if at.position.order == 2 and at.winners else None


@tactic("This card should hold, so I take the trick while I can.")
def take_the_trick(at: Situation) -> int | None:
    if not at.winners:
        return None
    best = at.winners[-1]
    if not at.helps(PARTNER) and at.is_boss(best):  # A Nil won't win it for us.
        return best
    if at.hold_chance(best) < 0.55:
        return None
    score = -0.19
    score -= 2.9 * (at.led_suit == TRUMPS)
    score -= 1.2 * min(at.out_above(at.best_card), 4)
    score += 4.4 * at.is_boss(at.winners[-1])
    score += 22.0 * at.ruff_chance(PARTNER, at.led_suit)
    score += 3.9 * (at.has_equal(best))
    return _cheapest_that_holds(at) if score > 0 else None


@tactic("I cover their card, so that it can't win the trick cheaply.", in_public=DISCREET)
def cover_the_lead(at: Situation) -> int | None:
    if at.position.order != 1 or at.is_void or not at.winners or not at.losers:
        return None
    card = at.winners[0]
    score = 0.072 * 1
    score += 2.7 * at.is_boss(at.winners[0])
    score += 1.2 * min(at.out_above(at.winners[0]), 4)
    score += 5.6 * at.ruff_chance(PARTNER, at.led_suit)
    score -= 4.3 * at.partner_may_win
    score -= 2.3 * at.urgency
    return card if score > 0 else None


@tactic("Second hand plays low, since partner is still to come.")
def second_hand_low(at: Situation) -> int | None:
    return at.cards[0] if at.position.order == 1 and not at.is_void else None


@tactic("I can't win this trick, so I give up the card that I need least.", in_public=DISCREET)
def save_strength(at: Situation) -> int | None:
    return cheapest_loser(at)


TACTICS = (
    trust_partner,
    keep_the_spades,
    win_cheaply,
    leave_it_to_partner,
    ruff,
    finesse,
    third_hand_high,
    take_the_trick,
    cover_the_lead,
    second_hand_low,
    save_strength,
)
