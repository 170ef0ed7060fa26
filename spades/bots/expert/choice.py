"""How long Expert thinks, and how it settles on a move."""

from typing import NamedTuple

from spades.analysis.bits import codes_for
from spades.analysis.hunches import is_tense
from spades.analysis.position import position_of
from spades.analysis.search import Search
from spades.analysis.shares import books_heard
from spades.bots.counting import Count
from spades.bots.expert.manners import risky_leads, unforgivable
from spades.bots.standard.auction import Auction
from spades.moves import NIL, Move
from spades.rules.ways import FirstTrick
from spades.slices import Sliced
from spades.view import View

# Cards played in trials, at most. Search pays in the second half of a hand. Before that, it is
# only there to catch the network's blind spots.
BUDGET, MIDDLE_BUDGET, EARLY_BUDGET = 24_000, 16_000, 6_000
SHARE_WITH_PARTNERS = 0.75  # Their hunches are the large network's, and need less checking.
MIDDLE_TRICKS_LEFT, EARLY_TRICKS_LEFT = 8, 10
BIG_CONTRACT = 9
MOST_UNDERBID, MOST_STRETCH = 2, 3  # Tricks below and above what the network makes of the hand.
CONFIDENCE = 1.8  # Standard errors by which a move must trail before Expert stops trying it.
# Bad manners are forgiven only for a gain of this many standard errors and, unless the hand is
# counted out, of this many points.
PROOF, WORTH_OFFENCE = 3.0, 25


class Choice(NamedTuple):
    move: Move
    runner_up: Move
    basis: str


def choose(search: Search) -> Sliced[Choice]:
    view, hunch = search.view, search.moves[0]
    search.leave_out_wild_moves()
    if view.phase == "bid" and not view.rules.has_talk:
        search.moves = [bid for bid in search.moves if not _misleads_partner(bid, hunch)]
    if len(search.moves) == 1:
        return Choice(hunch, hunch, "no-choice")
    if view.phase == "bid" and search.is_decisive:
        return _bid_for_the_match(search)
    budget = int(_budget(search) * (SHARE_WITH_PARTNERS if view.rules.has_partners else 1))
    if budget and view.phase == "play" and (search.trials.is_solved or is_tense(view)):
        yield from search.deepen(search.moves, budget)  # Even a card that the network scorns.
    while search.spent < budget and len(rivals := search.rivals(CONFIDENCE)) > 1:
        if search.is_exhausted(rivals):
            break
        yield from search.deepen(rivals, budget)
    return _settle(search)


def _misleads_partner(bid: Move, hunch: Move) -> bool:
    assert isinstance(bid, int)
    assert isinstance(hunch, int)
    return NIL < bid < hunch - MOST_UNDERBID


def _bid_for_the_match(search: Search) -> Choice:
    """The chance of a match swings too widely for a few playouts, so arithmetic is used instead."""
    view, (hunch, second, *_) = search.view, search.ranked()
    assert isinstance(hunch, int)
    if hunch != NIL and view.board.partners_bid(view.seat) is not None:
        auction, heard = Auction(position_of(view)), books_heard(view.board)
        numbers = (bid for bid in search.moves if isinstance(bid, int) and bid != NIL)
        nearby = (bid for bid in numbers if bid <= hunch + MOST_STRETCH)
        best = max(nearby, key=lambda bid: auction.prospects(bid - heard) + search.gains[bid].merit)
        if best != hunch:
            return Choice(best, hunch, "bid-for-the-match")
    return Choice(hunch, second, "experience")


def _budget(search: Search) -> int:
    view = search.view
    if view.phase == "bid":
        hunch = search.moves[0]
        assert isinstance(hunch, int)
        is_big = view.board.contract(view.side) + hunch >= BIG_CONTRACT
        fears_club = hunch == NIL and view.rules.first_trick == FirstTrick.LOWEST_CLUB
        return MIDDLE_BUDGET if is_big or fears_club else 0
    if len(view.hand) >= EARLY_TRICKS_LEFT:
        return EARLY_BUDGET if is_tense(view) or not view.rules.has_partners else 0
    return MIDDLE_BUDGET if len(view.hand) >= MIDDLE_TRICKS_LEFT else BUDGET


def _settle(search: Search) -> Choice:
    view, hunch, (best, *_) = search.view, search.moves[0], (ranked := search.ranked())
    barred = _bad_manners(view, hunch)
    move = next(move for move in ranked if move not in barred)
    if move != best:
        gain = search.gains[best].merit - search.gains[move].merit
        is_worth_it = search.trials.is_solved or gain >= WORTH_OFFENCE
        if not is_worth_it or search.trails_by(move, best) < PROOF:
            return Choice(move, best, "mind-manners")
        move = best
    if move == hunch:
        return Choice(move, next(other for other in ranked if other != move), "experience")
    return Choice(move, hunch, "count-it-out" if search.trials.is_solved else "play-it-out")


def _bad_manners(view: View, hunch: Move) -> list[Move]:
    if view.phase != "play" or not view.rules.has_partners:
        return []
    at, cards = Count(position_of(view)), codes_for(view.rules).card
    risky = list[Move](cards[code] for code in risky_leads(at))
    if risky and hunch not in risky:
        return risky
    return [cards[code] for code in unforgivable(at)]
