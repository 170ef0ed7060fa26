"""Par: what Expert makes of a seat's cards, with the same bots in the other seats."""

from collections.abc import Callable

from spades.autoplay import play_out
from spades.bots import LEVELS, Bot, expert
from spades.match import Match

_MOST_HANDS = 40

Levels = Callable[[int], str]
"""The level of the bot in a seat."""


def _bots(match: Match, seat: int, levels: Levels) -> list[Bot]:
    return [expert if s == seat else LEVELS[levels(s)] for s in range(match.rules.seats)]


def hand_par(match: Match, number: int, seat: int, levels: Levels) -> int:
    """The points that the seat's side scores in that hand."""
    played = play_out(match.restart(number), _bots(match, seat, levels), hands=1)
    return played.history[-1].sides[match.rules.side_of(seat)].points


def match_par(match: Match, seat: int, levels: Levels) -> Match:
    return play_out(match.restart(), _bots(match, seat, levels), hands=_MOST_HANDS)
