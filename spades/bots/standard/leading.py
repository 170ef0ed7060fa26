"""Tactics for leading when our side wants tricks."""

from spades.analysis.bits import TRUMPS
from spades.analysis.position import LEFT, PARTNER, RIGHT
from spades.bots.counting import STILL_COMMON, suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import DISCREET, tactic

SAFE_FROM_RUFF = 0.45
LIKELY_RUFF = 0.6
BARELY_PLAYED = 9
CLEARLY_BETTER = 0.8


def _side_appeal(at: Situation, card: int) -> float:
    suit = suit_of(card)
    score = 0.0
    score -= 1.3 * (card == at.top_of(suit))
    score -= 4.7 * at.is_under_my_boss(card)
    score -= 0.6 * at.out(suit)
    score += 2.1 * (at.length(suit) == 1)
    score += 1.4 * (at.shortness(suit) * (at.spare_spades > 0))
    score -= 9.8 * at.ruff_chance(RIGHT, suit)
    score += 3.0 * (at.is_boss(card) * at.has_equal(card))
    score -= 3.0 * (at.out_above(card) == 1)
    score += 5.2 * (at.out_above(card) == 1 and at.has_equal(card))
    score -= 1.3 * (at.has_led(RIGHT, suit))
    return score


def _spade_appeal(at: Situation, card: int) -> float:
    suit = TRUMPS
    score = 5.2
    score -= 3.3 * (card == at.top_of(suit))
    score -= 3.3 * at.is_under_my_boss(card)
    score -= 1.7 * at.suit_danger(suit)
    score -= 9.4 * at.void_chance(LEFT, TRUMPS)
    score -= 1.8 * at.free_tricks
    score -= 1.8 * at.owed(LEFT)
    score -= 2.7 * at.owed(RIGHT)
    score += 2.1 * (sum(at.is_boss(c) for c in at.side_cards))
    return score


def _appeal(at: Situation, card: int) -> float:
    return _spade_appeal(at, card) if suit_of(card) == TRUMPS else _side_appeal(at, card)


def _is_sound(at: Situation, card: int) -> bool:
    """Whether no other lead looks clearly better."""
    return _appeal(at, card) + CLEARLY_BETTER >= max(_appeal(at, other) for other in at.cards)


@tactic("Partner looks to be out of this suit, and can trump it.")
def give_partner_a_ruff(at: Situation) -> int | None:
    def promise(card: int) -> float:
        suit = suit_of(card)
        return at.ruff_chance(PARTNER, suit) * (1 - at.ruff_chance(RIGHT, suit))

    card = max(at.lowest_of_each_suit(at.side_cards), key=promise, default=None)
    return (
        card if card is not None and promise(card) > LIKELY_RUFF and _is_sound(at, card) else None
    )


@tactic("I lead my last card of this suit, to trump it next time.", in_public=DISCREET)
def lead_singleton(at: Situation) -> int | None:
    if at.length(TRUMPS) <= at.sure_spades:
        return None
    for card in at.side_cards:
        suit = suit_of(card)
        is_safe = at.enemy_ruff_chance(suit) < SAFE_FROM_RUFF
        if (
            is_safe
            and at.length(suit) == 1
            and at.out(suit) >= STILL_COMMON
            and _is_sound(at, card)
        ):
            return card
    return None


@tactic("I cash a side winner before anyone can trump it.")
def cash_winner(at: Situation) -> int | None:
    def is_due(card: int) -> bool:
        suit = suit_of(card)
        # A lone ace over small cards waits, to capture something.
        gives_nothing_up = at.heads_a_sequence(card) or at.length(suit) == 1
        is_safe = at.enemy_ruff_chance(suit) < SAFE_FROM_RUFF
        return at.is_boss(card) and is_safe and gives_nothing_up and _is_sound(at, card)

    due = filter(is_due, at.side_cards)
    return min(due, key=lambda card: at.length(suit_of(card)), default=None)


@tactic("My spades are strong, so I draw trumps.", in_public="I lead a spade to draw trumps.")
def draw_trumps(at: Situation) -> int | None:
    if not at.trumps or min(at.void_chance(LEFT, TRUMPS), at.void_chance(RIGHT, TRUMPS)) == 1:
        return None
    is_strong = 3 * at.length(TRUMPS) >= 2 * at.out(TRUMPS) and not at.opposing_nils
    return (
        at.trumps[-1]
        if is_strong and at.is_boss(at.trumps[-1]) and _is_sound(at, at.trumps[-1])
        else None
    )


@tactic("I lead the top of my touching high cards, to force out the one above.", in_public=DISCREET)
def force_out_the_boss(at: Situation) -> int | None:
    for card in at.highest_of_each_suit(at.side_cards):
        is_early = at.out(suit_of(card)) >= BARELY_PLAYED
        if (
            is_early
            and at.heads_a_sequence(card)
            and at.out_above(card) == 1
            and _is_sound(at, card)
        ):
            return card
    return None


@tactic("I lead what risks least: away from no high card, and into no ruff.", in_public=DISCREET)
def lead_safely(at: Situation) -> int | None:
    def appeal(card: int) -> float:
        return _appeal(at, card)

    return max(at.side_cards if at.spades_pull_only_partners else at.cards, key=appeal)


TACTICS = (
    give_partner_a_ruff,
    lead_singleton,
    cash_winner,
    draw_trumps,
    force_out_the_boss,
    lead_safely,
)
