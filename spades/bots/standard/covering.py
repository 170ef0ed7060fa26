"""Tactics for protecting partner's Nil. Where none applies, play for the contract goes on."""

from spades.analysis.bits import TRUMPS
from spades.analysis.odds import bags_are_free
from spades.analysis.position import LEFT, PARTNER, RIGHT
from spades.bots.counting import suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import tactic

_COVERING = "I'm looking after partner's Nil."
COVER_FIRST = 65  # Points: a trick worth less than this may be given up to keep the cover.
MAY_HOLD = 0.3
SAFE_ENOUGH = 0.04  # A risk to the Nil too small to spend a high card on.


def _exposure(at: Situation, card: int) -> float:
    """The chance that partner, yet to play, can't get under `card`."""
    return at.catch_chance(PARTNER, card) if suit_of(card) == at.led_suit else 0


def _would_spend_the_cover(at: Situation) -> bool:
    """Whether winning takes a card that partner may need later, for a trick that can be spared."""
    if not at.losers or at.we_need == at.tricks_left:
        return False
    if at.is_void and at.side_cards and not at.spare_spades:
        return True  # A spade that wins whenever it is played can wait.
    if at.is_last and at.they_need and bags_are_free(at.position.standing.rules):
        return False  # The trick costs nothing, and may set them.
    if not at.can_spare_a_trick(COVER_FIRST):
        return False
    card, suit = at.winners[0], suit_of(at.winners[0])
    score = 6.4 * (card == at.top_of(suit)) - 15 * at.void_chance(PARTNER, suit) - 4.3
    score += 3.5 * at.free_tricks - 8.7 * at.urgency - 5.3 * (PARTNER in at.yet_to_play)
    return score > 0


@tactic("Partner's Nil is winning the trick, so I overtake it.")
def rescue_nil(at: Situation) -> int | None:
    if not at.partner_is_winning or not at.winners:
        return None
    needs_the_trick = at.contract_is_open and at.we_need > at.likely_winners - 1
    may_be_beaten = not at.is_last and not at.is_void
    best = at.winners[-1]
    return best if needs_the_trick and may_be_beaten and at.is_boss(best) else at.winners[0]


@tactic("I lead a suit that partner is out of, so partner can throw a dangerous card.")
def lead_to_nils_void(at: Situation) -> int | None:
    if not at.is_leading:
        return None
    voids = [c for c in at.side_cards if at.void_chance(PARTNER, suit_of(c)) == 1]
    winners = [card for card in voids if at.hold_chance(card) > MAY_HOLD]
    return next(iter(winners or voids), None)


@tactic("I lead the top of a suit, so that partner's Nil can play under it.", in_public=_COVERING)
def cover_lead(at: Situation) -> int | None:
    if not at.is_leading:
        return None

    def appeal(card: int) -> float:
        suit = suit_of(card)
        score = 3 * at.hold_chance(card) + at.length(suit)
        score -= 8.0 * at.catch_chance(PARTNER, card) + 0.5 * min(at.out_above(card), 6)
        # A suit whose low cards would catch partner is left for the opponents to open.
        score -= 9.3 * at.catch_chance(PARTNER, at.bottom_of(suit))
        if suit == TRUMPS:
            return score + 4.3 * at.extra_spades - 6.9 * at.urgency
        score -= 1.9 * at.ruff_chance(LEFT, suit) + 4.6 * at.ruff_chance(RIGHT, suit)
        return score + 13 * at.is_boss(card) * at.enemy_ruff_chance(suit)  # Now or never.

    return max(at.highest_of_each_suit(at.cards), key=appeal)


@tactic("Partner's Nil is still to play, so I go high to make room under me.")
def cover_ahead(at: Situation) -> int | None:
    if PARTNER not in at.yet_to_play or not at.winners:
        return None
    least = _exposure(at, at.winners[-1])
    danger = _exposure(at, at.best_card) - least
    if danger <= 0:
        return None
    # Against the danger stands the cost: a scarce high card, and perhaps a bag.
    score = 47 * danger + 1.9 * at.length(at.led_suit) + 1.4 * min(at.out_above(at.winners[0]), 4)
    score += 1.9 * min(at.we_need, 3) - 2.7 * at.free_tricks - 8.7
    if score <= 0:
        return None
    return next(card for card in at.winners if _exposure(at, card) <= least + SAFE_ENOUGH / 2)


@tactic(
    "I keep my high cards, to cover partner's Nil later.",
    in_public=_COVERING,
)
def keep_cover(at: Situation) -> int | None:
    if at.winners and at.wants_tricks and not _would_spend_the_cover(at):
        return None
    if not at.is_void:
        return at.cards[0]
    spare = at.lowest_of_each_suit(at.side_cards) or at.cards[:1]
    return max(spare, key=lambda card: at.above_my_best(suit_of(card)))


TACTICS = (rescue_nil, lead_to_nils_void, cover_lead, cover_ahead, keep_cover)
