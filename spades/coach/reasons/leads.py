"""What a lead does."""

from spades.analysis.knowledge import Knowledge
from spades.cards import Card, Suit
from spades.coach.reasons.aims import covered_nil, partner_of, rivals, wants_tricks, who
from spades.coach.reasons.standing import may_trump, own_suit, standing
from spades.view import View


def for_lead(view: View, card: Card) -> str:
    unseen = Knowledge(view)
    text = _about_a_nil(view, card) or _to_win(view, card) or _to_build(view, card)
    voids = [seat for seat in rivals(view) if not unseen.possible(seat, card.suit)]
    if voids and unseen.in_suit(card.suit):
        names = " and ".join(who(view, seat) for seat in voids)
        text += f" {names} {'has' if len(voids) == 1 else 'have'} no {card.suit}."
    return text


def _about_a_nil(view: View, card: Card) -> str:
    unseen, rank, partner = Knowledge(view), standing(view, card), covered_nil(view)
    if view.board.nil_alive(view.seat):
        return f"It is {'a good' if rank.higher > rank.lower else 'your best'} way out: {rank}."
    if partner is not None and not unseen.possible(partner, card.suit):
        return f"Partner has no {card.suit}, so their Nil may shed a dangerous card on it."
    if partner is not None and rank.lower > rank.higher:
        return f"It gives partner’s Nil room to play under it: {rank}."
    for seat in filter(view.board.nil_alive, rivals(view)):
        if rank.higher > rank.lower and unseen.possible(seat, card.suit):
            return f"It is a low lead at {who(view, seat)}’s Nil: {rank}."
    return ""


def _to_win(view: View, card: Card) -> str:
    rank, trumps_out = standing(view, card), Knowledge(view).in_suit(Suit.SPADES)
    if rank.higher:
        return ""
    if card.suit == Suit.SPADES and trumps_out:
        return f"It takes the trick and draws trumps: {rank}."
    return f"It takes the trick{' unless it is trumped' * bool(trumps_out)}: {rank}."


def _to_build(view: View, card: Card) -> str:
    rank, own, partner = standing(view, card), own_suit(view, card), partner_of(view)
    if not wants_tricks(view):
        return f"It {'should' if rank.higher > rank.lower else 'may'} give the lead away: {rank}."
    if partner is not None and view.board.helps(partner) and may_trump(view, partner, card):
        return f"Partner has no {card.suit}, and may be able to trump it."
    can_trump = card.suit != Suit.SPADES == view.hand[-1].suit
    if can_trump and len(own) == 1:
        return f"It is your last {rank.noun}, so you could trump the next."
    if rank.higher == 1:
        if any(other != card and standing(view, other).higher == 1 for other in own):
            return f"It wins, or drives out the one higher {rank.noun} and sets up your next."
        return f"Only one higher {rank.noun} is out."
    if can_trump and len(own) == 2:
        return f"It leaves you one {rank.noun}, and after that you could trump them."
    if own[-1] > card and standing(view, own[-1]).higher < rank.higher:
        return f"It is a cheap lead that keeps your {own[-1].name} for later."
    return f"It risks little: {rank}." if rank.higher > rank.lower else f"It may win: {rank}."
