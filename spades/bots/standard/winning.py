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

    def loss(card: int) -> float:
        suit = suit_of(card)
        unguards = 0 < at.out_above(at.top_of(suit)) == at.length(suit) - 1 <= 2
        score = at.is_boss(card) + 0.4 * unguards - 0.45 * min(at.out_above(card), 4)
        return score - 0.8 * at.shortness(suit) - 1.5 * at.ruff_chance(RIGHT, suit)

    return min(at.lowest_of_each_suit(at.side_cards), key=loss)


def _cheapest_that_holds(at: Situation) -> int:
    best = at.hold_chance(at.winners[-1])
    return next(card for card in at.winners if at.hold_chance(card) >= best - NEARLY_AS_GOOD)


@tactic("Partner is winning, so I leave the trick alone.")
def trust_partner(at: Situation) -> int | None:
    if not at.partner_is_winning or not at.helps(PARTNER):
        return None
    is_high = at.out_above(at.best_card) <= 1 or suit_of(at.best_card) != at.led_suit
    if at.winners and not (at.is_void and is_high):
        gain = at.hold_chance(at.winners[-1]) - at.hold_chance(at.best_card)
        if gain > (WORTH_RUFFING if at.is_void else WORTH_OVERTAKING):
            return None
    return cheapest_loser(at)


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
    if at.ruff_chance(PARTNER, at.led_suit) > 2 * LIKELY_VOID:
        return cheapest_loser(at)
    costs_a_trick = at.length(TRUMPS) == at.sure_spades
    is_wasted = costs_a_trick or at.void_chance(LEFT, at.led_suit) > LIKELY_VOID
    return cheapest_loser(at) if is_wasted and not at.is_boss(at.best_card) else None


@tactic("I can't follow suit, so I trump to take the trick.")
def ruff(at: Situation) -> int | None:
    if not at.is_void or not at.winners:
        return None
    if at.void_chance(LEFT, at.led_suit) < 0.6:
        return at.winners[0]
    # The next player may trump too: go high enough to stop that, but not with a sure winner.
    holding = (c for c in at.winners if at.hold_chance(c) > 0.6 and not at.is_boss(c))
    return next(holding, at.winners[0])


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
    if at.led_suit == TRUMPS and at.sure_spades < SOLID_SPADES:
        return None
    return _cheapest_that_holds(at) if at.hold_chance(best) > LIKELY_TO_HOLD else None


@tactic("Second hand plays low, since partner is still to come.")
def second_hand_low(at: Situation) -> int | None:
    return at.cards[0] if at.position.order == 1 and not at.is_void else None


@tactic("I can't win this trick, so I give up the card that I need least.", in_public=DISCREET)
def save_strength(at: Situation) -> int | None:
    return cheapest_loser(at)


TACTICS = (
    trust_partner,
    win_cheaply,
    leave_it_to_partner,
    ruff,
    third_hand_high,
    take_the_trick,
    second_hand_low,
    save_strength,
)
