"""The Expert bot: it takes the analysis engine's word, within a budget and its table manners."""

from spades.analysis.search import Search
from spades.analysis.trials import Trials, trials_for
from spades.bots import preliminaries
from spades.bots.decision import Decision, require_turn
from spades.bots.expert.choice import choose
from spades.bots.standard import standard
from spades.bots.touching import by_convention
from spades.cards import Card
from spades.moves import Move, spell_move
from spades.slices import Sliced, finish
from spades.view import View

_DISCREET = "From long practice, this is what I trust most to win the match."
_FULL_REASONS = {
    "no-choice": "I had no real choice: no other legal move plays any differently.",
    "experience": "From long practice, I trust {move} most, and {runner_up} next.",
    "mind-manners": "I was drawn to {runner_up}, but {move} is the card that a partner expects.",
    "bid-for-the-match": "I would have bid {runner_up}, but {move} wins the match more often.",
    "count-it-out": "I would have played {runner_up}, but counting shows that {move} does better.",
    "play-it-out": "My first thought was {runner_up}, but {move} did better in my playouts.",
}


def expert(view: View) -> Decision:
    """Expert's move for the seat on turn."""
    return finish(deliberate(view))


def deliberate(view: View, trials: Trials | None = None) -> Sliced[Decision]:
    """The same, a slice at a time. The trainer brings its own, compiled `trials`."""
    require_turn(view)
    if decision := preliminaries.decide(view):
        return decision
    if view.phase == "bid" and not view.rules.has_partners:
        return standard(view)
    search = Search(view, trials or trials_for(view, minds_nils=False))
    move, runner_up, basis = yield from choose(search)
    move, runner_up = _as_people_play(view, move), _as_people_play(view, runner_up)
    chosen, other = (spell_move(m, view.rules).replace("nil", "Nil") for m in (move, runner_up))
    return Decision(
        move, basis, _DISCREET, _FULL_REASONS[basis].format(move=chosen, runner_up=other)
    )


def _as_people_play(view: View, move: Move) -> Move:
    return by_convention(view, move) if isinstance(move, Card) else move
