"""Facts that speak for a card, or against one, beside another that could have been played.

Each is certain from the mover's view. `wants_low` says what the engine's figures turn on: losing
later tricks, or else winning them. It chooses among the facts, and never makes one true.
"""

from collections.abc import Iterator

from spades.cards import Card, Suit
from spades.coach.reasons.outcomes import Measure
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.sight import Sight


def is_for_losing(at: Sight, card: Card, other: Card, measure: Measure) -> bool:
    """Whether the card is the better for helping to lose later tricks."""
    is_shed = not at.goes_over(card) and card.suit == other.suit and card > other
    return at.is_on_nil or is_shed or measure.kind in ("nil-fails", "bags")


def for_card(at: Sight, card: Card, other: Card | None, *, wants_low: bool) -> tuple[Reason, ...]:
    """What it does now, and perhaps what it leaves for later."""
    now = _lead(at, card, wants_low) if at.top is None else _follow(at, card, other)
    later = next(_for_later(at, card, other, wants_low), None) if other else None
    if other and not later and now.kind in ("cannot-beat", "cannot-duck"):
        later = at.rank(card)
    return (
        (now, later)
        if later and (later.moves, later.numbers) != (now.moves, now.numbers)
        else (now,)
    )


def against_card(at: Sight, card: Card, better: Card, *, wants_low: bool) -> Reason | None:
    now = _poor_lead(at, card, better, wants_low) if at.top is None else None
    if at.top is not None:
        now = _poor_follow(at, card, better, wants_low)
    return now or next(_spent(at, card, better, wants_low), None)


def _lead(at: Sight, card: Card, wants_low: bool) -> Reason:
    suit, nil = card.suit, at.partners_nil
    if at.is_on_nil:
        return at.rank(card)
    if nil is not None and at.lacks(nil, suit) and not at.board.first_trick_rule:
        return Reason("nil-is-void", (card,), (nil,))
    if nil is not None and at.is_top(card):
        return Reason("covers", (card,), (nil,))
    for seat in at.rival_nils:
        if at.higher(card) > at.lower(card) and not at.lacks(seat, suit):
            return at.under("low-at-nil", card, seat)
    if at.wins(card):
        return Reason("draws-trumps" if suit == Suit.SPADES and at.out(suit) else "wins", (card,))
    trumpers = [at.partner] if at.partner is not None and at.board.helps(at.partner) else []
    for seat in at.rivals if wants_low else trumpers:
        if at.may_trump(seat, card):
            return Reason("may-trump", (card,), (seat,))
    if at.is_top(card):
        return Reason("wins-unless-trumped", (card,))
    seconds = [own for own in at.own(suit) if own != card and at.higher(own) == 1]
    if at.higher(card) == 1 and seconds and not wants_low:
        return Reason("forces-out", (card, seconds[-1]))
    return at.rank(card)


def _follow(at: Sight, card: Card, other: Card | None) -> Reason:
    assert at.top is not None
    legal = [move for move in at.view.legal_moves if isinstance(move, Card)]
    if at.goes_over(card):
        if at.is_on_nil and all(map(at.goes_over, legal)):
            return Reason("cannot-duck", (at.top.card,), (at.top.seat,))
        return _going_over(at, card, other)
    if at.top.seat in at.rival_nils:
        return _leaving_nil(at, card)
    losers = [own for own in at.own(card.suit) if not at.goes_over(own)]
    if at.is_on_nil:
        is_highest = card == losers[-1] != losers[0] and card.suit == at.top.card.suit
        return at.against_top("highest-under", card) if is_highest else at.losing(card)
    if at.top.seat == at.partner and at.partners_nil is None:
        return at.against_top("partner-is-winning", card)
    if not any(map(at.goes_over, legal)):
        return Reason("cannot-beat", (at.top.card,), (at.top.seat,))
    if at.partner in at.to_come and at.partners_nil is None:
        return at.against_top("partner-to-come", card, at.partner)
    return at.losing(card)


def _going_over(at: Sight, card: Card, other: Card | None) -> Reason:
    assert at.top is not None
    if at.top.seat == at.partners_nil:
        return Reason("takes-nil-off", (card,), (at.top.seat,))
    if at.partners_nil in at.to_come and not (other and other > card and at.goes_over(other)):
        return Reason("raises-the-bar", (card,), (at.partners_nil,))
    if at.wins(card):
        if other and other.suit == card.suit and other > card:
            return Reason("wins-cheaply", (card, other))
        return Reason("wins", (card,))
    if card.suit != at.top.card.suit:
        return at.against_top("trumps", card)
    if at.is_top(card) and card.suit != Suit.SPADES:
        return Reason("wins-unless-trumped", (card,))
    return at.against_top("goes-over", card)


def _leaving_nil(at: Sight, card: Card) -> Reason:
    assert at.top is not None
    return Reason("leaves-nil-on-top" if at.to_come else "breaks-nil", (card,), (at.top.seat,))


def _for_later(at: Sight, card: Card, other: Card, wants_low: bool) -> Iterator[Reason]:
    if wants_low:
        if at.height(card) > at.height(other):
            if at.rival_nils and not at.is_on_nil and at.higher(other):
                yield at.under("keeps-low", other)
            if at.lower(card):
                yield at.over("sheds", card)
        return
    if at.is_top(other):
        yield Reason("keeps-top", (other,))
    if guarded := at.guarded_by(other):
        yield from [Reason("keeps-guard", (other, guarded))] * (guarded != card)
    may_trump = card.suit != Suit.SPADES and at.own(Suit.SPADES) and at.may_come_again(card.suit)
    if may_trump and len(at.own(card.suit)) == 1 and at.board.helps(at.view.seat):
        yield Reason("last-of-suit", (card,))
    if at.height(other) > at.height(card):
        nil = at.partners_nil
        is_left_on_top = at.top is not None and at.top.seat == nil and not at.goes_over(card)
        if (
            nil is not None
            and at.lower(other)
            and not (at.lacks(nil, other.suit) or is_left_on_top)
        ):
            yield Reason("keeps-cover", (other,), (nil,))
        yield Reason("keeps", (other,))


def _poor_lead(at: Sight, card: Card, better: Card, wants_low: bool) -> Reason | None:
    if at.wins(card) and at.is_on_nil:
        return Reason("breaks-own-nil", (card,))
    for seat in at.rivals:
        is_trumper = not wants_low and not at.board.nil_alive(seat)
        if is_trumper and at.may_trump(seat, card) and not at.may_trump(seat, better):
            return Reason("may-trump", (card,), (seat,))
    is_higher = at.lower(card) > at.higher(card) and at.height(card) > at.height(better)
    is_poor_cover = at.partners_nil is not None and at.higher(card) > at.higher(better)
    return at.rank(card) if (is_higher if wants_low else is_poor_cover) else None


def _poor_follow(at: Sight, card: Card, better: Card, wants_low: bool) -> Reason | None:
    assert at.top is not None
    seat = at.top.seat
    if not at.goes_over(card):
        if not at.goes_over(better):
            return None
        if seat == at.partners_nil:
            return _leaving_nil(at, card)
        if not at.to_come and seat in at.rivals and not wants_low:
            return Reason("concedes", (card, better), (seat,))
        return None if wants_low else at.losing(card)
    if at.is_on_nil and at.wins(card) and not at.wins(better):
        return Reason("breaks-own-nil", (card,))
    if at.goes_over(better):
        is_too_low = not wants_low and card.suit == better.suit and at.higher(card)
        return at.rank(card) if is_too_low and card < better and at.to_come else None
    if at.is_on_nil:
        return Reason("risks-own-nil", (card,))
    if seat in at.rival_nils:
        return Reason("takes-nil-off", (card,), (seat,))
    for nil in set(at.rival_nils) & set(at.to_come) if wants_low else ():
        return Reason("raises-the-bar", (card,), (nil,))
    if wants_low and at.board.contract(at.view.side) and not at.board.needed(at.view.side):
        return at.against_top("past-the-contract", card)
    if seat == at.partner and at.partners_nil is None:
        return at.against_top("goes-over" if card.suit == at.top.card.suit else "trumps", card)
    return None


def _spent(at: Sight, card: Card, better: Card, wants_low: bool) -> Iterator[Reason]:
    if wants_low:
        if at.height(better) > at.height(card):
            if at.rival_nils and not at.is_on_nil and at.higher(card):
                yield at.under("spends-low", card)
            if at.lower(better):
                yield at.over("leaves-danger", better, card)
        return
    if at.is_top(card) and not at.is_top(better):
        yield Reason("spends-top", (card,))
    if card.suit == Suit.SPADES != better.suit:
        yield Reason("spends-trump", (card, better))
    if (guarded := at.guarded_by(card)) and guarded != better:
        yield Reason("bares", (card, guarded))
    if card.suit == better.suit and card > better:
        yield Reason("spends-higher", (card, better))
