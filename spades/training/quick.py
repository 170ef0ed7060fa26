"""The engine's fast state and playouts, compiled. A test holds them to the wheel's."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.analysis import glance
from spades.analysis.bits import NO_CARD, RANKS, TRUMPS, below, lowest
from spades.analysis.stakes import Stakes, may_decide
from spades.analysis.state import MOST_SEATS, NEVER, WON_BITS, State
from spades.following import BARS_TRUMPS, breaks_spades, owes_a_club
from spades.training import game
from spades.training.jit import as_tuple, compiled
from spades.training.observe import Observations

MOST_OPTIONS = 18
_FROM_STATE = (
    *("turn", "order", "led", "best_suit", "best_seat", "bar", "won", "left"),
    *("broken", "a_lead_breaks", "special", "voids"),
)
_BY_SEAT = ("bids", "nils", "scores", "bags")
HAND = np.dtype(
    [
        ("held", np.int64, (MOST_SEATS, 4)),  # A bit for each of the seat's cards among the live.
        ("live", np.int64, 4),
        *((name, np.int64, 4 if name == "voids" else ()) for name in _FROM_STATE),
        ("rules", np.int64, game.RULE_COUNT),
        *((name, np.int64, MOST_SEATS) for name in _BY_SEAT),
        *((name, np.int64) for name in ("seats", "hands_left", "is_decisive", "blind_side")),
        ("sets", np.int64, 2),
    ]
)
Hand = Any
"""One record of the HAND type."""
Hands = NDArray[Any]


def observations(rows: int) -> Observations:
    return Observations.empty(rows, glance.MOST_INPUTS, MOST_OPTIONS, glance.MOST_TRAITS)


def from_state(state: State, stakes: Stakes) -> Hands:
    """An array of one hand."""
    hands = np.zeros(1, HAND)
    for name in (*_FROM_STATE, "seats"):
        hands[name] = getattr(state, name)
    for suit, holders in enumerate(state.suits):
        hands["live"][0, suit] = len(holders)
        for seat in range(state.seats):
            hands["held"][0, seat, suit] = sum((h == seat) << at for at, h in enumerate(holders))
    for name in _BY_SEAT:
        hands[name][0, : len(getattr(stakes, name))] = getattr(stakes, name)
    hands["rules"] = game.rule_values(stakes.rules)
    hands["hands_left"], hands["is_decisive"] = stakes.hands_left, stakes.is_decisive
    hands["sets"], hands["blind_side"] = stakes.sets, stakes.blind_side
    return hands


@compiled
def from_tables(tables: game.Tables) -> Hands:
    """The same hands as at these partnership tables, which are all in play."""
    hands = np.zeros(len(tables), HAND)
    for at in range(len(tables)):
        table, hand = tables[at], hands[at]
        for suit in range(4):
            live = (
                table.held[0, suit]
                | table.held[1, suit]
                | table.held[2, suit]
                | table.held[3, suit]
            )
            hand.live[suit] = live.bit_count()
            if table.best_card != NO_CARD and table.best_card // RANKS == suit:
                hand.led, hand.best_suit, hand.best_seat = table.led_suit, suit, table.best_seat
                hand.bar = below(live, table.best_card % RANKS)
            for seat in range(4):
                hand.voids[suit] |= (table.voids[seat] >> suit & 1) << seat
                for rank in range(RANKS):
                    hand.held[seat, suit] |= (table.held[seat, suit] >> rank & 1) << below(
                        live, rank
                    )
        for seat in range(4):
            hand.bids[seat], hand.nils[seat] = table.bids[seat], table.stakes[seat]
            hand.won += table.won[seat] << WON_BITS * seat
        hand.rules[:], hand.scores[:2], hand.bags[:2] = table.rules, table.scores, table.bags
        hand.seats, hand.turn, hand.order = 4, table.turn, table.order
        hand.left, hand.broken = 13 - table.won.sum(), table.spades_broken
        hand.a_lead_breaks = breaks_spades(game.rules_at(table), TRUMPS, TRUMPS)
        hand.hands_left = game.standing_at(table, 0).hands_left
        hand.sets[:], hand.blind_side = table.sets, (1, -1, 0)[table.blind + 1]
        hand.special = game.special_at(table)
        hand.is_decisive = may_decide(stakes_at(hand))
    return hands


@compiled
def stakes_at(hand: Hand) -> Stakes:
    bids, nils = as_tuple(hand.bids, MOST_SEATS), as_tuple(hand.nils, MOST_SEATS)
    scores, bags = as_tuple(hand.scores, MOST_SEATS), as_tuple(hand.bags, MOST_SEATS)
    rules = game.rules_at(hand)
    sets, is_decisive = (hand.sets[0], hand.sets[1]), hand.is_decisive > 0
    return Stakes(
        rules, bids, nils, scores, bags, hand.hands_left, is_decisive, sets, hand.blind_side
    )


@compiled
def bar_in(hand: Hand, suit: int) -> int:
    if hand.order and suit == hand.best_suit:
        return int(hand.bar)
    return NEVER if hand.order and suit != TRUMPS else 0


@compiled
def options(hand: Hand, out: NDArray[Any]) -> int:
    """Write the places of the distinct legal cards, and return their number."""
    held, seat, count, first, stop = hand.held, hand.turn, 0, 0, 4
    if held[seat, 0] and owes_a_club(hand.special, hand.order):
        out[0] = lowest(held[seat, 0])
        return 1
    may_trump = (hand.order or hand.broken) and hand.special not in BARS_TRUMPS
    if hand.order and held[seat, hand.led]:
        first, stop = hand.led, hand.led + 1
    elif not may_trump and held[seat, 0] | held[seat, 1] | held[seat, 2]:
        stop = TRUMPS
    for suit in range(first, stop):
        mine = held[seat, suit]
        starts = mine & (~(mine << 1) | 1 << bar_in(hand, suit))
        while starts:
            out[count] = suit * RANKS + lowest(starts)
            starts &= starts - 1
            count += 1
    return count


@compiled
def play(hand: Hand, place: int) -> None:
    seat, suit, index = hand.turn, place // RANKS, place % RANKS
    lower = (1 << index) - 1
    for each in range(hand.seats):
        hand.held[each, suit] = hand.held[each, suit] & lower | hand.held[each, suit] >> 1 & ~lower
    hand.live[suit] -= 1
    if hand.order == 0:
        hand.led = suit
    elif suit != hand.led:
        hand.voids[hand.led] |= 1 << seat
    if suit == TRUMPS and (hand.led != TRUMPS or hand.a_lead_breaks):
        hand.broken = 1
    if index >= bar_in(hand, suit):
        hand.best_suit, hand.best_seat, hand.bar = suit, seat, index
    elif suit == hand.best_suit:
        hand.bar -= 1
    hand.order, hand.turn = (hand.order + 1) % hand.seats, (seat + 1) % hand.seats
    if hand.order == 0:
        hand.turn, hand.left, hand.special = hand.best_seat, hand.left - 1, 0
        hand.won += 1 << WON_BITS * hand.turn


@compiled
def add_suit(hand: Hand, suit: int, out: list[int]) -> None:
    start = glance.SUITS + (suit == TRUMPS) * glance.SUIT_SIZE
    glance.add_suit(start, hand.held[hand.turn, suit], hand.live[suit], out)


@compiled
def add_trick(hand: Hand, out: list[int]) -> None:
    seats, seat, voids = hand.seats, hand.turn, hand.voids
    behind, led = (seat - hand.best_seat) % seats, hand.led
    glance.add_trick(seats, hand.order, behind, led, hand.best_suit, out)
    glance.add_voids(seats, seat, hand.order, voids[TRUMPS], voids[led], out)


@compiled
def add_goal(hand: Hand, out: list[int]) -> None:
    stakes = stakes_at(hand)
    side = hand.turn % stakes.rules.sides
    glance.add_contracts(stakes, hand.turn, hand.won, hand.left, out)
    worst = glance.worst_ending(stakes, side, hand.won, hand.left)
    glance.add_prices(stakes, side, worst, hand.left, out)


@compiled
def add_card(hand: Hand, suit: int, index: int, out: list[int]) -> None:
    kind, mine = glance.kind_of(suit, hand.order, hand.led), hand.held[hand.turn, suit]
    glance.add_card(kind, mine, hand.live[suit], bar_in(hand, suit), index, out)
    glance.add_cards_suit(kind, mine, hand.live[suit], out)


@compiled
def add_suit_voids(hand: Hand, suit: int, out: list[int]) -> None:
    kind = glance.kind_of(suit, hand.order, hand.led)
    glance.add_suit_voids(hand.seats, hand.turn, hand.voids[suit], kind, out)


@compiled
def observe(hands: Hands, out: Observations) -> None:
    """Fill a row of `out` for each hand."""
    indices = [0][:0]
    for row in range(len(hands)):
        hand = hands[row]
        indices.clear()
        add_goal(hand, indices)
        add_trick(hand, indices)
        for suit in range(4):
            add_suit(hand, suit, indices)
        out.input_count[row] = len(indices)
        for at, index in enumerate(indices):
            out.inputs[row, at] = index
        out.move_count[row] = options(hand, out.moves[row])
        for choice in range(out.move_count[row]):
            suit, place = divmod(int(out.moves[row, choice]), RANKS)
            indices.clear()
            add_card(hand, suit, place, indices)
            add_suit_voids(hand, suit, indices)
            out.trait_count[row, choice] = len(indices)
            for at, index in enumerate(indices):
                out.traits[row, choice, at] = index


@compiled
def play_all(hands: Hands, places: NDArray[Any]) -> None:
    for at in range(len(hands)):
        play(hands[at], int(places[at]))
