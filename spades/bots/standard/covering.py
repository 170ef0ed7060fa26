"""Tactics for protecting partner's Nil. Where none applies, play for the contract goes on."""

from spades.analysis.bits import TRUMPS
from spades.analysis.position import PARTNER, RIGHT
from spades.bots.counting import STILL_COMMON, suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import tactic

_COVERING = "I'm looking after partner's Nil."
COVER_FIRST = 40  # Points: a trick worth less than this is given up to keep the cover.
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
    card = at.winners[0]
    if at.is_void:  # A spade that wins whenever it is played can wait.
        return (
            bool(at.side_cards)
            and at.length(TRUMPS) == at.sure_spades
            and at.we_need < at.tricks_left
        )
    if not at.losers or at.void_chance(PARTNER, at.led_suit) == 1:
        return False
    is_the_cover = card == at.top_of(at.led_suit) and at.out(at.led_suit) >= STILL_COMMON
    return is_the_cover and at.can_spare_a_trick(COVER_FIRST)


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
    return next(iter(bosses or voids), None)


@tactic("I lead high, so that partner's Nil can play under it.")
def cover_lead(at: Situation) -> int | None:
    if not at.is_leading:
        return None

    def risk(card: int) -> float:
        suit = suit_of(card)
        score = _exposure(at, card) + 0.03 * min(at.out_above(card), 4) - 0.6 * at.is_boss(card)
        # A suit that has gone round is one in which partner has had to get under already.
        score += 0.6 * at.is_unplayed(suit) + 0.8 * (not at.out(suit)) - 0.1 * at.length(suit)
        if suit == TRUMPS:
            return score + 0.1 - 0.15 * at.extra_spades
        return score + 0.4 * at.ruff_chance(RIGHT, suit)

    return min(at.highest_of_each_suit(at.cards), key=risk)


@tactic("Partner's Nil is still to play, so I go high to make room under me.")
def cover_ahead(at: Situation) -> int | None:
    if PARTNER not in at.yet_to_play or not at.winners:
        return None
    least = _exposure(at, at.winners[-1])
    if _exposure(at, at.best_card) <= least + SAFE_ENOUGH:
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
    spare = at.lowest_of_each_suit(at.side_cards) or at.cards[:1]
    return min(
        spare, key=lambda card: (at.is_boss(card), at.length(suit_of(card)), -at.out_above(card))
    )


TACTICS = (rescue_nil, lead_to_nils_void, cover_lead, cover_ahead, keep_cover)
