"""What a card does wrong that a better one would not."""

from spades.analysis.knowledge import Knowledge
from spades.cards import Card, Suit
from spades.coach.reasons.aims import (
    covered_nil,
    needs_tricks,
    partner_of,
    rivals,
    wants_tricks,
    who,
)
from spades.coach.reasons.follows import is_last
from spades.coach.reasons.standing import may_trump, standing
from spades.trick import beats, winning_play
from spades.view import View


def against_card(view: View, card: Card, better: Card) -> str:
    fault = (_in_the_trick if view.board.trick else _as_a_lead)(view, card, better)
    fault = fault or _for_later(view, card, better)
    return fault and f"The {card.name} {fault}."


def _in_the_trick(view: View, card: Card, better: Card) -> str:
    board, (seat, best) = view.board, winning_play(view.board.trick)
    if beats(card, best) == beats(better, best):
        return ""
    if not beats(card, best):
        if seat == covered_nil(view):
            return "leaves partner’s Nil winning the trick"
        return "gives up a trick that you could use" * (wants_tricks(view) and seat in rivals(view))
    if board.nil_alive(view.seat):
        return f"{'breaks' if is_last(view) else 'risks'} your Nil"
    if board.nil_alive(seat):
        return f"rescues {who(view, seat)}’s Nil" * (seat in rivals(view))
    if seat == partner_of(view):
        return "overtakes your own partner"
    return "" if needs_tricks(view) else "goes after a trick that your contract can’t use"


def _as_a_lead(view: View, card: Card, better: Card) -> str:
    unseen, rank, theirs = Knowledge(view), standing(view, card), standing(view, better)
    if view.board.nil_alive(view.seat):
        return f"risks your Nil: {rank}" * (rank.lower > theirs.lower)
    partner = covered_nil(view)
    if partner is not None and unseen.possible(partner, card.suit) and rank.higher > theirs.higher:
        return f"gives partner’s Nil less cover: {rank}"

    def ruffers(lead: Card) -> list[int]:
        return [s for s in rivals(view) if may_trump(view, s, lead) and not view.board.nil_alive(s)]

    if wants_tricks(view) and ruffers(card) and not ruffers(better):
        return f"may be trumped by {who(view, ruffers(card)[0])}"
    return ""


def _for_later(view: View, card: Card, better: Card) -> str:
    rank, theirs = standing(view, card), standing(view, better)
    is_trump = card.suit == Suit.SPADES != better.suit
    is_dearer = is_trump or (rank.higher < min(theirs.higher, rank.lower))
    if view.board.nil_alive(view.seat):
        return f"leaves you holding the {better.name}" * (theirs.lower > rank.lower)
    if is_dearer and covered_nil(view) is not None:
        return "could have covered partner’s Nil later"
    return "might have won a later trick" * (is_dearer and wants_tricks(view))
