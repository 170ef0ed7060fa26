"""A puzzle's rating, estimated from which bots solve it. No person's results have gone into it."""

from math import exp

from spades.analysis.hunches import POINTS_PER_LOGIT
from spades.analysis.playouts import Playouts
from spades.analysis.search import Search
from spades.analysis.trials import CardTrials
from spades.analysis.weights import FRACTION_BITS
from spades.bots import beginner, casual, standard
from spades.learn.puzzle import Puzzle
from spades.moves import Move, parse_move

STRONG_BOTS = ("standard", "large network", "small network")
EASIEST = 800
# A network that picks by its own odds fails only part of the time, and adds that part.
_WORTH_OF_FAILING = {"beginner": 100, "casual": 150, "standard": 250}
_WORTH_OF_A_NETWORK, _WORTH_OF_GUESSING = 450, 150
_HEAT = 2.5  # So that a narrow first choice counts as a near miss.


def bots_choices(search: Search) -> dict[str, Move]:
    """Before any playouts, so that the networks give their first choices."""
    view, stands_for = search.view, search.trials.stands_for
    choices = {bot.__name__: stands_for[bot(view).move] for bot in (standard, casual, beginner)}
    small = _small_logits(search)
    return choices | {
        "large network": search.moves[0],
        "small network": max(small, key=small.__getitem__),
    }


def failing_bots(puzzle: Puzzle) -> set[str]:
    search = Search(puzzle.match.view())
    return {bot for bot, move in bots_choices(search).items() if move not in _answers(puzzle)}


def estimated_rating(puzzle: Puzzle) -> int:
    search, answers = Search(puzzle.match.view()), _answers(puzzle)

    def misses(logits: dict[Move, float]) -> float:
        odds = {move: exp((logit - max(logits.values())) / _HEAT) for move, logit in logits.items()}
        return sum(own for move, own in odds.items() if move not in answers) / sum(odds.values())

    search.leave_out_wild_moves(but=next(move for move in search.moves if move in answers))
    rating = EASIEST + sum(_WORTH_OF_FAILING.get(bot, 0) for bot in failing_bots(puzzle))
    networks = misses(_large_logits(search)) + misses(_small_logits(search))
    guessing = misses(dict.fromkeys(search.moves, 0.0))
    return 10 * round(
        (rating + _WORTH_OF_A_NETWORK * networks + _WORTH_OF_GUESSING * guessing) / 10
    )


def _answers(puzzle: Puzzle) -> set[Move]:
    return {parse_move(move, puzzle.match.rules) for move in puzzle.answers}


def _large_logits(search: Search) -> dict[Move, float]:
    return {move: search.gains[move].merit / POINTS_PER_LOGIT for move in search.moves}


def _small_logits(search: Search) -> dict[Move, float]:
    """It does not bid, so there the large one speaks twice."""
    if not isinstance(trials := search.trials, CardTrials):
        return _large_logits(search)
    scores = Playouts(trials.stakes).scores(trials.dealer.masked())
    pairs = zip(trials.moves, scores, strict=True)
    return {move: score / (1 << FRACTION_BITS) for move, (score, _) in pairs}
