"""What an analysis says, and `analyse`, which makes one."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

from spades.analysis.search import Search
from spades.analysis.stakes import side_made, side_result, tricks_of
from spades.analysis.trials import Ending
from spades.cards import Card
from spades.errors import SpadesError
from spades.moves import Move, parse_move, spell_move
from spades.slices import Sliced, finish
from spades.view import View

BUDGET = 100_000
LEAST_SHARE = 0.4  # Of the budget, which is spread over all the moves before any is left out.
DRIFT = 2.0  # Playouts misjudge a hand's whole value this many times as much as a move's gain.


@dataclass(frozen=True, slots=True)
class MoveValue:
    """What one move is worth to the side that makes it."""

    move: Move
    value: float
    """The hand's expected margin, with each bag bearing its share of the penalty."""
    error: float
    """The standard error of `value`."""
    chance: float
    """Of winning the match."""
    loss: float
    """The best move's `value` less this one's. It can be negative where `chance` decides."""
    loss_error: float
    """The standard error of `loss`, which is small, since both moves meet the same layouts."""
    makes: float | None
    """The chance of making the side's contract, if it has one."""
    sets: float | None
    """The chance that an opposing contract is set, if there is one."""
    nils: tuple[float | None, ...]
    """By seat, the chance that its Nil succeeds, if it has bid one."""
    bags: float
    """The bags that the side can expect from the hand."""
    bag_penalty: float
    """The chance that they cost it a penalty now."""
    tricks: tuple[float, ...]
    """The chance that the seat ends with no tricks, with one, and so on."""
    playouts: int


@dataclass(frozen=True, slots=True)
class Analysis:
    view: View
    moves: tuple[MoveValue, ...]
    """Every legal move, best first."""
    is_decisive: bool
    """Whether the hand may end the match, so that `chance` orders the moves, and not `value`."""

    @property
    def best(self) -> Move:
        return self.moves[0].move

    def of(self, move: Move | str) -> MoveValue:
        """The entry for a legal move, which may be spelt as text."""
        rules = self.view.rules
        if isinstance(move, str):
            move = parse_move(move, rules)
        elif isinstance(move, Card):
            move = rules.ranked(move)
        for entry in self.moves:
            if entry.move == move:
                return entry
        raise SpadesError(f"{spell_move(move, rules)} is not a legal move here")


def analyse(view: View, *, budget: int = BUDGET) -> Analysis:
    """What every legal move is worth, on what the seat on turn can see.

    `budget` counts the cards played in playouts. The same view and budget give the same answer
    on every device. Raises SpadesError unless it is the seat's turn.
    """
    return finish(analysing(view, budget=budget))


def analysing(view: View, *, budget: int = BUDGET) -> Sliced[Analysis]:
    """`analyse`, as a generator that pauses after each slice of the work and returns the answer."""
    if type(budget) is not int or budget < 1:
        raise SpadesError(f"a budget is a whole number above zero, not {budget!r}")
    return deepening(Search(view), budget)


def deepening(search: Search, budget: int = BUDGET) -> Sliced[Analysis]:
    view = search.view
    yield from search.deepen(search.moves, budget)
    while search.spent < budget and not search.is_exhausted(search.moves):
        is_early = search.spent < LEAST_SHARE * budget
        close = [*search.rivals(confidence=3), *search.ranked()[:2]]
        yield from search.deepen(search.moves if is_early else list(dict.fromkeys(close)), budget)
    # Among cards that play alike, the one that people would choose comes first.
    is_a_lead = view.phase == "play" and not view.board.trick
    legal, order = view.legal_moves[:: -1 if is_a_lead else 1], search.ranked()
    moves = sorted(legal, key=lambda move: order.index(search.trials.stands_for[move]))
    return Analysis(view, tuple(report(search, move) for move in moves), search.is_decisive)


def report(search: Search, move: Move) -> MoveValue:
    """For a move that the search has tried."""
    view, distinct, best = search.view, search.trials.stands_for[move], search.ranked()[0]
    rules, gain = view.rules, search.gains[distinct]
    usual, endings = search.endings[search.moves[0]], search.endings[distinct]
    values, drift = [ending.value for ending in usual], DRIFT * search.bias

    def expected(measure: Callable[[Ending], float]) -> float:
        found = {ending: measure(ending) for ending in dict.fromkeys(endings)}
        return search.mean([found[ending] for ending in endings])

    def share(happens: Callable[[Ending], bool]) -> float:
        return min(expected(happens), 1.0)

    def bags(ending: Ending) -> int:
        return side_result(ending.stakes, view.side, ending.won)[1]

    def falls_short(sides: list[int]) -> float | None:
        bids = (
            end.stakes.bids[s] for end in endings for side in sides for s in rules.seats_of(side)
        )
        if not any(bid > 0 for bid in bids):
            return None
        return share(lambda end: not all(side_made(end.stakes, side, end.won) for side in sides))

    def nil_holds(seat: int) -> float | None:
        has_bid = seat == view.seat or view.board.bids[seat] is not None
        if not (has_bid and all(ending.stakes.nils[seat] for ending in endings)):
            return None
        return share(lambda ending: not tricks_of(ending.won, seat))

    def takes(tricks: int) -> float:
        return share(lambda ending: tricks_of(ending.won, view.seat) == tricks)

    fails, room = falls_short([view.side]), rules.bag_limit - view.bags[view.side]
    error = search.value_error(distinct)
    best_error = search.value_error(best) * (distinct != best)
    return MoveValue(
        move=move,
        value=search.mean(values) + gain.value,
        error=sqrt(search.variance_of_mean(values) + error * error + drift * drift),
        chance=min(max(search.mean([ending.chance for ending in usual]) + gain.chance, 0.0), 1.0),
        loss=search.gains[best].value - gain.value,
        loss_error=sqrt(error * error + best_error * best_error) * (distinct != best),
        makes=None if fails is None else 1 - fails,
        sets=falls_short([side for side in range(rules.sides) if side != view.side]),
        nils=tuple(map(nil_holds, range(rules.seats))),
        bags=expected(bags),
        bag_penalty=share(lambda ending: rules.bag_penalty > 0 and bags(ending) >= room),
        tricks=tuple(map(takes, range(rules.tricks + 1))),
        playouts=len(endings),
    )
