"""Checks the coach's grades and chances against a second opinion, on deals that no tuning used.

South is a sound player among Standards. Its own moves are graded, and now and then a planted slip.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from spades.arena.measure import margin_per_hand, win_rate
from spades.arena.players import Player
from spades.bots import standard
from spades.coach.grades import Grade
from spades.coach.hint import explained
from spades.coach.judgement import BLUNDER, is_judged, judging, judging_move
from spades.coach.winners import winners
from spades.match import Match
from spades.moves import Move
from spades.rules import CLASSIC, PRESETS, SOUTH
from spades.slices import finish
from spades.training import fast
from spades.training.forecasts import Forecast, forecasts_in
from spades.training.judge import Judge, Merits, error_of
from spades.training.networks import Policy
from spades.trick import winning_play
from spades.view import View

FIRST_DEAL = 3_400_001
TABLES = ("classic", "last-hands", "jokers", "solo")
PLANTED_SHARE, HINTED_SHARE = 0.03, 0.07
SCOUTING_ROUNDS = 24, 72
_BANDS = 5


class Flagged(NamedTuple):
    claimed: float
    found: float
    """By the judge."""
    found_again: float
    """By the coach's own playouts, on new guesses."""
    really: float
    """By the judge, on the real cards alone."""


class Audit:
    def __init__(self, policy: Policy, south: Player, seed: int, hunted_share: float) -> None:
        """The judge looks for a blunder in that share of South's own moves."""
        self._policy, self._south, self._chance = policy, south, Random(seed)
        self._hunted_share = hunted_share
        self._flagged: list[Flagged] = []
        self._blunders: dict[str, list[bool]] = {"South's own": [], "planted": []}
        self._forecasts: list[Forecast] = []
        self._hints_flagged: list[bool] = []
        self._winners: dict[str, list[bool]] = {"sure": [], "likely": [], "possible": []}

    def play(self, table: str, deal: int) -> None:
        match, bid_on = _start(table, deal), None
        while not match.history:
            view = match.view()
            move = self._south.move(view) if view.seat == SOUTH else standard(view).move
            if view.seat == SOUTH and is_judged(view) and len(fast.trials_for(view).moves) > 1:
                self._examine(match, move)
            bid_on = view if (view.seat, view.phase) == (SOUTH, "bid") else bid_on
            match = match.play(move)
        board = match.history[0].hand.board
        if bid_on and not board.nil_stake(SOUTH):
            won = {winning_play(trick).card for trick in board.tricks}
            for name, cards in winners(bid_on)._asdict().items():
                self._winners[name] += [card in won for card in cards]

    def _examine(self, match: Match, move: Move) -> None:
        view, chance = match.view(), self._chance
        grade = _graded(view, move)
        if grade.is_mistake:
            self._flagged.append(self._checked(match, grade))
        if chance.random() < self._hunted_share and self._is_a_blunder(view, move):
            self._blunders["South's own"].append(grade.is_mistake)
        is_tense = view.phase == "bid" or any(map(view.board.nil_alive, range(view.rules.seats)))
        if chance.random() < PLANTED_SHARE * (1 + 2 * is_tense):
            slip = chance.choice(view.legal_moves[: 9 if view.phase == "bid" else None])
            if self._is_a_blunder(view, slip):
                self._blunders["planted"].append(_graded(view, slip).is_mistake)
        if chance.random() < HINTED_SHARE:
            hint = explained(finish(judging(view, fast.trials_for(view))))
            self._forecasts += forecasts_in(hint, Judge(self._policy, view))
            self._hints_flagged.append(_graded(view, hint.move).is_mistake)

    def _checked(self, match: Match, grade: Grade) -> Flagged:
        def is_clear(gains: Merits) -> bool:  # So that a close call's sign is not mere noise.
            return abs(float(gains.mean())) >= 2.5 * error_of(gains)

        judge, moves = Judge(self._policy, grade.view), (grade.best, grade.move)
        better, own = judge.merits([judge.on_the_real_cards(moves, match.hand.held)])[0]
        found, again = (
            float(each.gains(*moves, is_clear).mean()) for each in (judge, Judge(None, grade.view))
        )
        return Flagged(grade.cost, found, again, better - own)

    def _is_a_blunder(self, view: View, move: Move) -> bool:
        """The judge scouts for a better move, and then measures it on guesses of its own."""
        judge, trials = Judge(self._policy, view), fast.trials_for(view)
        rivals = [each for each in trials.moves if each != trials.stands_for[move]]
        if view.phase == "bid":
            usual = int(str(standard(view).move))
            rivals = [bid for bid in rivals if bid in (0, usual - 1, usual, usual + 1)]
        for count in SCOUTING_ROUNDS:
            own, *others = judge.merits(judge.on_new_guesses([move, *rivals], count))
            gains = {rival: merits - own for rival, merits in zip(rivals, others, strict=True)}
            hopeful = (r for r in rivals if gains[r].mean() + 2 * error_of(gains[r]) >= BLUNDER)
            if not (rivals := sorted(hopeful, key=lambda rival: -gains[rival].mean())):
                return False

        def is_clear(gains: Merits) -> bool:
            return abs(float(gains.mean()) - BLUNDER) >= 2 * error_of(gains)

        return bool(judge.gains(rivals[0], move, is_clear).mean() >= BLUNDER)

    def lines(self) -> Iterator[str]:
        flagged = self._flagged
        if len(flagged) > 1:
            claimed, found, again, really = zip(*flagged, strict=True)
            yield f"flagged moves, with {fmean(claimed):.1f} points claimed:"
            for name, gains in ("the judge", found), ("the coach's playouts, afresh", again):
                better = share_in_words([gain > 0 for gain in gains])
                yield f"  by {name}: better in {better}, {_mean(gains)}"
            yield f"  on the real cards: {_mean(really)}"
        for name, outcomes in self._blunders.items():
            yield f"blunders flagged, {name}: {share_in_words(outcomes)}"
        yield f"hints that a review calls mistakes: {share_in_words(self._hints_flagged)}"
        for band in range(_BANDS):
            own = [f for f in self._forecasts if min(int(f.stated * _BANDS), _BANDS - 1) == band]
            if len(own) > 1:
                miss, low, high = margin_per_hand([f.found - f.stated for f in own], [1] * len(own))
                yield (
                    f"{len(own)} chances stated at {fmean(f.stated for f in own):.0%}: "
                    f"the judge finds {miss:+.1%} ({low:+.1%} to {high:+.1%})"
                )
        for name, outcomes in self._winners.items():
            yield f"cards counted {name} that won a trick: {share_in_words(outcomes)}"


def _start(table: str, deal: int) -> Match:
    if table != "last-hands":
        return Match.new(deal, PRESETS[table])
    chance, target = Random(deal), CLASSIC.target
    scores = [target - chance.randint(5, 100), target - chance.randint(5, 170)]
    return Match.new(deal, scores=chance.sample(scores, 2), bags=chance.choices(range(10), k=2))


def _graded(view: View, move: Move) -> Grade:
    return Grade(finish(judging_move(view, move, trials=fast.trials_for(view))), move)


def _mean(gains: tuple[float, ...]) -> str:
    value, low, high = margin_per_hand(gains, [1] * len(gains))
    return f"{value:.1f} found ({low:.1f} to {high:.1f})"


def share_in_words(outcomes: list[bool]) -> str:
    if len(outcomes) < 2:
        return f"{sum(outcomes)} of {len(outcomes)}"
    value, low, high = win_rate(list(map(float, outcomes)))
    return f"{value:.1%} ({low:.1%} to {high:.1%}) of {len(outcomes)}"
