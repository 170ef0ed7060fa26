"""How Expert settles on a move: the network ranks them, and counting or manners may overrule it."""

from operator import ge
from typing import NamedTuple

from spades.analysis.endgame import COUNTED_TRICKS, EVERY_LAYOUT, card_values
from spades.analysis.policy.features import candidate_moves
from spades.analysis.policy.network import LOGIT_UNIT, Network
from spades.analysis.position import PARTNER, Position, is_bidding, tricks_left
from spades.bidding import NO_BID
from spades.bots.counting import Count
from spades.bots.expert.manners import unforgivable
from spades.bots.standard.auction import Auction, match_in_reach

SEARCHED_TRICKS = 3  # A fourth takes several times as long, for no gain that could be measured.
SAMPLED_LAYOUTS = 40
# Counting takes all layouts as equally likely, and the network knows better. Its liking for a
# move is worth this many points for each unit of log-probability.
POINTS_PER_LOGIT = 1.2
FURTHEST_STRETCH = 3


class Choice(NamedTuple):
    move: int
    runner_up: int
    basis: str


def choose(position: Position, network: Network) -> Choice:
    moves = candidate_moves(position)
    if len(moves) == 1:
        return Choice(moves[0], moves[0], "no-choice")
    liking = dict(zip(moves, network.logits(position, moves), strict=True))
    ranked = sorted(moves, key=liking.__getitem__, reverse=True)
    if is_bidding(position):
        return _choose_bid(position, liking, ranked)
    hunch, barred = ranked[0], unforgivable(Count(position))
    if tricks_left(position) <= SEARCHED_TRICKS:
        is_exact = tricks_left(position) <= COUNTED_TRICKS
        layouts = EVERY_LAYOUT if is_exact else SAMPLED_LAYOUTS
        values = dict(zip(moves, card_values(position, moves, layouts), strict=True))
        ranked = _after_counting(liking, values)
        if is_exact:  # A fault is forgiven when the count proves that it gains.
            barred = [c for c in barred if any(sum(values[m]) > sum(values[c]) for m in moves)]
    move = next(move for move in ranked if move not in barred)
    if move == hunch:
        return Choice(move, next(other for other in ranked if other != move), "experience")
    return Choice(move, hunch, "mind-manners" if hunch in barred else "count-it-out")


def _choose_bid(position: Position, liking: dict[int, int], ranked: list[int]) -> Choice:
    """The network sees too few last hands to add up their scores well, so there it gets help."""
    hunch = ranked[0]
    if hunch and position.bids[PARTNER] != NO_BID and match_in_reach(position.standing):
        auction = Auction(position)
        nearby = (bid for bid in ranked if bid and abs(bid - hunch) <= FURTHEST_STRETCH)
        best = max(nearby, key=lambda bid: auction.prospects(bid) + _in_points(liking[bid]))
        if best != hunch:
            return Choice(best, hunch, "bid-for-the-match")
    return Choice(hunch, ranked[1], "experience")


def _in_points(logit: int) -> float:
    return POINTS_PER_LOGIT * logit / LOGIT_UNIT


def _after_counting(liking: dict[int, int], values: dict[int, list[int]]) -> list[int]:
    """The cards, best first. One that another beats or equals in every layout goes last."""

    def merit(card: int) -> tuple[bool, float]:
        own = values[card]
        is_outdone = any(other != own and all(map(ge, other, own)) for other in values.values())
        return not is_outdone, sum(own) / len(own) + _in_points(liking[card])

    return sorted(values, key=merit, reverse=True)
