"""The Classic game on bit masks, for many tables at once. A test holds it to the engine."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.bots.bits import NO_CARD, RANKS, TRUMPS
from spades.bots.odds import Standing
from spades.bots.position import (
    LED,
    NO_BID,
    OVERTOOK,
    BySeat,
    Position,
    final_standing,
    how_played,
)
from spades.rules import CLASSIC
from spades.training.jit import compiled

MOVES_PER_HAND = CLASSIC.seats + len(CLASSIC.deck)
_STAKES = (CLASSIC.target, CLASSIC.nil_value, CLASSIC.bag_limit, CLASSIC.bag_penalty)

TABLE = np.dtype(
    [
        ("held", np.int64, (4, 4)),
        ("last_played", np.int64, (4, 4)),
        *((by_seat, np.int64, 4) for by_seat in ("bids", "won", "voids")),
        *((by_side, np.int64, 2) for by_side in ("scores", "bags")),
        *((name, np.int64) for name in ("turn", "order", "led_suit", "best_card", "best_seat")),
        ("spades_broken", np.int64),
        ("strangers", np.int64),  # A bit for each seat that the learner does not play.
    ]
)

Table = Any
"""One record of the TABLE type."""
Tables = NDArray[Any]


def shuffled_owners(count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """For each of `count` tables, the seat that gets each card of the sorted deck."""
    return rng.permuted(np.tile(np.repeat(np.arange(4), 13), (count, 1)), axis=1)


def deal(tables: Tables, owners: NDArray[np.int64], dealers: NDArray[np.int64]) -> None:
    """Start a hand at every table, keeping its match score."""
    by_suit, rank_bits = owners.reshape(-1, 4, 13), 1 << np.arange(13)
    for seat in range(4):
        tables["held"][:, seat] = (by_suit == seat) @ rank_bits
    for name in ("won", "voids", "order", "spades_broken"):
        tables[name] = 0
    for name in ("last_played", "bids", "led_suit", "best_card", "best_seat"):
        tables[name] = -1
    tables["turn"] = (dealers + 1) % 4


@compiled
def _from(seat: int, values: Any) -> BySeat:
    return values[seat], values[(seat + 1) % 4], values[(seat + 2) % 4], values[(seat + 3) % 4]


@compiled
def standing_at(table: Table, side: int) -> Standing:
    scores, bags = table.scores, table.bags
    return Standing(scores[side], scores[1 - side], bags[side], bags[1 - side], *_STAKES)


@compiled
def standing_after_hand(table: Table) -> Standing:
    """North-South's standing once the finished hand is scored."""
    return final_standing(standing_at(table, 0), _from(0, table.bids), _from(0, table.won))


@compiled
def position_at(table: Table) -> Position:
    """What the seat on turn knows."""
    me, led = table.turn, table.led_suit
    seats = (me, (me + 1) % 4, (me + 2) % 4, (me + 3) % 4)
    hand = _from(0, table.held[me])
    a, b, c = table.held[seats[1]], table.held[seats[2]], table.held[seats[3]]
    unseen = (a[0] | b[0] | c[0], a[1] | b[1] | c[1], a[2] | b[2] | c[2], a[3] | b[3] | c[3])
    if table.bids[me] == NO_BID:
        playable = (0, 0, 0, 0)
    elif led >= 0 and hand[led]:
        playable = (
            hand[0] * (led == 0),
            hand[1] * (led == 1),
            hand[2] * (led == 2),
            hand[3] * (led == 3),
        )
    elif led < 0 and not table.spades_broken and hand[0] | hand[1] | hand[2]:
        playable = (hand[0], hand[1], hand[2], 0)
    else:
        playable = hand
    last = table.last_played
    return Position(
        hand,
        unseen,
        playable,
        _from(me, table.bids),
        _from(me, table.won),
        _from(me, table.voids),
        _from(0, last[me])
        + _from(0, last[seats[1]])
        + _from(0, last[seats[2]])
        + _from(0, last[seats[3]]),
        table.order,
        led,
        table.best_card,
        (table.best_seat - me) % 4 if table.best_card != NO_CARD else -1,
        table.spades_broken,
        standing_at(table, me % 2),
    )


@compiled
def _play_card(table: Table, card: int) -> None:
    seat = table.turn
    suit, rank = divmod(card, RANKS)
    how = how_played(card, table.led_suit, table.best_card)
    table.held[seat, suit] ^= 1 << rank
    table.last_played[seat, suit] = how * RANKS + rank
    if how == LED:
        table.led_suit = suit
        if suit == TRUMPS and not table.spades_broken:
            table.voids[seat] |= (1 << TRUMPS) - 1
    elif suit != table.led_suit:
        table.voids[seat] |= 1 << table.led_suit
        table.spades_broken |= suit == TRUMPS
    if how in (LED, OVERTOOK):
        table.best_card, table.best_seat = card, seat


@compiled
def play(tables: Tables, moves: NDArray[Any]) -> None:
    """Make one move, a bid or a card's code, at each table."""
    for index in range(len(tables)):
        table = tables[index]
        if table.bids[table.turn] == NO_BID:
            table.bids[table.turn] = moves[index]
        else:
            _play_card(table, int(moves[index]))
        table.turn = (table.turn + 1) % 4
        table.order = (table.order + 1) % 4
        if table.order == 0 and table.best_card != NO_CARD:
            table.won[table.best_seat] += 1
            table.turn = table.best_seat
            table.led_suit = table.best_card = table.best_seat = -1
