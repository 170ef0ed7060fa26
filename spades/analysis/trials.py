"""Trying a move on a guess at the unseen cards, to see how the hand would end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from random import Random

from spades.analysis.belief import holdings, likely_layouts, seed_of
from spades.analysis.knowledge import Knowledge
from spades.analysis.layouts import Layout, Layouts
from spades.analysis.opening import played_to_the_lead
from spades.analysis.playouts import Playouts
from spades.analysis.solver import Solver
from spades.analysis.stakes import Stakes, chance_for, margin_for, stakes_of
from spades.analysis.state import Dealer, State, laid_out
from spades.cards import Card
from spades.hand import Hand
from spades.moves import Move
from spades.view import View

SOLVED_TRICKS = 2  # Earlier, players who can't see each other's cards are the truer model.
HALF_SOLVED_TRICKS = 4  # Around a Nil, those two models err apart, so their mean beats either.
MOST_LISTED = 120  # With no more layouts than this, each is tried once and nothing is sampled.
LISTED_TRICKS = 4
OPENING_COST = 4  # Later bids are slow, and each auction needs its own playout's goals.


@dataclass(frozen=True, slots=True, eq=False)
class Ending:
    """One way that the hand ends, for the side that is analysed."""

    stakes: Stakes
    won: int
    value: float
    chance: float


class Trials:
    """`moves` has one of each set of legal moves that play alike, and `stands_for` has them all."""

    moves: list[Move]
    stands_for: dict[Move, Move]
    cost: int
    """Of one trial, in cards played."""

    def __init__(self, view: View, *, minds_nils: bool = True) -> None:
        """Without `minds_nils`, a hand with a Nil is played out like any other, as Expert does."""
        self._view, self._known = view, Knowledge(view)
        self._minds_nils = minds_nils and view.rules.has_partners
        self._endings: dict[tuple[object, ...], Ending] = {}
        self.is_solved = False

    @cached_property
    def _layouts(self) -> Layouts:
        return likely_layouts(self._view, self._known)

    def guesses(self) -> Iterator[Layout]:
        return self._layouts.sample(seed_of(self._view))

    def every_guess(self) -> list[tuple[Layout, float]]:
        """Each layout with its chance, or nothing if there are too many."""
        is_late = self._view.phase == "play" and len(self._view.hand) <= LISTED_TRICKS
        is_few = is_late and Layouts(self._known).total <= MOST_LISTED
        return self._layouts.every() if is_few else []

    def endings(self, move: Move, layouts: Sequence[Layout], first: int) -> list[Ending]:
        """One for each layout. They are the guesses from number `first` on."""
        raise NotImplementedError

    def _is_for_a_nil(self, stakes: Stakes) -> bool:
        return self._minds_nils and any(stakes.nils)

    def _ending(self, stakes: Stakes, won: int) -> Ending:
        key, side = (won, stakes.bids, stakes.nils, stakes.blind_side), self._view.side
        if key not in self._endings:
            worths = margin_for(stakes, side, won), chance_for(stakes, side, won)
            self._endings[key] = Ending(stakes, won, *worths)
        return self._endings[key]


class CardTrials(Trials):
    def __init__(self, view: View, *, minds_nils: bool = True) -> None:
        super().__init__(view, minds_nils=minds_nils)
        self.stakes, self.dealer = stakes_of(view, view.board), Dealer.beside(view, self._known)
        self.cost = len(view.hand) * view.rules.seats - len(view.board.trick)
        self.is_solved = len(view.hand) <= SOLVED_TRICKS
        has_live_nil = self._minds_nils and any(map(view.board.nil_alive, range(view.rules.seats)))
        self._is_half_solved = has_live_nil and SOLVED_TRICKS < len(view.hand) <= HALF_SOLVED_TRICKS
        starts, self.stands_for = self.dealer.masked().options(), {}
        for card in view.legal_moves:
            assert isinstance(card, Card)
            if self.dealer.places[card] in starts:
                lowest = card
            self.stands_for[card] = lowest
        self.moves = list(dict.fromkeys(self.stands_for.values()))

    @cached_property
    def _players(self) -> list[Solver | Playouts]:
        """They take the layouts in turn."""
        if self.is_solved:
            return [Solver(self.stakes)]
        playouts = Playouts(self.stakes, for_a_nil=self._is_for_a_nil(self.stakes))
        return [playouts, Solver(self.stakes)] if self._is_half_solved else [playouts]

    def every_guess(self) -> list[tuple[Layout, float]]:
        """A layout comes once for each player, who shares its chance."""
        turns = 1 + self._is_half_solved
        return [(own, p / turns) for own, p in super().every_guess() for _ in range(turns)]

    def endings(self, move: Move, layouts: Sequence[Layout], first: int) -> list[Ending]:
        assert isinstance(move, Card)
        states = (self.dealer.deal(layout, then=self.dealer.places[move]) for layout in layouts)
        turns = zip(islice(cycle(self._players), first, None), states, strict=False)
        return [self._ending(self.stakes, player.ending(state)) for player, state in turns]


class OpeningTrials(Trials):
    """For a draw, a blind bid, a talk, a bid or a pass."""

    def __init__(self, view: View, *, minds_nils: bool = True) -> None:
        super().__init__(view, minds_nils=minds_nils)
        self.moves = list(view.legal_moves)
        self.stands_for = {move: move for move in self.moves}
        self.cost = OPENING_COST * view.rules.tricks * view.rules.seats

    def endings(self, move: Move, layouts: Sequence[Layout], first: int) -> list[Ending]:
        starts = (self._start(move, layout, number) for number, layout in enumerate(layouts, first))
        return [self._ending(stakes, self._played_out(stakes, state)) for stakes, state in starts]

    def rebid(self, ending: Ending, more: int) -> Ending:
        """The same tricks, had the seat bid that many more. Neither bid may be Nil."""
        bids, seat = ending.stakes.bids, self._view.seat
        changed = (*bids[:seat], bids[seat] + more, *bids[seat + 1 :])
        return self._ending(ending.stakes._replace(bids=changed), ending.won)

    def _played_out(self, stakes: Stakes, state: State) -> int:
        return Playouts(stakes, for_a_nil=self._is_for_a_nil(stakes)).ending(state)

    def _start(self, move: Move, layout: Layout, number: int) -> tuple[Stakes, State]:
        view = self._view
        *held, pile = holdings(view, self._layouts.cards, layout)
        stock: tuple[Card, ...] = ()
        if view.offer:
            luck = Random(number).random  # A layout says nothing of the stock's order.
            stock = (view.offer, *sorted(pile, key=lambda _: luck()))
        hand = played_to_the_lead(Hand.start(0, view.board, tuple(held), stock).play(move), view)
        gone = {draw.discarded for draw in hand.drawn[view.seat]}.union(*hand.held)
        pile = tuple(card for card in (*stock[:1], *pile) if card not in gone)
        return stakes_of(view, hand.board), laid_out(hand.board, (*hand.held, pile))


def trials_for(view: View, *, minds_nils: bool = True) -> Trials:
    return (CardTrials if view.phase == "play" else OpeningTrials)(view, minds_nils=minds_nils)
