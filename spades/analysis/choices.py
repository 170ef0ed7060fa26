"""The moves worth telling apart: sensible bids, and one card from each run of equals."""

from spades.analysis.bits import RANKS, TRUMPS, lowest, sure_trumps
from spades.analysis.odds import Outcome, Standing, hand_result, standing_after, verdict
from spades.analysis.position import (
    LEFT,
    ME,
    PARTNER,
    RIGHT,
    Position,
    helps,
    is_bidding,
    stake_of,
    tricks_left,
)
from spades.bidding import NO_BID, bid_objection
from spades.cards import QUEEN
from spades.rules.ways import FirstTrick
from spades.scoring import Pair

USUAL_BID = 3  # What a seat that has yet to bid is taken to bid.
SPOILING_CLUB = QUEEN - 2  # As a rank counted from the deuce.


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


def is_allowed(position: Position, bid: int) -> bool:
    spades, partners = position.hand[TRUMPS].bit_count(), position.bids[PARTNER]
    return not bid_objection(position.standing.rules, bid, spades, partners)


def sensible_bids(position: Position) -> list[int]:
    """Bids that count the sure spades, fit beside partner's and don't concede the match."""
    most = max(tricks_left(position) - max(position.bids[PARTNER], 0), 1)
    least = min(sure_trumps(position.hand[TRUMPS], position.unseen[TRUMPS]), most)
    allowed = [bid for bid in range(tricks_left(position) + 1) if is_allowed(position, bid)]
    if least == 0 and _club_spoils_nil(position):
        least = 1
    fitting = [bid for bid in allowed if least <= bid <= most]
    bids = [bid for bid in fitting if bid + 1 not in fitting or not _concedes(position, bid)]
    return bids if bids else allowed[-1:]


def _club_spoils_nil(position: Position) -> bool:
    """Where everyone plays their lowest club, a high one all but wins the first trick."""
    rules = position.standing.rules
    is_kept = rules.first_trick == FirstTrick.LOWEST_CLUB and rules.nil_pass == 0
    return is_kept and rules.nil_value > 0 and lowest(position.hand[0]) >= SPOILING_CLUB


def forecast(position: Position, my_bid: int, we_make: bool, they_make: bool) -> Standing:
    """The standing if each contract is just made or set, and every live Nil succeeds."""
    bids, stakes = position.bids, position.stakes
    my_stake = stake_of(position, my_bid) if is_bidding(position) else stakes[ME]
    ours = _side_forecast(
        position, ME, (my_bid, bids[PARTNER]), (my_stake, stakes[PARTNER]), we_make
    )
    theirs = _side_forecast(
        position, LEFT, (bids[LEFT], bids[RIGHT]), (stakes[LEFT], stakes[RIGHT]), they_make
    )
    return standing_after(position.standing, ours, theirs, 0)


def _side_forecast(position: Position, side: int, made: Pair, stakes: Pair, makes: bool) -> Outcome:
    bids = (
        USUAL_BID if made[0] == NO_BID else made[0],
        USUAL_BID if made[1] == NO_BID else made[1],
    )
    first, second = position.won[side], position.won[side + 2]
    tricks = first * helps(position, side) + second * helps(position, side + 2)
    more = max(bids[0] + bids[1] - tricks - (0 if makes else 1), 0)
    won = (first, second + more) if stakes[0] else (first + more, second)
    now = position.standing
    return hand_result(now.rules, bids, stakes, won, now.blind == (1 if side == ME else -1))


def _concedes(position: Position, bid: int) -> bool:
    """Whether this last bid loses the match even when made, while one more would win it."""
    if position.order < 3 or bid == 0:
        return False
    return _verdict_if_made(position, bid) < 0 < _verdict_if_made(position, bid + 1)


def _verdict_if_made(position: Position, bid: int) -> int:
    """When the four bids come to more than the tricks, making ours sets theirs."""
    total = bid + position.bids[LEFT] + position.bids[PARTNER] + position.bids[RIGHT]
    return verdict(forecast(position, bid, True, total <= tricks_left(position)))
