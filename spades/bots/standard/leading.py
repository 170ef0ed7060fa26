"""Tactics for leading when our side wants tricks."""

from spades.analysis.bits import TRUMPS
from spades.analysis.position import LEFT, PARTNER, RIGHT
from spades.bots.counting import STILL_COMMON, rank_of, suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import DISCREET, tactic

SAFE_FROM_RUFF = 0.45
LIKELY_RUFF = 0.6
BARELY_PLAYED = 9


@tactic("Partner looks to be out of this suit, and can trump it.")
def give_partner_a_ruff(at: Situation) -> int | None:
    def promise(card: int) -> float:
        suit = suit_of(card)
        return at.ruff_chance(PARTNER, suit) * (1 - at.ruff_chance(RIGHT, suit))

    card = max(at.lowest_of_each_suit(at.side_cards), key=promise, default=None)
    return card if card is not None and promise(card) > LIKELY_RUFF else None


@tactic("I lead my last card of this suit, to trump it next time.", in_public=DISCREET)
def lead_singleton(at: Situation) -> int | None:
    if at.length(TRUMPS) <= at.sure_spades:
        return None
    for card in at.side_cards:
        suit = suit_of(card)
        is_safe = at.enemy_ruff_chance(suit) < SAFE_FROM_RUFF
        if is_safe and at.length(suit) == 1 and at.out(suit) >= STILL_COMMON:
            return card
    return None


@tactic("I cash a side winner before anyone can trump it.")
def cash_winner(at: Situation) -> int | None:
    def is_due(card: int) -> bool:
        suit = suit_of(card)
        # A lone ace over small cards waits, to capture something.
        gives_nothing_up = at.heads_a_sequence(card) or at.length(suit) == 1
        is_safe = at.enemy_ruff_chance(suit) < SAFE_FROM_RUFF
        return at.is_boss(card) and is_safe and gives_nothing_up

    due = filter(is_due, at.side_cards)
    return min(due, key=lambda card: at.length(suit_of(card)), default=None)


@tactic("My spades are strong, so I draw trumps.", in_public="I lead a spade to draw trumps.")
def draw_trumps(at: Situation) -> int | None:
    if not at.trumps or min(at.void_chance(LEFT, TRUMPS), at.void_chance(RIGHT, TRUMPS)) == 1:
        return None
    is_strong = 3 * at.length(TRUMPS) >= 2 * at.out(TRUMPS) and not at.opposing_nils
    return at.trumps[-1] if is_strong and at.is_boss(at.trumps[-1]) else None


@tactic("I lead the top of my touching high cards, to force out the one above.", in_public=DISCREET)
def force_out_the_boss(at: Situation) -> int | None:
    for card in at.highest_of_each_suit(at.side_cards):
        is_early = at.out(suit_of(card)) >= BARELY_PLAYED
        if is_early and at.heads_a_sequence(card) and at.out_above(card) == 1:
            return card
    return None


@tactic("I lead what risks least: away from no high card, and into no ruff.", in_public=DISCREET)
def lead_safely(at: Situation) -> int | None:
    def appeal(card: int) -> float:
        suit = suit_of(card)
        score = 0.7 * at.hold_chance(card) + 0.45 * (at.mine_below(card) == 0)
        score -= 0.9 * at.is_under_my_boss(card) + 0.2 * (at.out_above(at.top_of(suit)) == 1)
        score -= at.ruff_chance(RIGHT, suit) + 0.05 * at.out(suit) + 0.03 * rank_of(card)
        if suit != TRUMPS:
            return score + 0.3 * at.shortness(suit) * (at.length(TRUMPS) > at.sure_spades)
        # Tricks that partner still owes are mostly in spades, which gain from being led to.
        owed = max(at.position.bids[PARTNER] - at.position.won[PARTNER], 0)
        return score + 0.4 * owed + 0.2 * at.extra_spades - 0.5 - 0.05 * rank_of(card)

    return max(at.side_cards if at.spades_pull_only_partners else at.cards, key=appeal)


TACTICS = (
    give_partner_a_ruff,
    lead_singleton,
    cash_winner,
    draw_trumps,
    force_out_the_boss,
    lead_safely,
)
