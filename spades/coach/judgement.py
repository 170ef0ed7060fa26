"""What each legal bid or card loses against the best: the one source of hints and grades."""

from typing import NamedTuple

from spades.analysis.hunches import is_tense
from spades.analysis.report import MoveValue, report
from spades.analysis.search import WARY, Caution, Search
from spades.analysis.trials import OpeningTrials, Trials
from spades.bots import standard
from spades.bots.touching import by_convention
from spades.cards import Card
from spades.moves import NIL, Move
from spades.slices import Sliced
from spades.view import View

VERSION = 1
"""Rises whenever a grade may change."""
NOISE, MISTAKE, BLUNDER = 3.0, 10.0, 30.0  # Points.
FIRST_LOOK, BUDGET = 2_500, 56_000  # Cards played in trials.
HINTS_SHARE, BID_HINTS_SHARE = 0.75, 0.5  # The rest of an auction is slow to play out.
FEWEST_TRIALS = 24  # For a chance to be worth stating.
ENOUGH_TRIALS, MOST_TRIALS = 40, 300
CLEAR = 2  # Standard errors.
PRECISION = 0.3  # A clear mistake is tried until its cost is known to within this share.
# These are fitted to the audit's judge, on deals that the audit does not use.
OPEN_MINDED = Caution(surprise=0.4, most_trust=0.9, upset_toll=0.0, upset_share=0.0)
BENEFIT_OF_DOUBT = 0.4  # The share of a loss's error that is not charged.
DOUBTED_SHARE, MOST_DOUBTED = 0.5, 4.0  # Of a loss that the network did not foresee.
FORESEEN_SHARE = 0.2  # Of one that it foresaw, and that the playouts did not find.
LONE_SCALE = 1.2  # A lone table has the wary search, which withholds a little too much.


class Option(NamedTuple):
    """A legal move, with its equals."""

    move: Move
    equals: tuple[Move, ...]
    """It is among them."""
    cost: float
    """In points. Where the hand can end the match, they stand for the chance of winning it."""
    loss: float
    """The drop in the hand's expected margin."""
    chance_lost: float | None
    """The drop in the chance of winning, if that decides."""
    outlook: MoveValue


class Judgement(NamedTuple):
    view: View
    options: tuple[Option, ...]
    """The best first."""
    tempting: tuple[Move, ...]
    """The options' moves, in the order that a player would think of them."""
    is_exhaustive: bool
    """Whether every way that the unseen cards could lie was tried."""

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def has_only_move(self) -> bool:
        """Whether there was a choice, and any other was a mistake."""
        return len(self.options) > 1 and self.options[1].cost >= MISTAKE

    def of(self, move: Move) -> Option:
        return next(option for option in self.options if move in option.equals)


def is_judged(view: View) -> bool:
    """Talk, draws, passes and blind calls differ by less than the playouts can measure."""
    return view.phase in ("bid", "play")


def first_look(view: View) -> Sliced[Judgement]:
    """Rough values, at once."""
    inquiry = _Inquiry(_search(view))
    yield from inquiry.search.deepen(inquiry.tried, FIRST_LOOK)
    return inquiry.judgement()


def judging(view: View, trials: Trials | None = None) -> Sliced[Judgement]:
    """Settled values for every move."""
    inquiry = _Inquiry(_search(view, trials))
    search = inquiry.search
    yield from search.deepen(inquiry.tried, FIRST_LOOK)
    budget = int(BUDGET * (BID_HINTS_SHARE if view.phase == "bid" else HINTS_SHARE))
    while search.spent < budget and (moves := inquiry.worth_more_trials()):
        yield from search.deepen(moves, budget)
    return inquiry.judgement()


def judging_move(
    view: View, move: Move, line: float = MISTAKE, trials: Trials | None = None
) -> Sliced[Judgement]:
    """Only as far as shows whether this move costs `line`, and if it does, about how much."""
    search = _search(view, trials)
    inquiry = _Inquiry(search, own := search.trials.stands_for[move])
    yield from search.deepen(inquiry.tried, FIRST_LOOK)
    while search.spent < BUDGET and (moves := inquiry.in_doubt(own, line)):
        yield from search.deepen(moves, BUDGET)
    return inquiry.judgement()


def _search(view: View, trials: Trials | None = None) -> Search:
    return Search(view, trials, OPEN_MINDED if view.rules.has_partners else WARY)


class _Inquiry:
    def __init__(self, search: Search, *also: Move) -> None:
        self.search, view = search, search.view
        self._hunches = dict(search.gains)
        self._usual = search.trials.stands_for[standard(view).move]
        self._enough = ENOUGH_TRIALS if view.phase == "play" else FEWEST_TRIALS
        self._may_swing = view.phase == "bid" or is_tense(view)
        """Whether a first look is too short to meet the rare deal that makes a move a blunder."""
        self._numbers = [
            bid
            for bid in search.moves
            if isinstance(bid, int) and not (bid == NIL and view.rules.nil_value)
        ]
        far = {bid for bid in self._numbers if abs(bid - self._numbers[0]) > 1}
        self.tried = [m for m in search.moves if m not in far or m in (self._usual, *also)]
        """A bid that is far from the likeliest is only scored on its neighbour's tricks."""

    def worth_more_trials(self) -> list[Move]:
        """A plain blunder needs only enough of them to say how it goes wrong."""
        search, best = self.search, self._best(self.tried)
        if len(search.moves) == 1 or search.is_exhausted(self.tried):
            return []

        def wanted(move: Move) -> int:
            gap = search.gains[best].merit - search.gains[move].merit
            is_plain = gap - 2 * CLEAR * search.error_between(move, best) > BLUNDER
            return self._enough if is_plain else MOST_TRIALS

        return [move for move in self.tried if len(search.endings[move]) < wanted(move)]

    def in_doubt(self, own: Move, line: float) -> list[Move]:
        """This move, and those whose gain over it needs more trials."""
        search, best = self.search, self._best(self.tried)
        if len(search.moves) == 1 or search.is_exhausted(self.tried):
            return []

        def doubt(move: Move) -> float:
            return CLEAR * search.error_between(move, own)

        rushed = [move for move in self.tried if len(search.endings[move]) < self._enough]
        if rushed and self._may_swing:
            return rushed
        cost, trials = self._gap(best, own), min(len(search.endings[m]) for m in (own, best))
        if cost - doubt(best) > max(line, cost * (1 - PRECISION)) or trials >= MOST_TRIALS:
            return [own, best] * (trials < ENOUGH_TRIALS)
        rivals = [m for m in self.tried if self._gap(m, own) + doubt(m) > max(line, cost)]
        return list(dict.fromkeys([own, best, *rivals])) if rivals else []

    def judgement(self) -> Judgement:
        self._score_untried_bids()
        search = self.search
        best = self._best(search.moves)
        options = {move: self._option(move, best) for move in search.moves}
        ranked = sorted(search.moves, key=lambda move: (options[move].cost, move != best))
        tempting = dict.fromkeys((self._usual, *search.moves))
        return Judgement(
            search.view,
            tuple(options[move] for move in ranked),
            tuple(options[move].move for move in tempting),
            bool(search.listed),
        )

    def _best(self, among: list[Move]) -> Move:
        """The network's favourite, unless it can be charged with a loss."""
        best, favourite = max(among, key=lambda m: self.search.gains[m].merit), self.search.moves[0]
        return best if self._gap(best, favourite) > 0 else favourite

    def _gap(self, better: Move, move: Move) -> float:
        search, view, hunches = self.search, self.search.view, self._hunches
        gap = search.gains[better].merit - search.gains[move].merit
        if gap <= 0 or search.trials.is_solved:
            return gap
        if not view.rules.has_partners:
            return gap * LONE_SCALE
        unforeseen = gap - hunches[better].merit + hunches[move].merit
        gap -= min((DOUBTED_SHARE if unforeseen > 0 else FORESEEN_SHARE) * unforeseen, MOST_DOUBTED)
        return gap - BENEFIT_OF_DOUBT * search.error_between(better, move)

    def _option(self, move: Move, best: Move) -> Option:
        search, view = self.search, self.search.view
        ours, theirs = search.gains[move], search.gains[best]
        gap = theirs.merit - ours.merit
        # Caution keeps a move from being called a mistake. It does not make it the best.
        cost = max(self._gap(best, move), min(gap, MISTAKE - 1), 0.0)
        charged = cost and cost / gap
        chance_lost = min(max(theirs.chance - ours.chance, 0.0), 1.0)
        return Option(
            by_convention(view, move) if isinstance(move, Card) else move,
            tuple(each for each, lowest in search.trials.stands_for.items() if lowest == move),
            cost,
            max(charged * (theirs.value - ours.value), 0.0),
            chance_lost if search.is_decisive else None,
            report(search, move),
        )

    def _score_untried_bids(self) -> None:
        search, tried = self.search, [bid for bid in self._numbers if bid in self.tried]
        for bid in set(self._numbers) - set(tried):
            assert isinstance(search.trials, OpeningTrials)
            near = min(tried, key=lambda other: abs(other - bid))
            search.borrow(bid, [search.trials.rebid(e, bid - near) for e in search.endings[near]])
