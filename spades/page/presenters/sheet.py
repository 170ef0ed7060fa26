"""The score sheet: each finished hand itemised, with all four hands face up."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypedDict

from spades.board import Board
from spades.hand import Hand
from spades.history.chance import LUCKS, is_by_chance
from spades.match import ScoredHand
from spades.page.presenters.cards import Face, face
from spades.page.presenters.dealing import misdeal_note
from spades.table.owed_par import stored_pars
from spades.table.sitting import Sitting
from spades.table.wording import Wording
from spades.words import counted, number, signed

_ROWS_AT_A_TIME = 250

_Cell = tuple[str, int] | None
"""A note and its points, or nothing where an item does not apply to a side."""


class SideScore(TypedDict):
    name: str
    record: str
    brief: str
    points: str
    total: str
    bags: int


class Cell(TypedDict):
    note: str
    points: str
    loss: bool


class Item(TypedDict):
    label: str
    cells: list[Cell | None]


class OpenHand(TypedDict):
    name: str
    note: str
    cards: list[Face]


class SheetRow(TypedDict):
    """`index` counts from 0, wherever the numbers of the hands begin."""

    index: int
    number: int
    verdict: str
    sides: list[SideScore]
    items: list[Item]
    hands: list[OpenHand]
    luck: str
    par: str | None
    first_try: list[SideScore] | None


def sheet(sitting: Sitting, start: int = 0, end: int | None = None) -> list[SheetRow]:
    """The rows in that range. In a very long match, only the latest of them."""
    history, pars = sitting.match.history, stored_pars(sitting)
    indices = range(len(history))[start:end][-_ROWS_AT_A_TIME:]
    return [_row(sitting, index, pars.get(history[index].hand.number)) for index in indices]


def verdict(scored: ScoredHand, words: Wording) -> str:
    """The hand's headline, from the player's side of the table."""
    board = scored.hand.board
    has_partners, us = board.rules.has_partners, scored.sides[words.side]
    if words.is_shared:
        points = [side.points for side in scored.sides]
        is_level = points.count(max(points)) > 1
        return "Level" if is_level else f"{words.side_does(points.index(max(points)), 'gain')} most"
    if not board.has_bidding:
        return (
            f"{'We' if has_partners else 'You'} took {counted(us.tricks, board.rules.trick_word)}"
        )
    if not us.made:
        return "We were set" if has_partners else "You were set"
    stakes = set(map(board.nil_stake, board.rules.seats_of(words.side)))
    nil = "Nil" if 1 in stakes else "Blind Nil"
    if any(points < 0 for points in us.nil_points):
        return f"{'Our' if has_partners else 'Your'} {nil} failed"
    if us.nil_points:
        return f"{nil} made"
    if board.is_blind(words.side):
        return f"Blind {us.contract} made"
    if us.bag_penalty:
        return "Too many bags"
    is_set = has_partners and not all(side.made for side in scored.sides)
    return "We set them" if is_set else "Contract made"


def _row(sitting: Sitting, index: int, par: int | None) -> SheetRow:
    scored, words = sitting.match.history[index], sitting.words
    hand, first = scored.hand, None if index else sitting.details.kind.first_try(sitting.match)
    board, rules = hand.board, hand.board.rules
    luck = _luck(hand, words.seat) if is_by_chance(rules) and not words.is_shared else ""
    items = [_item(scored, label, cell, words) for label, cell in _items(board).items()]
    return {
        "index": index,
        "number": hand.number,
        "verdict": verdict(scored, words),
        "sides": [_side(scored, side, words) for side in words.sides],
        "items": [item for item in items if any(item["cells"])],
        "hands": [
            {
                "name": words.who(seat),
                "note": _record_of(board, [seat]),
                "cards": [face(card) for by, card in board.plays if by == seat],
            }
            for seat in range(rules.seats)
        ],
        "luck": f"{misdeal_note(hand, words)} {luck}".strip(),
        "par": None if par is None else signed(par),
        "first_try": [_side(first, side, words) for side in words.sides] if first else None,
    }


def _luck(hand: Hand, seat: int) -> str:
    rules = hand.board.rules
    mine = hand.dealt[seat]
    dealt = " and ".join(counted(luck.count(mine), luck.noun) for luck in LUCKS)
    usual = " and ".join(f"{luck.mean(rules):.3g}" for luck in LUCKS)
    return f"You were dealt {dealt}. Chance averages {usual}."


def _record_of(board: Board, seats: Sequence[int]) -> str:
    won = f"won {sum(board.won[seat] for seat in seats)}"
    if board.talk and board.has_bidding:
        closer = max(seats, key=board.bidding_order.index)
        bid = board.bid_name(closer)
        if board.said_by(closer):
            return f"said {bid}, {won}"
        return f"bid {bid}, {won}" if seats[1:] else f"the side bid {bid}; {won} of its books"
    return f"bid {'+'.join(map(board.bid_name, seats))}, {won}" if board.has_bidding else won


def _side(scored: ScoredHand, side: int, words: Wording) -> SideScore:
    board = scored.hand.board
    seats = board.rules.seats_of(side)
    return {
        "name": words.side_name(side),
        "record": _record_of(board, seats),
        "brief": f"{board.won[side]}/{board.bid_name(side)}".rstrip("/").replace(
            "Blind Nil", "Blind"
        ),
        "points": signed(scored.sides[side].points),
        "total": number(scored.scores_after[side]),
        "bags": scored.bags_after[side],
    }


def _item(
    scored: ScoredHand, label: str, cell: Callable[[ScoredHand, int], _Cell], words: Wording
) -> Item:
    cells = [cell(scored, side) for side in words.sides]
    return {
        "label": label,
        "cells": [
            Cell(note=c[0], points=signed(c[1]), loss=c[1] < 0) if c else None for c in cells
        ],
    }


def _contract(scored: ScoredHand, side: int) -> _Cell:
    score = scored.sides[side]
    note = f"{score.tricks} of {score.contract}" + " blind" * scored.hand.board.is_blind(side)
    return (note, score.contract_points) if score.contract else None


def _tricks(scored: ScoredHand, side: int) -> _Cell:
    score = scored.sides[side]
    return None if scored.hand.board.has_bidding else (f"{score.tricks} won", score.contract_points)


def _nils(stake: int, scored: ScoredHand, side: int) -> _Cell:
    board = scored.hand.board
    stakes = filter(None, map(board.nil_stake, board.rules.seats_of(side)))
    points = [
        n for n, own in zip(scored.sides[side].nil_points, stakes, strict=True) if own == stake
    ]
    note = ", ".join("made" if nil > 0 else "failed" for nil in points)
    return (note, sum(points)) if points else None


def _bags(scored: ScoredHand, side: int) -> _Cell:
    score = scored.sides[side]
    note = "" if score.bag_points else f"{score.new_bags} taken"
    return (note, score.bag_points) if score.new_bags else None


def _penalty(scored: ScoredHand, side: int) -> _Cell:
    score = scored.sides[side]
    note = counted(scored.bags_before[side] + score.new_bags, "bag")
    return (note, score.bag_penalty) if score.bag_penalty else None


def _items(board: Board) -> dict[str, Callable[[ScoredHand, int], _Cell]]:
    return {
        "Contract": _contract,
        f"{board.rules.trick_word.title()}s": _tricks,
        "Nil": partial(_nils, 1),
        "Blind Nil": partial(_nils, 2),
        "Bags": _bags,
        "Penalty": _penalty,
    }
