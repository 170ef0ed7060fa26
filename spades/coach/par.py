"""Par: what Expert makes of a seat's cards, with the same bots in the other seats."""

from collections.abc import Callable
from dataclasses import replace

from spades.bots import LEVELS, VERSIONS, Decision
from spades.bots.expert import deliberate
from spades.match import Match
from spades.slices import Sliced, finish
from spades.view import View

PAR_MAKER = f"expert bot {VERSIONS['expert']}"
"""A par carries this, since another version may play differently."""
MOST_HANDS = 40
"""Of a whole match's par."""

Levels = Callable[[int], str]
"""The level of the bot in a seat."""
HandPlayer = Callable[[Match, tuple[str, ...]], Match]
"""Gives the result of `playing_hand`, which it may have kept."""


def deciding(level: str, view: View) -> Sliced[Decision]:
    """Only Expert takes more than one slice."""
    return (yield from deliberate(view)) if level == "expert" else LEVELS[level](view)


def playing_hand(start: Match, lineup: tuple[str, ...]) -> Sliced[Match]:
    """The match once bots of these levels, clockwise from North, have played its hand."""
    match = start
    while match.turn is not None and len(match.history) == len(start.history):
        decision = yield from deciding(lineup[match.turn], match.view())
        match = match.play(decision.move)
        yield
    return match


def _at_once(start: Match, lineup: tuple[str, ...]) -> Match:
    return finish(playing_hand(start, lineup))


def hand_par(
    match: Match, number: int, seat: int, levels: Levels, play: HandPlayer = _at_once
) -> int:
    """The points that the seat's side scores in that hand."""
    played = _after_hand(match.restart(number), seat, levels, play)
    return played.history[-1].sides[match.rules.side_of(seat)].points


def match_par(
    match: Match, seat: int, levels: Levels, play: HandPlayer = _at_once, hands: int = MOST_HANDS
) -> Match:
    played = match.restart()
    while not played.is_over and len(played.history) < hands:
        played = _after_hand(played, seat, levels, play)
    return played


def _after_hand(start: Match, seat: int, levels: Levels, play: HandPlayer) -> Match:
    lineup = tuple("expert" if s == seat else levels(s) for s in range(start.rules.seats))
    # Without its history, a hand is the same work however its score was reached.
    played = play(replace(start, history=()), lineup)
    return replace(played, history=start.history + played.history)
