"""Tactics for leading when our side wants tricks."""

from spades.bots.bits import TRUMPS
from spades.bots.position import LEFT, PARTNER, RIGHT
from spades.bots.standard.counting import suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.standard.tactic import DISCREET, tactic

SAFE_FROM_RUFF = 0.45
LIKELY_RUFF = 0.5


@tactic("I cash a side winner before anyone can trump it.")
def cash_winner(at: Situation) -> int | None:
    bosses = [card for card in at.side_cards if at.is_boss(card)]
    safe = [card for card in bosses if at.enemy_ruff_chance(suit_of(card)) < SAFE_FROM_RUFF]
    return min(safe, key=lambda card: at.length(suit_of(card)), default=None)


@tactic("Partner looks to be out of this suit, and can trump it.")
def give_partner_a_ruff(at: Situation) -> int | None:
    def promise(card: int) -> float:
        suit = suit_of(card)
        return at.ruff_chance(PARTNER, suit) * (1 - at.ruff_chance(RIGHT, suit))

    card = max(at.lowest_of_each_suit(at.side_cards), key=promise, default=None)
    return card if card is not None and promise(card) > LIKELY_RUFF else None


@tactic("My spades are strong, so I draw the opponents' trumps.", in_public="I lead a spade to draw trumps.")
def draw_trumps(at: Situation) -> int | None:
    if not at.trumps or min(at.void_chance(LEFT, TRUMPS), at.void_chance(RIGHT, TRUMPS)) == 1:
        return None
    is_strong = 2 * at.length(TRUMPS) >= at.out(TRUMPS)
    return at.trumps[-1] if is_strong and at.is_boss(at.trumps[-1]) else None


@tactic("I lead my last card of this suit, to trump it next time.", in_public=DISCREET)
def lead_singleton(at: Situation) -> int | None:
    if at.length(TRUMPS) <= at.sure_spades:
        return None
    lone = [c for c in at.side_cards if at.length(suit_of(c)) == 1 and at.out(suit_of(c)) >= 5]
    return next((c for c in lone if at.enemy_ruff_chance(suit_of(c)) < SAFE_FROM_RUFF), None)


@tactic("I lead one of my touching high cards, to force out the one above them.", in_public=DISCREET)
def force_out_the_boss(at: Situation) -> int | None:
    for card in at.side_cards:
        suit = suit_of(card)
        is_sequence = at.length(suit) - at.mine_below(card) >= 2
        if at.out_above(card) == 1 == at.out_above(at.top_of(suit)) and is_sequence and at.out(suit) >= 7:
            return card
    return None


@tactic("I lead low in the suit that risks least: away from no high card, into no ruff.", in_public=DISCREET)
def lead_safely(at: Situation) -> int | None:
    def risk(card: int) -> float:
        suit = suit_of(card)
        exposes = (0.3, 0.5, 0.2, 0)[min(at.out_above(at.top_of(suit)), 3)]
        if suit == TRUMPS:
            return exposes + 0.45
        return exposes + 0.8 * at.enemy_ruff_chance(suit) - 0.8 * at.ruff_chance(PARTNER, suit)

    return min(at.lowest_of_each_suit(at.cards), key=risk)


TACTICS = (give_partner_a_ruff, cash_winner, draw_trumps, lead_singleton, force_out_the_boss, lead_safely)
