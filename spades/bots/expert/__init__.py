"""The Expert bot: a network trained by self-play, checked by counting."""

from spades.bots.bits import card_of
from spades.bots.decision import Decision
from spades.bots.expert.choice import choose
from spades.bots.expert.network import shipped_network
from spades.bots.position import is_bidding, position_of
from spades.view import View

_DISCREET = "From long practice, this is what I trust most to win the match."
_FULL_REASONS = {
    "no-choice": "I had no real choice: no other legal move plays any differently.",
    "experience": "From long practice, I trust {move} most, and {runner_up} next.",
    "mind-manners": "I was drawn to {runner_up}, but {move} is the card that a partner expects.",
    "bid-for-the-match": "I would have bid {runner_up}, but {move} wins the match more often.",
    "count-it-out": "I would have played {runner_up}, but counting shows that {move} does better.",
}


def expert(view: View) -> Decision:
    """Expert's move for the seat on turn."""
    position = position_of(view)
    choice = choose(position, shipped_network())
    codes = (choice.move, choice.runner_up)
    move, runner_up = codes if is_bidding(position) else map(card_of, codes)
    full_reason = _FULL_REASONS[choice.basis].format(
        move=move or "Nil", runner_up=runner_up or "Nil"
    )
    return Decision(move, choice.basis, _DISCREET, full_reason)
