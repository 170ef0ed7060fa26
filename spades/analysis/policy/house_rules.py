"""The inputs that tell Expert's network how a table differs from Classic, where none is active."""

from spades.analysis.bits import TRUMPS
from spades.analysis.inputs import Inputs, clamp
from spades.analysis.position import ME, THEM, US, Position, is_bidding, nil_alive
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
RULE_INPUTS = _inputs.size


def rule_inputs(position: Position) -> list[int]:
    inputs = [0][:0]  # Empty, in a way that tells the compiler its type.
    _add_bidding_rules(position, inputs)
    _add_scoring_rules(position, inputs)
    return inputs


def _add_bidding_rules(position: Position, out: list[int]) -> None:
    rules, bidding = position.standing.rules, is_bidding(position)
    trumps = position.deck[TRUMPS].bit_count()
    if trumps > 13:
        out.append(EXTRA_TRUMPS + trumps - 15)
    if rules.bidding:
        out.append(BIDDING + (rules.bidding - 1) * 2 + bidding)
    if rules.nil_value != 100:
        out.append(NIL_VALUE + (rules.nil_value > 0) + (rules.nil_value > 100))
    for seat in range(4):
        if position.stakes[seat] > 1 and nil_alive(position, seat):
            out.append(BLIND + seat * 2 + rules.exchange)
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
        out.append(BAG_VALUE)
    if now.hands_left <= 3:
        out.append(LAST_HANDS + now.hands_left - 1)
    for side, score in ((US, now.ours), (THEM, now.theirs)):
        if rules.ten_for_200 and position.bids[side] + position.bids[side + 2] >= BIG_CONTRACT:
            out.append(BIG_CONTRACTS + side)
        if rules.boston and position.won[side] + position.won[side + 2] == 0:
            out.append(BOSTON + side)
        if rules.floor and score - rules.floor < 200:
            out.append(NEAR_FLOOR + side * 4 + clamp((score - rules.floor) // 50, 0, 3))
