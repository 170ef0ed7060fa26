"""Finding puzzles in bots' play.

A position is kept only if both the coach's playouts and the judge find that every wrong move
loses clearly, and that the right ones are as good as each other.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from spades.analysis.report import report
from spades.analysis.search import Search
from spades.analysis.trials import Ending
from spades.bots import standard
from spades.bots.touching import by_convention
from spades.cards import Card
from spades.coach.judgement import Judgement, Option
from spades.learn.puzzle import Puzzle
from spades.match import Match
from spades.moves import NIL, Move
from spades.rules import CLASSIC, PRESETS, SOUTH
from spades.slices import finish
from spades.training import fast
from spades.training.difficulty import STRONG_BOTS, bots_choices, estimated_rating, failing_bots
from spades.training.judge import Judge, Merits, error_of
from spades.training.networks import Policy
from spades.view import View

FIRST_DEAL = 6_000_001
CLEAR_GAP, AS_GOOD = 20, 4  # Points.
SURE = 1.8  # Standard errors by which a gap must clear that.
QUOTAS = {
    **dict.fromkeys(("bid", "bags"), 104),
    **dict.fromkeys(("lead", "trump", "last-hand"), 150),
    "own-nil": 204,
    **dict.fromkeys(("contract", "cover"), 280),
    **dict.fromkeys(("set", "break"), 320),
}
MOST_CARDS = 9  # In hand. Earlier, few cards are clearly right, and playouts are slow.
MOST_BID_FOR_BAGS = 10
# The most of a theme that may be: not Classic; solved by every bot; solved by the three strong
# ones; a choice between two last cards.
SHARES = {"all": 1, "elsewhere": 0.23, "easy": 0.36, "plain": 0.82, "coin flip": 0.12}
SCREEN, HEAVY, HEAVY_FOR_A_BID = 12, 200, 40  # Playouts of each move.
_TABLES = ("classic",) * 13 + ("last-hand",) * 2 + ("jokers", "whiz", "whiz", "solo", "suicide")


class Miner:
    def __init__(self, policy: Policy, found: list[Puzzle], themes: Sequence[str]) -> None:
        self._policy, self._themes, self._counts = policy, themes, Counter[tuple[str, str]]()
        for puzzle in found:
            self._counts.update(_tallies(puzzle))

    def puzzles(self, deals: range) -> Iterator[Puzzle]:
        """At most one from a deal, which gives it its id, until every theme has its quota."""
        for deal in deals:
            if not (wanted := set(filter(self._has_room, QUOTAS))):
                return
            turns = list(_souths_turns(deal, wanted))
            Random(deal).shuffle(turns)
            if puzzle := next(filter(None, map(self._found_in, turns)), None):
                self._counts.update(_tallies(puzzle))
                yield replace(
                    puzzle, id=str(deal - FIRST_DEAL + 1), rating=estimated_rating(puzzle)
                )

    def _has_room(self, theme: str, kind: str = "all") -> bool:
        # A bid that is not Nil is seldom clear in Classic, and bags seldom cost so much.
        share = {"bid": max(SHARES[kind], 0.5), "bags": 1}.get(theme, SHARES[kind])
        share = 1 if (theme, kind) == ("bid", "plain") else share
        return theme in self._themes and self._counts[theme, kind] < QUOTAS[theme] * share

    def _is_wanted(self, puzzle: Puzzle) -> bool:
        return all(self._has_room(*tally) for tally in _tallies(puzzle))

    def _found_in(self, match: Match) -> Puzzle | None:
        view = match.view()
        if not (themes := list(filter(self._has_room, _likely_themes(view)))):
            return None
        search = Search(view, fast.trials_for(view))
        if len(moves := _worth_trying(search)) < 2:
            return None
        choices = bots_choices(search)
        for kind, bots in ("easy", choices), ("plain", STRONG_BOTS):
            is_full = not any(self._has_room(theme, kind) for theme in themes)
            if is_full and len({choices[bot] for bot in bots}) == 1:
                return None
        for trials in SCREEN, HEAVY_FOR_A_BID if view.phase == "bid" else HEAVY:
            for move in moves:
                finish(search.reach(move, trials))
            endings = [search.endings[move][: len(search.listed) or trials] for move in moves]
            merits = _merits(search, Judge(None, view) if search.is_decisive else None, endings)
            right = _right_moves(merits, search.listed, is_screening=trials == SCREEN)
            if not right or len({getattr(moves[at], "suit", at) for at in right}) > 1:
                return None
            if not self._is_wanted(
                puzzle := _drafted(match, search, moves, merits, right, choices.values())
            ):
                return None
        return puzzle if self._is_confirmed(search, moves, right) else None

    def _is_confirmed(self, search: Search, moves: list[Move], right: list[int]) -> bool:
        if search.trials.is_solved or not search.view.rules.has_partners:
            return True
        judge, merits = Judge(self._policy, search.view), np.empty((len(moves), 0))
        for guesses in 40, 80, 120:
            merits = np.hstack(
                [merits, _merits(search, judge, judge.on_new_guesses(moves, guesses))]
            )
            if _right_moves(merits, [], is_screening=False) == right:
                return True
            if _right_moves(merits, [], is_screening=True) != right:
                break
        return False


def _tallies(puzzle: Puzzle) -> list[tuple[str, str]]:
    failed = failing_bots(puzzle)
    is_of_kind = {
        "all": True,
        "elsewhere": not puzzle.is_classic,
        "easy": not failed,
        "plain": failed.isdisjoint(STRONG_BOTS),
        "coin flip": len(puzzle.match.view().hand) <= 2,
    }
    return [(puzzle.theme, kind) for kind, is_so in is_of_kind.items() if is_so]


def _souths_turns(deal: int, themes: set[str]) -> Iterator[Match]:
    table, chance = _TABLES[deal % len(_TABLES)], Random(deal)
    if table == "last-hand":
        scores = [CLASSIC.target - chance.randint(5, most) for most in (80, 130)]
        match = Match.new(
            deal, scores=chance.sample(scores, 2), bags=chance.choices(range(10), k=2)
        )
    else:
        match = Match.new(deal, PRESETS[table])
    if themes.isdisjoint(QUOTAS.keys() - {"last-hand"} if table != "last-hand" else {"last-hand"}):
        return
    while not match.history:
        if themes == {"bags"} and sum(bid or 0 for bid in match.board.bids) > MOST_BID_FOR_BAGS:
            return
        if match.turn == SOUTH and len(match.legal_moves) > 1:
            yield match
        match = match.play(standard(match.view()).move)


def _likely_themes(view: View) -> Iterator[str]:
    """A quick guess, so that no playouts are spent on a theme that is full."""
    board, left = view.board, len(view.hand)
    if view.phase == "play" and left > MOST_CARDS:
        return
    if any(view.scores):
        yield from ["last-hand"] * (view.phase == "play")
        return
    if view.phase == "bid":
        is_low = NIL in view.legal_moves and sum(card.rank >= 12 for card in view.hand) <= 3
        yield from ["bid"] * (is_low and view.rules.has_partners and view.rules.nil_value > 0)
        return
    for seat in filter(board.nil_alive, range(view.rules.seats)):
        yield "own-nil" if seat == view.seat else "break" if (seat - view.seat) % 2 else "cover"
    needs = [board.needed(side) for side in range(view.rules.sides)]
    if not any(needs) or left - sum(needs) > 2:
        yield from ["bags"] * (left > 2)
        return
    if not board.trick:
        yield "lead"
        return
    if needs[view.side]:
        is_void = all(card.suit != board.trick[0].card.suit for card in view.hand)
        yield "trump" if is_void else "contract"
    yield from ["set"] * (sum(needs) > needs[view.side])


def _worth_trying(search: Search) -> list[Move]:
    """Of the bids, only Nil and the likeliest numbers. Any other loses more than those."""
    if search.view.phase == "play" or len(search.moves) == 2:
        return search.moves
    numbers = [bid for bid in search.moves if bid != NIL][:2]
    return [NIL, *numbers] if search.moves[0] == NIL else []


def _merits(search: Search, judge: Judge | None, endings: list[list[Ending]]) -> Merits:
    """By move and by guess. On a last hand, a move must trail in points and in chance too."""
    values: Merits = np.array([[ending.value for ending in own] for own in endings])
    if not (judge and search.is_decisive):
        return values
    merits = judge.merits(endings)
    best = int(merits.mean(1).argmax())
    merits, values = merits - merits[best], values - values[best]
    is_nearer = merits.mean(1, keepdims=True) > values.mean(1, keepdims=True)
    return np.asarray(np.where(is_nearer, merits, values))


def _right_moves(merits: Merits, chances: list[float], *, is_screening: bool) -> list[int]:
    """Nothing, unless every other move is clearly wrong. Screening is more lenient."""
    means = np.average(merits, axis=1, weights=chances or None)
    gaps, best = means.max() - means, merits[means.argmax()]
    errors = np.array([0.0 if chances else error_of(best - own) for own in merits])
    right = gaps <= (CLEAR_GAP / 2 if is_screening else AS_GOOD)
    clear = gaps >= CLEAR_GAP + gaps[right].max() + (0 if is_screening else SURE * errors)
    return np.flatnonzero(right).tolist() if clear.any() and (right | clear).all() else []


def _drafted(
    match: Match,
    search: Search,
    moves: list[Move],
    merits: Merits,
    right: list[int],
    tempting: Iterable[Move],
) -> Puzzle:
    view, means = search.view, np.average(merits, axis=1, weights=search.listed or None)
    costs = {move: float(means.max() - mean) for move, mean in zip(moves, means, strict=True)}
    options = [
        Option(
            by_convention(view, move) if isinstance(move, Card) else move,
            tuple(each for each, lowest in search.trials.stands_for.items() if lowest == move),
            cost,
            cost,
            0.0 if search.is_decisive else None,
            report(search, move),
        )
        for move, cost in sorted(costs.items(), key=lambda entry: entry[1])
    ]
    untried = tuple(move for move in search.moves if move not in moves)
    options += [options[-1]._replace(equals=untried)] * bool(untried)
    answers = {moves[at] for at in right}
    wrong = next(move for move in (*tempting, *moves) if move in costs.keys() - answers)
    judgement = Judgement(view, tuple(options), (), is_exhaustive=True)
    return Puzzle.of("", match, judgement, judgement.of(wrong).move)
