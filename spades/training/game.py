"""Every partnership game on bit masks, for many tables at once. A test holds it to the engine."""

from collections import namedtuple
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.analysis.bits import NO_CARD, RANKS, TRUMPS, Masks, codes_for, top_of_run
from spades.analysis.choices import is_allowed
from spades.analysis.exchange import most_dangerous, most_harmless
from spades.analysis.odds import Standing
from spades.analysis.position import LED, OVERTOOK, BySeat, Position, final_standing, how_played
from spades.analysis.talk import honest_talk
from spades.bidding import NO_BID, cards_passed
from spades.following import BARS_TRUMPS, breaks_spades, owes_a_club
from spades.rules import Rules
from spades.rules.options import BLIND_DEFICIT
from spades.rules.rules import OPTIONS
from spades.rules.ways import Bidding, BlindNil, SpadeLead
from spades.scoring import NO_LIMIT, UNBID
from spades.training.jit import as_tuple, compiled

BIDS, CARDS = 4, 52
MOVES_PER_HAND = BIDS + CARDS
_TALK_STEPS = (2, 3, 2, 1)  # From each speaker to their partner, and from the dealer to the leader.

_RULE_NAMES = (*OPTIONS, "tricks", "seats", "sides")
RULE_COUNT = len(_RULE_NAMES)
CompiledRules = namedtuple("CompiledRules", _RULE_NAMES)  # type: ignore[misc]
"""Compiled code reads this just as the wheel's code reads a `Rules`."""

TABLE = np.dtype(
    [
        ("rules", np.int64, RULE_COUNT),
        *((by_suit, np.int64, (4, 4)) for by_suit in ("held", "passed", "last_played")),
        *((four, np.int64, 4) for four in ("deck", "bids", "stakes", "won", "voids", "books")),
        *((by_side, np.int64, 2) for by_side in ("scores", "bags", "sets", "possibles")),
        *((name, np.int64) for name in ("turn", "order", "led_suit", "best_card", "best_seat")),
        *((name, np.int64) for name in ("spades_broken", "hands_played", "step")),
        ("blind", np.int64),  # 1 if North-South's contract is blind, and -1 if East-West's is.
        ("possibles_held", np.int64, 4),
        ("daring", np.int64),  # A bit for each seat that will bid blind if it may.
        ("strangers", np.int64),  # A bit for each seat that the learner does not play.
    ]
)

Table = Any
"""One record of the TABLE type."""
Tables = NDArray[Any]


def rule_values(rules: Rules) -> list[int]:
    return [getattr(rules, name) for name in _RULE_NAMES]


def tables_for(all_rules: Sequence[Rules]) -> Tables:
    """A table at the start of a match, for each of these rule sets."""
    tables = np.zeros(len(all_rules), TABLE)
    tables["rules"] = list(map(rule_values, all_rules))
    tables["deck"] = [codes_for(rules).deck for rules in all_rules]
    return tables


def rule(tables: Tables, name: str) -> NDArray[np.int64]:
    """One option's value at each table."""
    values: NDArray[np.int64] = tables["rules"][:, _RULE_NAMES.index(name)]
    return values


@compiled
def rules_at(table: Table) -> Any:
    return CompiledRules(*as_tuple(table.rules, RULE_COUNT))


def shuffled_owners(count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """For each of `count` tables, the seat that gets each card of the sorted deck."""
    return rng.permuted(np.tile(np.repeat(np.arange(4), 13), (count, 1)), axis=1)


def deal(tables: Tables, owners: NDArray[np.int64], dealers: NDArray[np.int64]) -> None:
    """Start a hand at every table, keeping its match score. No deal is thrown in."""
    for name in ("held", "passed", "stakes", "won", "voids", "order", "step", "possibles", "blind"):
        tables[name] = 0
    for name in ("last_played", "led_suit", "best_card", "best_seat"):
        tables[name] = -1
    is_unbid = rule(tables, "unbid_first_hand") & (tables["hands_played"] == 0)
    tables["bids"] = np.where(is_unbid, UNBID, NO_BID)[:, None]
    tables["spades_broken"] = rule(tables, "spade_lead") == SpadeLead.ANY_TIME
    tables["turn"] = (dealers + 1) % 4
    _hand_out(tables, owners)
    for index in np.flatnonzero((rule(tables, "bidding") == Bidding.TEAM) & (is_unbid == 0)):
        _prepare_talk(tables[index])


def _prepare_talk(table: Table) -> None:
    """What each speaker will say depends on their cards alone. A blind side is settled first."""
    rules, first = _rules_from(tuple(table["rules"].tolist())), int(table["turn"])
    for speaker in first, (first + 1) % 4:
        behind = table["scores"][1 - speaker % 2] - table["scores"][speaker % 2]
        if rules.blind_bid and behind >= BLIND_DEFICIT and table["daring"] >> speaker & 1:
            half = rules.blind_bid // 2
            table["bids"][[speaker, (speaker + 2) % 4]] = half, rules.blind_bid - half
            table["blind"] = 1 - 2 * (speaker % 2)
        talk = honest_talk(rules, tuple(table["held"][speaker].tolist()))
        table["books"][speaker], table["possibles_held"][speaker] = talk.books, talk.possibles


@cache
def _rules_from(values: tuple[int, ...]) -> Rules:
    pairs = zip(OPTIONS.items(), values, strict=False)
    return Rules(**{name: type(option.offered[0])(value) for (name, option), value in pairs})  # type: ignore[arg-type]


@compiled
def _hand_out(tables: Tables, owners: NDArray[np.int64]) -> None:
    for index in range(len(tables)):
        table, dealt = tables[index], 0
        for code in range(4 * RANKS):
            if table.deck[code // RANKS] >> code % RANKS & 1:
                table.held[owners[index, dealt], code // RANKS] |= 1 << code % RANKS
                dealt += 1


@compiled
def _from(seat: int, values: Any) -> BySeat:
    return values[seat], values[(seat + 1) % 4], values[(seat + 2) % 4], values[(seat + 3) % 4]


@compiled
def standing_at(table: Table, side: int) -> Standing:
    scores, bags, limit = table.scores, table.bags, rules_at(table).hand_limit
    left = max(limit - table.hands_played, 1) if limit else NO_LIMIT
    return Standing(
        scores[side],
        scores[1 - side],
        bags[side],
        bags[1 - side],
        left,
        rules_at(table),
        0,
        table.sets[side],
        table.sets[1 - side],
        table.blind * (1 - 2 * side),
    )


@compiled
def standing_after_hand(table: Table) -> Standing:
    """North-South's standing once the finished hand is scored."""
    bids, stakes, won = _from(0, table.bids), _from(0, table.stakes), _from(0, table.won)
    return final_standing(standing_at(table, 0), bids, stakes, won)


@compiled
def _unseen_by(table: Table, me: int) -> Masks:
    a, b, c = table.held[(me + 1) % 4], table.held[(me + 2) % 4], table.held[(me + 3) % 4]
    return a[0] | b[0] | c[0], a[1] | b[1] | c[1], a[2] | b[2] | c[2], a[3] | b[3] | c[3]


@compiled
def special_at(table: Table) -> int:
    """The table's rule for the first trick, until that is over."""
    return int(rules_at(table).first_trick) if table.step < BIDS + 4 else 0


@compiled
def _playable(table: Table) -> Masks:
    led, hand, special = table.led_suit, _from(0, table.held[table.turn]), special_at(table)
    if table.bids[table.turn] == NO_BID:
        return (0, 0, 0, 0)
    if hand[0] and owes_a_club(special, table.order):
        return (hand[0] & -hand[0], 0, 0, 0)
    if led >= 0 and hand[led]:
        return (
            hand[0] * (led == 0),
            hand[1] * (led == 1),
            hand[2] * (led == 2),
            hand[3] * (led == 3),
        )
    may_trump = (led >= 0 or table.spades_broken) and special not in BARS_TRUMPS
    return hand if may_trump or not hand[0] | hand[1] | hand[2] else (hand[0], hand[1], hand[2], 0)


@compiled
def position_at(table: Table) -> Position:
    """What the seat on turn knows."""
    me, order = table.turn, table.order
    if table.step < BIDS:
        order = 0 if table.bids[me] == UNBID else 4 - (table.bids == NO_BID).sum()
    last = table.last_played
    return Position(
        _from(0, table.held[me]),
        _unseen_by(table, me),
        _playable(table),
        _from(0, table.deck),
        _from(0, table.passed[me]),
        _from(me, table.bids),
        _from(me, table.stakes),
        _from(me, table.won),
        _from(me, table.voids),
        _from(0, last[me])
        + _from(0, last[(me + 1) % 4])
        + _from(0, last[(me + 2) % 4])
        + _from(0, last[(me + 3) % 4]),
        order,
        table.led_suit,
        table.best_card,
        (table.best_seat - me) % 4 if table.best_card != NO_CARD else -1,
        table.spades_broken,
        standing_at(table, me % 2),
        (table.possibles[me % 2], table.possibles[1 - me % 2]),
    )


@compiled
def _goes_blind(table: Table) -> bool:
    me, when = table.turn, rules_at(table).blind_nil
    if when == BlindNil.OFF or not table.daring >> me & 1 or table.stakes[(me + 2) % 4] > 1:
        return False
    is_behind = table.scores[1 - me % 2] - table.scores[me % 2] >= BLIND_DEFICIT
    return (is_behind or when == BlindNil.ALWAYS) and is_allowed(position_at(table), 0)


@compiled
def _is_speaking(table: Table) -> bool:
    return bool(rules_at(table).bidding == Bidding.TEAM and table.step % 2 == 0)


@compiled
def has_no_say(table: Table) -> bool:
    """Whether this turn passes without a decision. Every table takes the same number of turns."""
    if table.step >= BIDS:
        return False
    return bool(table.bids[table.turn] != NO_BID or _is_speaking(table) or _goes_blind(table))


@compiled
def _bid(table: Table, bid: int) -> None:
    seat = table.turn
    if _is_speaking(table):
        table.bids[seat], table.possibles[seat % 2] = table.books[seat], table.possibles_held[seat]
    elif _goes_blind(table):
        table.bids[seat], table.stakes[seat] = 0, 2
    else:
        table.bids[seat], table.stakes[seat] = bid, bid == 0 and rules_at(table).nil_value > 0


@compiled
def _begin_play(table: Table) -> None:
    for step in range(4):
        giver = (table.turn + step) % 4
        if not table.stakes[(giver + 2) % 4]:
            count = cards_passed(rules_at(table), table.stakes[giver])
            _pass_cards(table, giver, count)
            _pass_cards(table, (giver + 2) % 4, count)
    for seat in range(4):
        if (
            owes_a_club(special_at(table), 0)
            and table.held[seat, 0] & table.deck[0] & -table.deck[0]
        ):
            table.turn = seat


@compiled
def _pass_cards(table: Table, seat: int, count: int) -> None:
    for _ in range(count):
        hand = _from(0, table.held[seat])
        unseen = _unseen_by(table, seat)
        card = most_dangerous(hand, unseen) if table.stakes[seat] else most_harmless(hand, unseen)
        suit, bit = card // RANKS, 1 << card % RANKS
        table.held[seat, suit] ^= bit
        table.held[(seat + 2) % 4, suit] |= bit
        table.passed[seat, suit] |= bit


@compiled
def _play_card(table: Table, card: int) -> None:
    seat = table.turn
    suit, rank = divmod(card, RANKS)
    how = how_played(card, table.led_suit, table.best_card)
    table.held[seat, suit] ^= 1 << rank
    table.last_played[seat, suit] = how * RANKS + rank
    is_last_resort = special_at(table) in BARS_TRUMPS or (how == LED and not table.spades_broken)
    if suit == TRUMPS and table.led_suit != TRUMPS and is_last_resort:
        table.voids[seat] |= (1 << TRUMPS) - 1
    if how == LED:
        table.led_suit = suit
    elif suit != table.led_suit:
        table.voids[seat] |= 1 << table.led_suit
    table.spades_broken |= breaks_spades(rules_at(table), suit, table.led_suit)
    if how in (LED, OVERTOOK):
        table.best_card, table.best_seat = card, seat


@compiled
def lead_the_top(tables: Tables, moves: NDArray[Any]) -> None:
    """Change each lead to the top of its touching cards, as the bots do."""
    for index in range(len(tables)):
        table = tables[index]
        if table.step >= BIDS and table.order == 0 and not owes_a_club(special_at(table), 0):
            suit, rank = divmod(int(moves[index]), RANKS)
            mine, unseen = table.held[table.turn, suit], _unseen_by(table, table.turn)[suit]
            moves[index] = suit * RANKS + top_of_run(mine, unseen, rank)


@compiled
def play(tables: Tables, moves: NDArray[Any]) -> None:
    """Make one move, a bid or a card's code, at each table."""
    for index in range(len(tables)):
        table = tables[index]
        if table.step >= BIDS:
            _play_card(table, int(moves[index]))
        elif table.bids[table.turn] == NO_BID:
            _bid(table, int(moves[index]))
        is_talking = table.step < BIDS and rules_at(table).bidding == Bidding.TEAM
        table.turn = (table.turn + (_TALK_STEPS[table.step] if is_talking else 1)) % 4
        table.step += 1
        table.order = (table.order + 1) % 4
        if table.step == BIDS:
            _begin_play(table)
        if table.order == 0 and table.best_card != NO_CARD:
            table.won[table.best_seat] += 1
            table.turn = table.best_seat
            table.led_suit = table.best_card = table.best_seat = -1
