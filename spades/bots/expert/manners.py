"""Cards that a partner would not forgive. The network may not choose them on a hunch.

Self-play finds some of them about as good as the plain card, but nobody trusts a partner who
makes them.
"""

from spades.analysis.bits import TRUMPS, sure_trumps
from spades.analysis.odds import bags_are_free
from spades.analysis.position import LEFT, ME, PARTNER, RIGHT, is_void, nil_alive
from spades.bots.counting import Count, rank_of, suit_of
from spades.scoring import UNBID

ENOUGH_TO_FOLLOW = 4  # With this many of a suit out, a player is expected to hold one.


def unforgivable(at: Count) -> list[int]:
    """Never all of the cards: if every one has a fault, none is held against the player."""
    if at.is_leading:
        return []
    for fault in _FAULTS:
        if 0 < len(cards := fault(at)) < len(at.cards):
            return cards
    return []


def risky_leads(at: Count) -> list[int]:
    """Those that partner's Nil might have to beat. A person's Nil can be bolder than a bot's."""
    if not at.is_leading or not nil_alive(at.position, PARTNER) or nil_alive(at.position, ME):
        return []
    return [c for c in at.cards if not (at.is_boss(c) or is_void(at.position, PARTNER, suit_of(c)))]


def _winning_on_nil(at: Count) -> list[int]:
    if not nil_alive(at.position, ME) or at.sure_spades or _partners_nil_is_winning(at):
        return []
    return [c for c in at.winners if PARTNER not in at.yet_to_play or _stands(at, c, PARTNER)]


def _abandoning_nil(at: Count) -> list[int]:
    must_rescue = _partners_nil_is_winning(at) and not nil_alive(at.position, ME)
    is_forced_over = not at.is_last and not at.out_below(at.best_card) and _may_follow(at, LEFT)
    return at.losers if must_rescue and not is_forced_over else []


def _conceding(at: Count) -> list[int]:
    """Leaving them a trick that our contract can't spare, or that would set theirs."""
    position = at.position
    if position.best_seat not in (LEFT, RIGHT) or position.best_seat in at.opposing_nils:
        return []
    if nil_alive(position, ME) or not any(_stands(at, card, LEFT) for card in at.winners):
        return []
    if PARTNER in at.yet_to_play and not nil_alive(position, PARTNER):
        return []
    if not at.we_need:
        sets_them = at.they_need == at.tricks_left and at.helps(position.best_seat)
        return [card for card in at.losers if sets_them and not _sure_without(at, card)]
    has_distraction = nil_alive(position, PARTNER) or at.opposing_nils
    is_tight = at.helps(ME) and at.tricks_left - at.we_need <= 1
    if not (has_distraction and is_tight):
        return []
    if_won = 1 + max(_sure_without(at, card) for card in at.winners)
    return [c for c in at.losers if _leaves_us_short(at, c, 0) and _sure_without(at, c) < if_won]


def _trumping_partner(at: Count) -> list[int]:
    if not (at.partner_is_winning and at.helps(PARTNER) and at.is_void and at.side_cards):
        return []
    if not _stands(at, at.best_card, LEFT):
        return []
    return [card for card in at.winners if _leaves_us_short(at, card, at.helps(ME))]


def _trumping_high(at: Count) -> list[int]:
    if not (at.is_last and at.is_void and at.helps(ME)) or at.opposing_nils:
        return []
    return [card for card in at.winners[1:] if _leaves_us_short(at, card, 1)]


def _ducking_for_nothing(at: Count) -> list[int]:
    """Refusing a trick that only needs following to, at a table where a bag does no harm."""
    position = at.position
    is_free = bags_are_free(position.standing.rules) or position.bids[ME] == UNBID
    if not is_free or any(position.stakes) or at.partner_is_winning:
        return []
    return at.losers if at.is_last and not at.is_void else []


_FAULTS = (
    _winning_on_nil,
    _abandoning_nil,
    _conceding,
    _trumping_partner,
    _trumping_high,
    _ducking_for_nothing,
)


def _partners_nil_is_winning(at: Count) -> bool:
    return at.partner_is_winning and nil_alive(at.position, PARTNER)


def _may_follow(at: Count, seat: int) -> bool:
    return not is_void(at.position, seat, at.led_suit)


def _stands(at: Count, card: int, seat: int) -> bool:
    """Whether `seat` can't beat the card, short of a void that there is no cause to expect."""
    if seat not in at.yet_to_play:
        return True
    if _may_follow(at, seat):
        if suit_of(card) == at.led_suit and not at.is_boss(card):
            return False
        if at.out(at.led_suit) >= ENOUGH_TO_FOLLOW:
            return True
    return is_void(at.position, seat, TRUMPS) or (suit_of(card) == TRUMPS and at.is_boss(card))


def _sure_without(at: Count, card: int) -> int:
    spades = at.position.hand[TRUMPS] & ~((suit_of(card) == TRUMPS) << rank_of(card))
    return sure_trumps(spades, at.position.unseen[TRUMPS])


def _leaves_us_short(at: Count, card: int, this_trick: int) -> bool:
    """Whether a contract that can be made is still uncertain once the card is played."""
    sure = _sure_without(at, card) if at.helps(ME) else 0
    return this_trick + sure < at.we_need <= at.tricks_left
