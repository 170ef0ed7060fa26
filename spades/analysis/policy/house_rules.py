"""The inputs that tell Expert's network how a table differs from Classic, where none is active."""

from spades.analysis.bits import RANKS, TRUMPS, above, lowest
from spades.analysis.exchange import after_passing
from spades.analysis.inputs import Inputs, clamp
from spades.analysis.position import (
    ME,
    PARTNER,
    THEM,
    US,
    Position,
    is_bidding,
    nil_alive,
    stake_of,
    tricks_left,
)
from spades.bidding import cards_passed
from spades.rules.ways import BagValue, Bidding, FirstTrick
from spades.scoring import BIG_CONTRACT, UNBID

_inputs = Inputs()
EXTRA_TRUMPS = _inputs.block(2)
BIDDING = _inputs.block(3 * 2)
NIL_VALUE = _inputs.block(3)
BLIND = _inputs.block(4 * 2)
DOUBLE_NIL = _inputs.block(2)
FAILED_NIL = _inputs.block(1)
MINIMUM_BID = _inputs.block(2)
TEN_FOR_200 = _inputs.block(2)
BIG_CONTRACTS = _inputs.block(2)
BOSTON = _inputs.block(2)
NO_BIDS = _inputs.block(1)
SPADE_LEAD = _inputs.block(1)
SET_COST = _inputs.block(2 * 2)
BAG_PENALTY = _inputs.block(2 * 2)
BAG_VALUE = _inputs.block(1)
NEAR_FLOOR = _inputs.block(2 * 4)
LAST_HANDS = _inputs.block(3)
TEAM = _inputs.block(2)
TEAM_SHARES = _inputs.block(2 * 4 * 10)
POSSIBLES = _inputs.block(2 * 2 * 3)
BLIND_CONTRACT = _inputs.block(2 * 2)
NIL_PASS = _inputs.block(2 * 4)
NILS_WITH_PASS = _inputs.block(2 * 4 * 2)
KEPT_CARDS = _inputs.block(2 * 4 * RANKS)
FIRST_TRICK = _inputs.block(2 * 3)
LOWEST_CLUB = _inputs.block(14)
SETS_LEFT = _inputs.block(2 * 2 * 3)
BAGS_SCORE_NOTHING = _inputs.block(1)
RULE_INPUTS = _inputs.size

_traits = Inputs()
TEAM_SHARE = _traits.block(3 * 14)
TEAM_CONTRACT = _traits.block(14)
PASSING_NIL = _traits.block(4)
NIL_WITH_CLUB = _traits.block(14)
BID_ON_LAST_SET = _traits.block(2 * 14)
RULE_TRAITS = _traits.size


def rule_inputs(position: Position) -> list[int]:
    inputs = [0][:0]  # Empty, in a way that tells the compiler its type.
    _add_bidding_rules(position, inputs)
    _add_scoring_rules(position, inputs)
    _add_talk(position, inputs)
    _add_passing(position, inputs)
    _add_first_trick(position, inputs)
    return inputs


def rule_traits(position: Position, bid: int) -> list[int]:
    """Those of a bid that only a house rule makes matter."""
    traits, now = [0][:0], position.standing
    rules, contract = now.rules, min(bid + max(position.bids[PARTNER], 0), 13)
    if rules.bidding == Bidding.TEAM:
        traits.append(TEAM_SHARE + position.possibles[US] * 14 + bid)
        traits.append(TEAM_CONTRACT + contract)
    if stake_of(position, bid) and rules.nil_pass:
        traits.append(PASSING_NIL + rules.nil_pass - 1)
    if stake_of(position, bid) and rules.first_trick == FirstTrick.LOWEST_CLUB:
        traits.append(NIL_WITH_CLUB + lowest(position.hand[0]) + 1)
    if rules.set_limit:
        traits.append(BID_ON_LAST_SET + (now.our_sets + 1 >= rules.set_limit) * 14 + bid)
    return traits


def _add_bidding_rules(position: Position, out: list[int]) -> None:
    rules, bidding = position.standing.rules, is_bidding(position)
    trumps = position.deck[TRUMPS].bit_count()
    if trumps > 13:
        out.append(EXTRA_TRUMPS + trumps - 15)
    if rules.bidding and rules.bidding != Bidding.TEAM:
        out.append(BIDDING + (rules.bidding - 1) * 2 + bidding)
    if rules.nil_value != 100:
        out.append(NIL_VALUE + (rules.nil_value > 0) + (rules.nil_value > 100))
    for seat in range(4):
        if position.stakes[seat] > 1 and nil_alive(position, seat):
            out.append(BLIND + seat * 2 + (cards_passed(rules, 2) > 0))
    if rules.double_nil:
        out.append(DOUBLE_NIL + rules.double_nil - 1)
    if rules.minimum_bid:
        out.append(MINIMUM_BID + bidding)
    if position.bids[ME] == UNBID:
        out.append(NO_BIDS)
    if rules.spade_lead and position.spades_broken:
        out.append(SPADE_LEAD)


def _add_scoring_rules(position: Position, out: list[int]) -> None:
    now, bidding = position.standing, is_bidding(position)
    rules = now.rules
    if rules.failed_nil:
        out.append(FAILED_NIL)
    if rules.ten_for_200:
        out.append(TEN_FOR_200 + rules.ten_for_200 - 1)
    if rules.set_cost:
        out.append(SET_COST + (rules.set_cost - 1) * 2 + bidding)
    if rules.bag_penalty < 7 * rules.bag_limit:
        out.append(BAG_PENALTY + (rules.bag_penalty > 0) * 2 + bidding)
    if rules.bag_value:
        out.append(BAG_VALUE if rules.bag_value == BagValue.MINUS else BAGS_SCORE_NOTHING)
    if rules.set_limit:
        for side, sets in ((US, now.our_sets), (THEM, now.their_sets)):
            out.append(SETS_LEFT + (bidding * 2 + side) * 3 + clamp(rules.set_limit - sets, 1, 3))
    if now.hands_left <= 3:
        out.append(LAST_HANDS + now.hands_left - 1)
    for side, score in ((US, now.ours), (THEM, now.theirs)):
        if rules.ten_for_200 and position.bids[side] + position.bids[side + 2] >= BIG_CONTRACT:
            out.append(BIG_CONTRACTS + side)
        if rules.boston and position.won[side] + position.won[side + 2] == 0:
            out.append(BOSTON + side)
        if rules.floor and score - rules.floor < 200:
            out.append(NEAR_FLOOR + side * 4 + clamp((score - rules.floor) // 50, 0, 3))


def _add_talk(position: Position, out: list[int]) -> None:
    now, bidding = position.standing, is_bidding(position)
    if now.rules.bidding != Bidding.TEAM or position.bids[ME] == UNBID:
        return
    out.append(TEAM + bidding)
    for seat in range(4):
        out.append(TEAM_SHARES + (bidding * 4 + seat) * 10 + clamp(position.bids[seat], -1, 8))
    for side in (US, THEM):
        out.append(POSSIBLES + (bidding * 2 + side) * 3 + position.possibles[side])
    if now.blind:
        out.append(BLIND_CONTRACT + bidding * 2 + (now.blind < 0))


def _add_passing(position: Position, out: list[int]) -> None:
    count, bidding = position.standing.rules.nil_pass, is_bidding(position)
    if not count:
        return
    out.append(NIL_PASS + bidding * 4 + count - 1)
    for seat in range(4):
        if nil_alive(position, seat):
            out.append(NILS_WITH_PASS + (bidding * 4 + seat) * 2 + (count > 1))
    if bidding:
        kept = after_passing(position.hand, position.deck, count)
        for suit in range(4):
            mine = kept[suit]
            for guards in range(min(mine.bit_count(), 4)):
                height = above(position.deck[suit], lowest(mine))
                out.append(KEPT_CARDS + ((suit == TRUMPS) * 4 + guards) * RANKS + height)
                mine &= mine - 1


def _add_first_trick(position: Position, out: list[int]) -> None:
    rule, bidding = position.standing.rules.first_trick, is_bidding(position)
    if rule and tricks_left(position) == position.standing.rules.tricks:
        out.append(FIRST_TRICK + bidding * 3 + rule - 1)
    if rule == FirstTrick.LOWEST_CLUB and bidding:
        out.append(LOWEST_CLUB + lowest(position.hand[0]) + 1)
