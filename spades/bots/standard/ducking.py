"""Tactics for when one more trick would only be a bag."""

from spades.analysis.bits import TRUMPS
from spades.analysis.position import LEFT, ME, PARTNER, RIGHT
from spades.bots.counting import suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import tactic

_NO_BAGS = "We don't want more tricks, so I play to stay clear of bags."


def dearest_loser(at: Situation) -> int:
    """The losing card that would be likeliest to win later: a spade if one fits under."""
    if not at.is_void or suit_of(at.losers[-1]) == TRUMPS:
        return at.losers[-1]

    def threat(card: int) -> float:
        suit = suit_of(card)
        score = 2.1 * at.suit_danger(suit) + 0.89 * min(at.out_below(at.bottom_of(suit)), 4)
        score += 0.74 * at.shortness(suit) - 0.22 * at.out(suit) - (card == at.top_of(suit))
        # A winner is no danger if it will be trumped.
        score += 4.1 * (at.is_boss(card) and not at.out(TRUMPS))
        return score - 2.3 * at.ruff_chance(LEFT, suit)

    return max(at.highest_of_each_suit(at.losers), key=threat)


@tactic("We don't want more tricks, so I lead a card that the opponents should win.")
def give_up_the_lead(at: Situation) -> int | None:
    if not at.is_leading:
        return None

    def win_chance(card: int) -> float:
        suit = suit_of(card)
        ducked = 1.0
        for seat in (LEFT, RIGHT):
            has_lower = 1 - at.lacks(seat, suit, at.out_below(card))
            ducked *= min(has_lower + at.void_chance(seat, suit), 1)
        return ducked + 0.3 * at.hold_chance(card) - 0.02 * at.out_above(card)

    return min(at.cards, key=win_chance)


@tactic("Partner has this trick anyway, so I get rid of a high card on it.", in_public=_NO_BAGS)
def unload_on_partner(at: Situation) -> int | None:
    if not at.partner_is_winning or not at.winners or not at.helps(PARTNER):
        return None
    if at.contract_is_open and not at.helps(ME):  # A Nil's tricks never count for it.
        return None
    return at.winners[-1] if at.hold_chance(at.best_card) > 0.8 else None


@tactic("They are close to a bag penalty, so I let them have the trick.")
def feed_bags(at: Situation) -> int | None:
    now = at.position.standing
    room = now.rules.bag_limit - now.their_bags
    is_close = now.rules.bag_penalty and room <= min(at.tricks_left - at.they_need, 3)
    return dearest_loser(at) if is_close and at.losers and not at.partner_is_winning else None


@tactic(
    "We don't want more tricks, so I shed my most dangerous card that still loses.",
    in_public=_NO_BAGS,
)
def shed_a_winner(at: Situation) -> int | None:
    return dearest_loser(at) if at.losers else None


@tactic("I can't get under, so I play low and hope to be overtaken.", in_public=_NO_BAGS)
def invite_an_overtake(at: Situation) -> int | None:
    lowest = at.cards[0]
    return lowest if not at.is_last and at.out_below(lowest) <= 1 < at.out_above(lowest) else None


@tactic("I have to win this trick, so I use up my highest card on it.", in_public=_NO_BAGS)
def win_with_the_highest(at: Situation) -> int | None:
    return at.cards[-1]


TACTICS = (
    give_up_the_lead,
    unload_on_partner,
    feed_bags,
    shed_a_winner,
    invite_an_overtake,
    win_with_the_highest,
)
