"""The moves worth telling apart: sensible bids, and one card from each run of equals."""

from spades.bots.bits import RANKS, TRUMPS, lowest, sure_trumps
from spades.bots.odds import Standing, standing_after, verdict
from spades.bots.position import (
    LEFT,
    ME,
    NO_BID,
    PARTNER,
    RIGHT,
    Position,
    tricks_left,
)
from spades.scoring import POINTS_PER_TRICK

USUAL_BID = 3  # What a seat that has yet to bid is taken to bid.


def distinct_cards(position: Position) -> list[int]:
    """The playable cards, keeping only the lowest of those that no live card separates."""
    cards = []
    for suit in range(4):
        mine, others = position.playable[suit], position.unseen[suit]
        if position.best_card // RANKS == suit:
            others |= 1 << position.best_card % RANKS
        while mine:
            rank = lowest(mine)
            cards.append(suit * RANKS + rank)
            next_other = lowest(others >> rank << rank)
            mine = mine >> next_other << next_other if next_other >= 0 else 0
    return cards


def sensible_bids(position: Position) -> list[int]:
    """Bids that count the sure spades, fit beside partner's and don't concede the match."""
    most = max(tricks_left(position) - max(position.bids[PARTNER], 0), 1)
    least = min(sure_trumps(position.hand[TRUMPS], position.unseen[TRUMPS]), most)
    return [bid for bid in range(least, most + 1) if bid == most or not _concedes(position, bid)]


def forecast(position: Position, my_bid: int, we_make: bool, they_make: bool) -> Standing:
    """The standing if each contract is just made or set, and every live Nil succeeds."""
    bids = position.bids
    ours = _side_forecast(position, ME, (my_bid, bids[PARTNER]), we_make)
    theirs = _side_forecast(position, LEFT, (bids[LEFT], bids[RIGHT]), they_make)
    return standing_after(position.standing, ours, theirs)


def _side_forecast(
    position: Position, side: int, bids: tuple[int, int], makes: bool
) -> tuple[int, int]:
    points = bags = contract = tricks = 0
    for player in range(2):
        bid, won = bids[player], position.won[side + 2 * player]
        if bid == 0:
            points += position.standing.nil_value * (-1 if won else 1)
            bags += won
        else:
            contract += USUAL_BID if bid == NO_BID else bid
            tricks += won
    bags += max(tricks - contract, 0)
    points += POINTS_PER_TRICK * (contract if makes or tricks >= contract else -contract)
    return points + bags, bags


def _concedes(position: Position, bid: int) -> bool:
    """Whether this last bid loses the match even when made, while one more would win it."""
    if position.order < 3 or bid == 0:
        return False
    return _verdict_if_made(position, bid) < 0 < _verdict_if_made(position, bid + 1)


def _verdict_if_made(position: Position, bid: int) -> int:
    """When the four bids come to more than the tricks, making ours sets theirs."""
    total = bid + position.bids[LEFT] + position.bids[PARTNER] + position.bids[RIGHT]
    return verdict(forecast(position, bid, True, total <= tricks_left(position)))
