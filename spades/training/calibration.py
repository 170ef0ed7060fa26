"""Checks the belief against the real cards, at tables of each level."""

from collections.abc import Callable, Iterator
from math import log2
from statistics import fmean
from typing import NamedTuple

from spades.analysis import Belief
from spades.analysis.knowledge import Knowledge
from spades.analysis.layouts import Layouts
from spades.arena.measure import margin_per_hand
from spades.bots import Bot, standard
from spades.match import Match
from spades.rules import Rules
from spades.training import fast

FIRST_DEAL = 3_300_001
EVERY = 3  # Neighbouring turns say much the same, so every third is checked.
GIVEN, BAND = (0.1, 0.3, 0.5, 0.7, 0.9), 0.05


class Forecast(NamedTuple):
    given: float
    by_voids: float
    """The chance if every layout that the rules allow were as likely as any other."""
    is_there: bool


def calibration(rules: Rules, hands: int, first_deal: int = FIRST_DEAL) -> Iterator[str]:
    """The lines of the report. A hand is one sample, since its forecasts go together."""
    for name, bot in ("Standards", standard), ("Experts", fast.expert):
        deals = range(first_deal, first_deal + hands)
        by_hand = [_forecasts(Match.new(deal, rules, hand_number=2), bot) for deal in deals]
        yield f"A table of {name}"
        for given in GIVEN:
            band = [[each for each in own if abs(each.given - given) <= BAND] for own in by_hand]
            mean = fmean([each.given for own in band for each in own] or [given])
            yield f"  given {mean:.1%}: there in {_mean(band, lambda each: each.is_there, '.1%')}"
        true = [[each for each in own if each.is_there] for own in by_hand]
        for label, measure, style in (
            ("the chance given to a card's real holder", lambda each: each.given, ".1%"),
            ("the same, by voids alone", lambda each: each.by_voids, ".1%"),
            ("bits of doubt a card, by voids alone", lambda each: -log2(each.by_voids), ".3f"),
            ("bits gained a card", lambda each: log2(each.given / each.by_voids), ".3f"),
        ):
            yield f"  {label}: {_mean(true, measure, style)}"


def _mean(by_hand: list[list[Forecast]], measure: Callable[[Forecast], float], style: str) -> str:
    if not any(by_hand):
        return "none"
    totals = [sum(map(measure, own)) for own in by_hand]
    mean, low, _ = margin_per_hand(totals, list(map(len, by_hand)))
    return f"{mean:{style}} ± {0 if low is None else mean - low:{style}}"


def _forecasts(match: Match, bot: Bot) -> list[Forecast]:
    found = []
    while not match.history:
        view = match.view()
        if match.phase == "play" and (len(match.hand.moves) + match.deal) % EVERY == 0:
            belief, even = Belief(view), Layouts(Knowledge(view))
            found += [
                Forecast(belief.chance(seat, card), by_voids[seat], card in held)
                for card, by_voids in zip(even.cards, even.chances(), strict=True)
                for seat, held in enumerate(match.hand.held)
                if 0 < by_voids[seat] < 1 - 1e-9
            ]
        match = match.play(bot(view).move)
    return found
