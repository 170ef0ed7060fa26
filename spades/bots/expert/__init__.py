"""The Expert bot: a network trained by self-play, checked by counting. Alone, it searches."""

from spades.analysis.bits import codes_for
from spades.analysis.policy.network import shipped_network
from spades.analysis.position import position_of
from spades.analysis.slices import Sliced, finish
from spades.bots import preliminaries
from spades.bots.decision import Decision, require_turn
from spades.bots.expert.choice import choose
from spades.bots.lone.search import best_card
from spades.bots.lone.spot import Spot
from spades.bots.standard import standard
from spades.cards import Card
from spades.moves import Move, spell_move
from spades.view import View

_DISCREET = "From long practice, this is what I trust most to win the match."
_FULL_REASONS = {
    "no-choice": "I had no real choice: no other legal move plays any differently.",
    "experience": "From long practice, I trust {move} most, and {runner_up} next.",
    "mind-manners": "I was drawn to {runner_up}, but {move} is the card that a partner expects.",
    "bid-for-the-match": "I would have bid {runner_up}, but {move} wins the match more often.",
    "count-it-out": "I would have played {runner_up}, but counting shows that {move} does better.",
    "play-it-out": "The usual card is {runner_up}, but {move} did better when I played both out.",
}


def expert(view: View) -> Decision:
    """Expert's move for the seat on turn."""
    return finish(deliberate(view))


def deliberate(view: View) -> Sliced[Decision]:
    """The same, a slice at a time."""
    require_turn(view)
    yield
    if not view.rules.has_partners:
        return _searched(view)
    if decision := preliminaries.decide(view):
        return decision
    choice, cards = choose(position_of(view), shipped_network()), codes_for(view.rules).card
    move, runner_up = (
        code if view.phase == "bid" else cards[code] for code in (choice.move, choice.runner_up)
    )
    return _decision(view, move, choice.basis, runner_up)


def _searched(view: View) -> Decision:
    usual, codes = standard(view), codes_for(view.rules)
    if view.phase != "play" or not isinstance(usual.move, Card):
        return usual
    card = codes.card[best_card(Spot(view), codes.of[usual.move])]
    return usual if card == usual.move else _decision(view, card, "play-it-out", usual.move)


def _decision(view: View, move: Move, basis: str, runner_up: Move) -> Decision:
    chosen, other = (spell_move(m, view.rules).replace("nil", "Nil") for m in (move, runner_up))
    full_reason = _FULL_REASONS[basis].format(move=chosen, runner_up=other)
    return Decision(move, basis, _DISCREET, full_reason)
