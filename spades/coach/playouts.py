"""A second opinion on a card: Expert's network plays it out against another, on likely layouts.

The judge is at its worst late in a hand with a Nil alive, which is where playouts are cheapest.
"""

from collections.abc import Iterator
from functools import cache
from math import sqrt

from spades.analysis.bits import codes_for
from spades.analysis.choices import distinct_cards
from spades.analysis.layouts import Layout
from spades.analysis.odds import Standing, chance_per_point, margin, win_chance
from spades.analysis.policy.network import shipped_network
from spades.analysis.position import Position, final_standing, position_of
from spades.board import Board
from spades.cards import Card
from spades.coach.judge import Worth
from spades.coach.likely import likely_layouts
from spades.view import View

_ROUNDS = 3
_TRICKS_A_ROUND = 80  # With each card. The two take about half a second in the page.
_SPREAD = 50  # Points, between one layout's result and another's.


def second_opinions(
    view: View, better: Card, worse: Card, judged: Worth
) -> Iterator[tuple[Worth, float]]:
    """What `better` gains over `worse`, and the likely error, after each round of playouts."""
    position = position_of(view)
    now, choose = position.standing, cache(_networks_card)
    per_point = chance_per_point(now, win_chance(now))
    count = len(view.hand) ** 3 / 30  # The playouts that the judge's estimate is worth.
    points, for_match = (value * count for value in judged)

    @cache
    def played_out(card: Card, layout: Layout) -> Standing:
        board, hands = view.board, _hands(view, layout)
        while (board := _after(board, hands, card)).phase != "over":
            held = tuple(hands[board.turn])
            seen = View(board.turn, held, board, view.scores, view.bags, view.hands_left)
            card = codes_for(view.rules).card[choose(position_of(seen))]
        a, b, c, d = board.won[view.seat :] + board.won[: view.seat]
        return final_standing(now, position.bids, position.stakes, (a, b, c, d))

    layouts = likely_layouts(view, _ROUNDS * (_TRICKS_A_ROUND // len(view.hand)))
    for start in range(_ROUNDS):
        for layout in layouts[start::_ROUNDS]:
            first, second = played_out(better, layout), played_out(worse, layout)
            points += margin(first) - margin(second)
            for_match += (win_chance(first) - win_chance(second)) / per_point
            count += 1
        yield Worth(points / count, for_match / count), _SPREAD / sqrt(count)


def _hands(view: View, layout: Layout) -> list[list[Card]]:
    codes = codes_for(view.rules).of.items()
    others = ([card for card, code in codes if held >> code & 1] for held in layout)
    from_mine = [list(view.hand), *others]
    return from_mine[-view.seat :] + from_mine[: -view.seat]


def _after(board: Board, hands: list[list[Card]], card: Card) -> Board:
    hands[board.turn].remove(card)
    return board.after(card)


def _networks_card(position: Position) -> int:
    cards = distinct_cards(position)
    if len(cards) == 1:
        return cards[0]
    return max(zip(shipped_network().logits(position, cards), cards, strict=True))[1]
