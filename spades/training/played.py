"""Finished hands by many kinds of player, for the belief to learn from."""

from collections.abc import Iterator
from random import Random

import numpy as np
import torch

from spades.analysis.bits import RANKS, codes_for
from spades.analysis.hunches import hunches
from spades.analysis.opening import usual_move
from spades.analysis.position import is_bidding
from spades.analysis.shares import books_heard
from spades.analysis.trials import CardTrials
from spades.bots import standard
from spades.bots.standard.bidding import choose_bid
from spades.bots.standard.play import choose_card
from spades.bots.touching import by_convention
from spades.cards import Card
from spades.match import Match
from spades.moves import Call, Move
from spades.rules import CLASSIC
from spades.training import game
from spades.training.catalogue import catalogue
from spades.training.lone import bid_deal
from spades.training.networks import Policy
from spades.training.observe import Observations, observe
from spades.training.playouts import best_moves
from spades.training.rare import wayward_seats, whims
from spades.training.simulate import dealt_tables, position_with

Played = tuple[Match, list[Move]]
"""A hand as it was dealt, and its moves."""

LONE_SHARE = 0.2
MID_MATCH_SHARE = 0.5
# Which seats are Standard's, as bits. The rest are the network's.
_STANDARD_SEATS = (0, 0, 0, 0b1111, 0b1111, 0b1111, 0b0101, 0b0001, 0b1110)
UNSCHOOLED_SHARE = 0.3  # Seats that lead the lowest of touching cards, as many people and bots do.
STRAYING_SHARE = 0.6  # Seats that stray from the network where it is unsure, as a search does.
HIGH_BID_SHARE, DEALS_A_HIGH_BID = 0.12, 50
LONE_SLIP = 0.02


def played_hands(policy: Policy, count: int, rng: np.random.Generator) -> Iterator[Played]:
    lone, chance = int(count * LONE_SHARE), Random(int(rng.integers(2**62)))
    yield from _with_partners(policy, count - lone, rng)
    yield from (_alone(chance) for _ in range(lone))


@torch.no_grad()
def _with_partners(policy: Policy, count: int, rng: np.random.Generator) -> Iterator[Played]:
    all_rules = [catalogue()[at] for at in rng.integers(len(catalogue()), size=count)]
    tables, is_mid_match = dealt_tables(all_rules, rng), rng.random(count) < MID_MATCH_SHARE
    rare = int(count * HIGH_BID_SHARE)
    tables[:rare], all_rules[:rare] = _highly_bid(policy, rare, rng), [CLASSIC] * rare
    tables["scores"] = (rng.integers(game.rule(tables, "target"), size=(2, count)) * is_mid_match).T
    tables["bags"] = (
        rng.integers(game.rule(tables, "bag_limit"), size=(2, count)) * is_mid_match
    ).T
    tables["daring"] = rng.integers(16, size=count) & rng.integers(16, size=count)
    tables["daring"] *= game.rule(tables, "blind_bid") == 0  # That choice came with the deal.
    starts, standards = tables.copy(), rng.choice(_STANDARD_SEATS, count)
    unschooled, wayward = rng.random((count, 4)) < UNSCHOOLED_SHARE, wayward_seats(count, rng)
    strays = rng.random((count, 4)) < STRAYING_SHARE
    scratch, moves = Observations.empty(count), np.zeros((game.MOVES_PER_HAND, count), np.int16)
    for step, made in enumerate(moves):
        deciding = observe(tables, scratch, made, False)
        seen, turn = scratch.take(slice(len(deciding))), tables["turn"][deciding]
        liking = policy(seen).numpy()
        luck = rng.gumbel(size=liking.shape) * strays[deciding, turn, None] * (step >= game.BIDS)
        choices = (liking + luck).argmax(1)
        for row in np.flatnonzero(standards[deciding] >> turn & 1):
            position = position_with(tables[deciding[row]], all_rules[deciding[row]])
            move, _ = choose_bid(position) if is_bidding(position) else choose_card(position)
            choices[row] = (seen.moves[row] == move).argmax()
        odd = np.flatnonzero(wayward[deciding] == turn)
        choices[odd] = whims(seen.take(odd), choices[odd], step < game.BIDS, rng)
        made[deciding] = seen.moves[np.arange(len(deciding)), choices]
        game.lead_the_top(tables, schooled := made.copy())
        made[:] = np.where(unschooled[np.arange(count), tables["turn"]], made, schooled)
        game.play(tables, made)
    for start, rules, own_moves in zip(starts, all_rules, moves.T.tolist(), strict=True):
        cards = codes_for(rules).card
        dealt = tuple(
            tuple(card for code, card in cards.items() if held[code // RANKS] >> code % RANKS & 1)
            for held in start["held"].tolist()
        )
        score = {name: start[name].tolist() for name in ("scores", "bags")}
        match = Match.new(0, rules, dealer=int(start["turn"] - 1) % 4, **score).with_cards(dealt)
        opening = _opening(match, own_moves[: game.BIDS], int(start["daring"]))
        yield match, opening + [cards[code] for code in own_moves[game.BIDS :]]


def _highly_bid(policy: Policy, count: int, rng: np.random.Generator) -> game.Tables:
    """Deals that draw high bids. Choosing them by what is public teaches nothing false."""
    tables = dealt_tables([CLASSIC] * count * DEALS_A_HIGH_BID, rng)
    bidding = tables.copy()
    for _ in range(game.BIDS):
        game.play(bidding, best_moves(policy, bidding))
    chosen: game.Tables = tables[np.argsort(-bidding["bids"].max(1), kind="stable")[:count]]
    return chosen


def _opening(match: Match, bids: list[int], daring: int) -> list[Move]:
    """The moves before the first lead, as the engine takes them."""
    while match.phase != "play":
        board = match.board
        move: Move = books_heard(board) + bids[board.bidding_order.index(board.turn)]
        if match.phase == "blind":
            move = Call.BLIND if daring >> board.turn & 1 else Call.LOOK
        elif match.phase in ("talk", "pass"):
            move = usual_move(match.view())
        match = match.play(move)
    return list(match.hand.moves)


def _alone(chance: Random) -> Played:
    match = bid_deal(chance)
    by_network = [chance.random() < 0.4 for _ in range(match.rules.seats)]
    start, moves = match.restart(), list(match.hand.moves)
    while not match.history:
        view = match.view()
        if len(view.legal_moves) == 1 or chance.random() < LONE_SLIP:
            moves.append(chance.choice(view.legal_moves))
        elif by_network[view.seat]:
            card = next(iter(hunches(view, CardTrials(view))))
            assert isinstance(card, Card)
            moves.append(by_convention(view, card))
        else:
            moves.append(standard(view).move)
        match = match.play(moves[-1])
    return start, moves
