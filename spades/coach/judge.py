"""What each legal move is worth at a partnership table, on what the mover can see.

A network estimates it, trained on playouts by Expert. The last two tricks are counted out instead.
"""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from math import exp
from typing import NamedTuple

from spades.analysis.bits import RANKS, codes_for
from spades.analysis.choices import distinct_cards
from spades.analysis.endgame import COUNTED_TRICKS, EVERY_LAYOUT, Endgame
from spades.analysis.layouts import Layouts
from spades.analysis.odds import Standing, chance_per_point, margin, win_chance
from spades.analysis.policy.network import LOGIT_UNIT, Network
from spades.analysis.position import Position, position_of, tricks_left
from spades.analysis.weights import FRACTION_BITS
from spades.cards import Card
from spades.coach.scale import POINTS_PER_UNIT, TRICK_COUNTS
from spades.moves import Move
from spades.view import View

WEIGHTS_FILE = "judge.bin"
_EXACT_UNIT = 1000  # The count is in whole numbers.


class Worth(NamedTuple):
    """Only differences between the moves of one decision mean anything."""

    points: float
    """The margin over the other side, with each bag bearing its share of the penalty."""
    for_match: float
    """The chance of winning the match, as the points that would move it as far."""


class Chances(NamedTuple):
    tricks: list[float]
    """Of taking none, one, two and so on, after a sound ordinary bid."""
    nil: float


@cache
def shipped_judge() -> Network:
    return Network(files("spades.coach").joinpath(WEIGHTS_FILE).read_bytes())


def can_judge(view: View) -> bool:
    return view.rules.has_partners and view.phase in ("bid", "play")


def worths(view: View) -> dict[Move, Worth]:
    position, codes = position_of(view), codes_for(view.rules).of
    if view.phase == "bid":
        bids = [bid for bid in view.legal_moves if isinstance(bid, int)]
        return dict(zip(bids, _estimated(position, bids), strict=True))
    distinct = distinct_cards(position)
    is_counted = tricks_left(position) <= COUNTED_TRICKS and len(distinct) > 1
    values = (_counted if is_counted else _estimated)(position, distinct)

    def worth(card: Card) -> Worth:
        """That of the lowest of its equals."""
        under = (at for at, code in enumerate(distinct) if card.suit * RANKS <= code <= codes[card])
        return values[max(under)]

    return {card: worth(card) for card in view.legal_moves if isinstance(card, Card)}


def chances(view: View) -> Chances:
    *logits, nil = (
        value / (1 << FRACTION_BITS)
        for value in shipped_judge().context(position_of(view))[-TRICK_COUNTS - 1 :]
    )
    weights = [exp(logit - max(logits)) for logit in logits]
    return Chances([weight / sum(weights) for weight in weights], 1 / (1 + exp(-nil)))


def _estimated(position: Position, moves: list[int]) -> list[Worth]:
    network, unit = shipped_judge(), POINTS_PER_UNIT / LOGIT_UNIT
    context = network.context(position)
    points, extras = (network.scores(position, moves, context, head) for head in range(2))
    return [Worth(p * unit, (p + extra) * unit) for p, extra in zip(points, extras, strict=True)]


def _counted(position: Position, cards: list[int]) -> list[Worth]:
    now, layouts = position.standing, Layouts(position).spread(EVERY_LAYOUT)
    per_point = chance_per_point(now, win_chance(now))

    def means(measure: Callable[[Standing], float]) -> list[float]:
        endgame = Endgame(position, lambda final: round(measure(final) * _EXACT_UNIT))
        columns = zip(*(endgame.values(layout, cards) for layout in layouts), strict=True)
        return [sum(column) / len(layouts) / _EXACT_UNIT for column in columns]

    return list(map(Worth, means(margin), means(lambda final: win_chance(final) / per_point)))
