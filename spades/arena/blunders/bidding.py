"""Blunders of bidding. Each function returns the bids that would commit it."""

from spades.arena.blunders.position import Position
from spades.moves import NIL
from spades.scoring import POINTS_PER_TRICK, match_winner, score_hand


def nil_on_the_ace(at: Position) -> list[int]:
    """Nil with the one card that can't lose."""
    return [NIL] if at.rules.nil_value and at.rules.deck[-1] in at.view.hand else []


def underbidding_sure_spades(at: Position) -> list[int]:
    """Fewer tricks than the spades must take, unless the contract is high enough already."""
    partners = at.board.contract(at.side)
    points_to_go = at.rules.target - at.view.scores[at.side]

    def high_enough(contract: int) -> bool:
        return contract >= at.rules.tricks or POINTS_PER_TRICK * contract >= points_to_go

    return [
        bid
        for bid in range(at.sure_spades())
        if bid not in nil_on_the_ace(at) and (bid == NIL or not high_enough(partners + bid))
    ]


def bidding_one_short_of_the_match(at: Position) -> list[int]:
    """The last bid, when it loses the match if all bids are made and one more would win it."""
    if at.board.bids.count(None) > 1:
        return []
    spare = at.rules.tricks - sum(bid or 0 for bid in at.board.bids)
    return [
        bid
        for bid in range(1, spare + 1)
        if bid + 1 in at.legal
        and _winner_if_made(at, bid) == at.other_side
        and _winner_if_made(at, bid + 1) == at.side
        and at.view.bags[at.other_side] + spare - bid < at.rules.bag_limit
    ]


def _winner_if_made(at: Position, bid: int) -> int | None:
    bids = [bid if made is None else made for made in at.board.bids]
    won = list(bids)
    if sum(bids) > at.rules.tricks:  # Then making it sets the opponents.
        won[max(at.opponents, key=bids.__getitem__)] -= 1
    board = at.board._replace(bids=tuple(bids), won=tuple(won))
    sides = score_hand(board, at.view.bags)
    scores = [score + side.points for score, side in zip(at.view.scores, sides, strict=True)]
    sets = [count + (not side.made) for count, side in zip(at.view.sets, sides, strict=False)]
    return match_winner(board, scores, at.view.hands_left - 1, sets)
