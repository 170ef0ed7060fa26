"""Tactics for protecting partner's Nil. Where none applies, play for the contract goes on."""

from spades.bots.bits import TRUMPS
from spades.bots.position import PARTNER
from spades.bots.standard.counting import suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.standard.tactic import tactic

_COVERING = "I'm looking after partner's Nil."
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


@tactic("Partner's Nil is winning the trick, so I overtake it.")
def rescue_nil(at: Situation) -> int | None:
    if not at.partner_is_winning or not at.winners:
        return None
    if at.contract_is_open and not at.is_last and not at.is_void and at.is_boss(at.winners[-1]) and at.we_need > at.likely_winners - 1:
        return at.winners[-1]
    return at.winners[0]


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
    return min(at.cards, key=lambda c: _exposure(at, c) + 0.01 * at.out_above(c) + 0.03 * (suit_of(c) == TRUMPS))


@tactic("Partner's Nil is still to play, so I go high to make room under me.")
def cover_ahead(at: Situation) -> int | None:
    if PARTNER not in at.yet_to_play or not at.winners:
        return None
    least = _exposure(at, at.winners[-1])
    if _exposure(at, at.best_card) <= least + SAFE_ENOUGH:
        return None
    return next(card for card in at.winners if _exposure(at, card) <= least + SAFE_ENOUGH / 2)


@tactic("Partner is safe in this trick, so I keep my high cards for covering later.", in_public=_COVERING)
def keep_cover(at: Situation) -> int | None:
    if at.winners and at.wants_tricks:
        return None
    if not at.is_void:
        return at.cards[0]
    spare = at.lowest_of_each_suit(at.side_cards) or at.cards[:1]
    return min(spare, key=lambda card: (at.is_boss(card), at.length(suit_of(card)), -at.out_above(card)))


TACTICS = (rescue_nil, lead_to_nils_void, cover_lead, cover_ahead, keep_cover)
