"""The score sheet: each finished hand itemised, with all four hands face up."""

from collections.abc import Callable

from spades.match import Match, ScoredHand
from spades.moves import NIL
from spades.table.chance import LUCKS
from spades.table.choices import card_json
from spades.table.fields import Json
from spades.table.wording import PLAYER, bid_name, counted, number, side_name, signed, who

_Cell = tuple[str, int] | None
"""A note and its points, or nothing where an item does not apply to a side."""


def sheet(match: Match) -> list[Json]:
    return [_row(scored) for scored in match.history]


def verdict(scored: ScoredHand) -> str:
    """The hand's headline, from the player's side of the table."""
    board = scored.hand.board
    ours = board.rules.side_of(PLAYER)
    us = scored.sides[ours]
    if not us.made:
        return "We were set"
    if any(points < 0 for points in us.nil_points):
        return "Our Nil failed"
    if us.nil_points:
        return "Nil made"
    if us.bag_penalty:
        return "Too many bags"
    return "Contract made" if all(side.made for side in scored.sides) else "We set them"


def _row(scored: ScoredHand) -> Json:
    hand = scored.hand
    board, rules = hand.board, hand.board.rules
    items = [_item(scored, label, cell) for label, cell in _ITEMS.items()]
    mine = hand.dealt[PLAYER]
    dealt = " and ".join(counted(luck.count(mine), luck.noun) for luck in LUCKS)
    usual = " and ".join(f"{luck.mean(rules):g}" for luck in LUCKS)
    return {
        "number": hand.number,
        "verdict": verdict(scored),
        "sides": [_side(scored, side) for side in range(rules.sides)],
        "items": [item for item in items if any(item["cells"])],
        "hands": [
            {
                "name": who(rules, seat),
                "note": f"bid {bid_name(board.bids[seat] or NIL)}, won {board.won[seat]}",
                "cards": [card_json(card) for card in hand.dealt[seat]],
            }
            for seat in range(rules.seats)
        ],
        "luck": f"You were dealt {dealt}. Chance averages {usual}.",
    }


def _side(scored: ScoredHand, side: int) -> Json:
    board = scored.hand.board
    seats = board.rules.seats_of(side)
    return {
        "name": side_name(board.rules, side),
        "bids": "+".join(bid_name(board.bids[seat] or NIL) for seat in seats),
        "won": sum(board.won[seat] for seat in seats),
        "points": signed(scored.sides[side].points),
        "total": number(scored.scores_after[side]),
        "bags": scored.bags_after[side],
    }


def _item(scored: ScoredHand, label: str, cell: Callable[[ScoredHand, int], _Cell]) -> Json:
    cells = [cell(scored, side) for side in range(len(scored.sides))]
    return {
        "label": label,
        "cells": [c and {"note": c[0], "points": signed(c[1]), "loss": c[1] < 0} for c in cells],
    }


def _contract(scored: ScoredHand, side: int) -> _Cell:
    score = scored.sides[side]
    note = f"{score.tricks} of {score.contract}"
    return (note, score.contract_points) if score.contract else None


def _nils(scored: ScoredHand, side: int) -> _Cell:
    points = scored.sides[side].nil_points
    note = ", ".join("made" if nil > 0 else "failed" for nil in points)
    return (note, sum(points)) if points else None


def _bags(scored: ScoredHand, side: int) -> _Cell:
    bags = scored.sides[side].new_bags
    return ("", bags) if bags else None


def _penalty(scored: ScoredHand, side: int) -> _Cell:
    score = scored.sides[side]
    note = counted(scored.bags_before[side] + score.new_bags, "bag")
    return (note, score.bag_penalty) if score.bag_penalty else None


_ITEMS = {"Contract": _contract, "Nil": _nils, "Bags": _bags, "Penalty": _penalty}
