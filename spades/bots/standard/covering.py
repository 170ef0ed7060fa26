"""Tactics for protecting partner's Nil. Where none applies, play for the contract goes on."""

from spades.analysis.bits import TRUMPS
from spades.analysis.position import PARTNER, RIGHT
from spades.bots.counting import suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import tactic

_COVERING = "I'm looking after partner's Nil."
COVER_FIRST = 80  # Points: a trick worth less than this is given up to keep the cover.
SAFE_ENOUGH = 0.04  # A risk to the Nil too small to spend a high card on.


def _exposure(at: Situation, card: int) -> float:
    """The chance that partner, yet to play, can't get under `card`."""
    suit = suit_of(card)
    if not at.is_leading and suit != at.led_suit:
        return 0.0
    # A Nil bidder's cards are mostly low, so a single low card out is often partner's.
    no_lower = at.lacks(PARTNER, suit, at.out_below(card))
    has_higher = 1 - at.lacks(PARTNER, suit, at.out_above(card))
    return no_lower * has_higher


def _would_spend_the_cover(at: Situation) -> bool:
    """Whether winning takes my last high card in the suit, for a trick that can be spared."""
    if not at.losers or at.we_need == at.tricks_left:
        return False
    if at.is_void and at.side_cards and at.spare_spades == 0:
        return True  # A spade that wins whenever it is played can wait.
    if not at.can_spare_a_trick(COVER_FIRST):
        return False
    card = at.winners[0]
    score = 3.7
    score -= 1.4 * at.length(at.led_suit)
    score += 6.5 * at.is_boss(at.winners[-1])
    score -= 13.0 * at.urgency
    score += 8.1 * (card == at.top_of(suit_of(card)))
    score -= 8.9 * (at.void_chance(PARTNER, suit_of(card)))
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
    bosses = [card for card in voids if at.hold_chance(card) > 0.6]
    card = next(iter(bosses or voids), None)
    if card is None:
        return None
    suit = suit_of(card)
    score = 1.1
    return card if score > 0 else None


@tactic("I lead high, so that partner's Nil can play under it.")
def cover_lead(at: Situation) -> int | None:
    if not at.is_leading:
        return None

    def appeal(card: int) -> float:
        suit, nil = suit_of(card), PARTNER
        score = 0.0
        score += 0.88 * at.length(suit)
        score -= 10.0 * at.ruff_chance(RIGHT, suit)
        score += 3.1 * ((suit == TRUMPS) * at.extra_spades)
        score += 5.9 * (at.is_boss(card) * at.enemy_ruff_chance(suit))
        score -= 8.0 * ((suit == TRUMPS) * at.urgency)
        score -= 16.0 * at.catch_chance(nil, card)
        score -= 7.3 * at.catch_chance(nil, at.bottom_of(suit))
        score += 14.0 * (at.catch_chance(nil, card) * at.under_last(nil, suit))
        return score

    return max(at.highest_of_each_suit(at.cards), key=appeal)


@tactic("Partner's Nil is still to play, so I go high to make room under me.")
def cover_ahead(at: Situation) -> int | None:
    if PARTNER not in at.yet_to_play or not at.winners:
        return None
    least = _exposure(at, at.winners[-1])
    danger = _exposure(at, at.best_card) - least
    if danger <= 0:
        return None
    score = 6.4
    score += 18.0 * (at.led_suit == TRUMPS)
    score -= 1.9 * at.out(at.led_suit)
    score -= 10.0 * at.hold_chance(at.winners[-1])
    score += 3.3 * min(at.we_need, 3)
    score += 49.0 * (danger)
    if not score > 0:
        return None
    return next(card for card in at.winners if _exposure(at, card) <= least + SAFE_ENOUGH / 2)


@tactic(
    "Partner is safe in this trick, so I keep my high cards for covering later.",
    in_public=_COVERING,
)
def keep_cover(at: Situation) -> int | None:
    if at.winners and at.wants_tricks and not _would_spend_the_cover(at):
        return None
    if not at.is_void:
        return at.cards[0]

    def spareness(card: int) -> float:
        suit, nil = suit_of(card), PARTNER
        score = 0.0
        score += 1.6 * min(at.out_above(at.top_of(suit)), 4)
        return score

    return max(at.lowest_of_each_suit(at.side_cards) or at.cards[:1], key=spareness)


TACTICS = (rescue_nil, lead_to_nils_void, cover_lead, cover_ahead, keep_cover)
