"""What Expert's network is told: the active inputs of a position, and the traits of a move.

Training compiles these very functions with Numba, so they keep to integers, tuples and lists.
Each input is one-hot. A new block goes at the end of its layout, so that `train --warm` can
start from the weights made without it.
"""

from spades.analysis.bits import NO_CARD, RANKS, TRUMPS, above, beats, below, highest, lowest
from spades.analysis.choices import USUAL_BID, distinct_cards, forecast, sensible_bids
from spades.analysis.inputs import Inputs, clamp
from spades.analysis.odds import PACE, is_final, verdict
from spades.analysis.policy.house_rules import RULE_INPUTS, RULE_TRAITS, rule_inputs, rule_traits
from spades.analysis.position import (
    ME,
    PARTNER,
    THEM,
    US,
    Position,
    helps,
    is_bidding,
    is_void,
    nil_alive,
    shortfall,
    stake_of,
    tricks_left,
)
from spades.scoring import BIG_CONTRACT, UNBID

# One suit is described the same way in the position and in a move's traits.
_suit = Inputs()
LENGTH = _suit.block(9)
UNSEEN = _suit.block(14)
TOP_FIVE = _suit.block(32)
BOTTOM_FOUR = _suit.block(16)
SHOWN = _suit.block(3 * 18)
SUIT_SIZE = _suit.size

# Suits go into slots by role, not by name: trumps, a side suit led, then the rest by length.
SLOTS = 5

_inputs = Inputs()
SUITS = _inputs.block(SLOTS * SUIT_SIZE)
MY_CARDS = _inputs.block(SLOTS * RANKS)
BIDS = _inputs.block(4 * 11)
PROGRESS = _inputs.block(4 * 12)
NEEDS = _inputs.block(2 * 12)
SPARE = _inputs.block(2 * 9)
BOTH_NEEDS = _inputs.block(4 * 4)
SLACK = _inputs.block(10)
TRICKS_LEFT = _inputs.block(14)
TURN = _inputs.block(2 * 4)
NILS = _inputs.block(4 * 4)
BROKEN = _inputs.block(1)
WINNING = _inputs.block(3 * 3 * 2)
UNSEEN_OVER_BEST = _inputs.block(7)
MINE_OVER_BEST = _inputs.block(4)
LEAD = _inputs.block(17)
TO_GO = _inputs.block(2 * 11)
BAG_ROOM = _inputs.block(2 * 11)
VERDICTS = _inputs.block(4 * 2)
PHOTO_FINISH = _inputs.block(11)
HOUSE_RULES = _inputs.block(RULE_INPUTS)
INPUTS = _inputs.size

LEAD_SIDE, LEAD_TRUMP, FOLLOW_SIDE, FOLLOW_TRUMP, RUFF, DISCARD = range(6)
KINDS = 6

_traits = Inputs()
MOVE_SUIT = _traits.block(2 * SUIT_SIZE)
MOVE_SLOT = _traits.block(KINDS * SLOTS)
UNSEEN_ABOVE = _traits.block(KINDS * 8)
UNSEEN_BELOW = _traits.block(KINDS * 8)
PLACE_IN_HAND = _traits.block(KINDS * 3 * 3)
PLACE_IN_TRICK = _traits.block(KINDS * 4 * 4)
EQUALS = _traits.block(KINDS * 3)
BID = _traits.block(14)
CONTRACT = _traits.block(14)
TABLE_TOTAL = _traits.block(4 * 16)
BID_VERDICTS = _traits.block(2 * 2)
ZERO_BID = _traits.block(1)
BIG_BID = _traits.block(2)
CHEAP_SET_BID = _traits.block(2 * 14)
HOUSE_RULE_BIDS = _traits.block(RULE_TRAITS)
TRAITS = _traits.size

MOST_MOVES = 14
MOST_INPUTS = 120
MOST_TRAITS = 13


def candidate_moves(position: Position) -> list[int]:
    """The bids or card codes that the network chooses among."""
    return sensible_bids(position) if is_bidding(position) else distinct_cards(position)


def position_inputs(position: Position) -> list[int]:
    inputs = _contract_inputs(position)
    _add_suit_inputs(position, inputs)
    _add_trick_inputs(position, inputs)
    _add_score_inputs(position, inputs)
    for index in rule_inputs(position):
        inputs.append(HOUSE_RULES + index)
    return inputs


def move_traits(position: Position, move: int) -> list[int]:
    return _bid_traits(position, move) if is_bidding(position) else _card_traits(position, move)


def slot_of(position: Position, suit: int) -> int:
    if suit == TRUMPS:
        return 0
    if suit == position.led_suit:
        return 1
    slot, weight = 2, _weight(position, suit)
    for other in range(TRUMPS):
        if other != position.led_suit and _weight(position, other) > weight:
            slot += 1
    return slot


def _weight(position: Position, suit: int) -> int:
    mine, unseen = position.hand[suit], position.unseen[suit]
    return ((mine.bit_count() * RANKS + unseen.bit_count()) << RANKS | mine) * 4 + suit


def _describe_suit(position: Position, suit: int, start: int, out: list[int]) -> None:
    mine, unseen = position.hand[suit], position.unseen[suit]
    live, top, bottom = mine | unseen, 0, 0
    rest = mine
    while rest:
        rank = lowest(rest)
        rest ^= 1 << rank
        top |= 1 << above(live, rank)
        bottom |= 1 << below(live, rank)
    out.append(start + LENGTH + min(mine.bit_count(), 8))
    out.append(start + UNSEEN + min(unseen.bit_count(), 13))
    out.append(start + TOP_FIVE + top % 32)
    out.append(start + BOTTOM_FOUR + bottom % 16)
    for seat in range(1, 4):
        last = position.last_played[seat * 4 + suit]
        if is_void(position, seat, suit):
            shown = 0
        elif last == NO_CARD:
            shown = 1
        else:
            shown = 2 + last // RANKS * 4 + min(below(unseen, last % RANKS), 3)
        out.append(start + SHOWN + (seat - 1) * 18 + shown)


def _add_suit_inputs(position: Position, out: list[int]) -> None:
    for suit in range(4):
        slot, mine = slot_of(position, suit), position.hand[suit]
        live = mine | position.unseen[suit]
        _describe_suit(position, suit, SUITS + slot * SUIT_SIZE, out)
        while mine:
            rank = highest(mine)
            mine ^= 1 << rank
            out.append(MY_CARDS + slot * RANKS + above(live, rank))


def _contract_inputs(position: Position) -> list[int]:
    left = tricks_left(position)
    out = [TURN + is_bidding(position) * 4 + position.order, TRICKS_LEFT + min(left, 13)]
    for seat in range(4):
        bid, won = position.bids[seat], position.won[seat]
        # To the network, 0 is Nil. Other ways of promising nothing look like modest bids.
        shown = USUAL_BID if bid == UNBID else 1 if bid == 0 and not position.stakes[seat] else bid
        out.append(BIDS + seat * 11 + clamp(shown, -1, 9))
        if nil_alive(position, seat):
            out.append(NILS + seat * 4 + position.order)
            out.append(PROGRESS + seat * 12)
        elif shown >= 0:
            owed = 2 + clamp((shown if bid == UNBID else bid) - won, -3, 6)
            out.append(PROGRESS + seat * 12 + (owed if helps(position, seat) else 1))
    ours, theirs = max(shortfall(position, US), 0), max(shortfall(position, THEM), 0)
    if position.bids[ME] == UNBID:
        ours, theirs = (left + 1) // 2, left // 2
    for side, need in ((US, ours), (THEM, theirs)):
        out.append(NEEDS + side * 12 + min(need, 11))
        out.append(SPARE + side * 9 + clamp(left - need, -1, 7))
    out.append(BOTH_NEEDS + min(ours, 3) * 4 + min(theirs, 3))
    out.append(SLACK + clamp(left - ours - theirs, -3, 6))
    return out


def _add_trick_inputs(position: Position, out: list[int]) -> None:
    if position.spades_broken:
        out.append(BROKEN)
    if position.best_card != NO_CARD:
        suit, rank = divmod(position.best_card, RANKS)
        winner = (position.order - 1) * 3 + position.best_seat - 1
        out.append(WINNING + winner * 2 + (suit != position.led_suit))
        out.append(UNSEEN_OVER_BEST + min(above(position.unseen[suit], rank), 6))
        out.append(MINE_OVER_BEST + min(above(position.playable[suit], rank), 3))


def _add_score_inputs(position: Position, out: list[int]) -> None:
    now = position.standing
    out.append(LEAD + clamp((now.ours - now.theirs + 15) // 30, -8, 8))
    for side, score, bags in ((US, now.ours, now.our_bags), (THEM, now.theirs, now.their_bags)):
        to_go = now.rules.target - score
        if now.rules.hand_limit:  # The last hands look like a target that the leader is near.
            to_go = min(to_go, int(PACE * now.hands_left) + max(now.ours, now.theirs) - score)
        step = to_go // 25 if to_go < 150 else 4 + to_go // 75
        out.append(TO_GO + side * 11 + clamp(step, 0, 10))
        room = now.rules.bag_limit - bags + min(shortfall(position, side), 0)
        for seat in (side, side + 2):
            if not helps(position, seat):
                room -= position.won[seat]
        out.append(BAG_ROOM + side * 11 + (clamp(room, 0, 10) if now.rules.bag_penalty else 10))
    for case in range(4):
        then = forecast(position, position.bids[ME], case < 2, case % 2 == 0)
        if verdict(then):
            out.append(VERDICTS + case * 2 + (verdict(then) > 0))
        if case == 0 and is_final(then):
            out.append(PHOTO_FINISH + clamp(then.ours - then.theirs, -5, 5))


def _card_traits(position: Position, card: int) -> list[int]:
    suit, rank = divmod(card, RANKS)
    mine, unseen = position.hand[suit], position.unseen[suit]
    if position.order == 0:
        kind = LEAD_TRUMP if suit == TRUMPS else LEAD_SIDE
    elif suit == position.led_suit:
        kind = FOLLOW_TRUMP if suit == TRUMPS else FOLLOW_SIDE
    else:
        kind = RUFF if suit == TRUMPS else DISCARD
    # The card stands for its run of equals, which ends at the next card that anyone else has.
    best = position.best_card
    others = unseen | (1 << best % RANKS if best // RANKS == suit else 0)
    higher = others >> rank << rank
    ceiling = lowest(higher) if higher else RANKS
    over, under = above(mine, ceiling), below(mine, rank)
    wins = best == NO_CARD or beats(card, best)
    if wins:  # Is it the cheapest winner?
        marginal = under == 0 or not beats(suit * RANKS + highest(mine % (1 << rank)), best)
    else:  # Is it the dearest loser?
        marginal = over == 0 or beats(suit * RANKS + lowest(mine >> ceiling << ceiling), best)
    out = [
        MOVE_SLOT + kind * SLOTS + slot_of(position, suit),
        UNSEEN_ABOVE + kind * 8 + min(above(unseen, rank), 7),
        UNSEEN_BELOW + kind * 8 + min(below(unseen, rank), 7),
        PLACE_IN_HAND + (kind * 3 + min(over, 2)) * 3 + min(under, 2),
        PLACE_IN_TRICK + (kind * 4 + position.order) * 4 + wins * 2 + marginal,
        EQUALS + kind * 3 + min(mine.bit_count() - over - under - 1, 2),
    ]
    _describe_suit(position, suit, MOVE_SUIT + (position.order > 0) * SUIT_SIZE, out)
    return out


def _bid_traits(position: Position, bid: int) -> list[int]:
    total = bid
    for seat in range(1, 4):
        total += max(position.bids[seat], 0)
    rules, is_zero = position.standing.rules, bid == 0 and not stake_of(position, bid)
    out = [BID + min(bid + is_zero, 13), TABLE_TOTAL + position.order * 16 + min(total, 15)]
    if is_zero:
        out.append(ZERO_BID)
    if rules.ten_for_200 and bid + max(position.bids[PARTNER], 0) >= BIG_CONTRACT:
        out.append(BIG_BID + rules.ten_for_200 - 1)
    if rules.set_cost:
        out.append(CHEAP_SET_BID + (rules.set_cost - 1) * 14 + min(bid, 13))
    if position.bids[PARTNER] >= 0:
        out.append(CONTRACT + min(bid + position.bids[PARTNER], 13))
    for case in range(2):
        result = verdict(forecast(position, bid, True, case == 0))
        if result:
            out.append(BID_VERDICTS + case * 2 + (result > 0))
    for index in rule_traits(position, bid):
        out.append(HOUSE_RULE_BIDS + index)
    return out
