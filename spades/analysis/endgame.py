"""Counting out the last tricks with no network: best play by all, in every layout alike."""

from math import fsum

from spades.analysis.bits import codes_for
from spades.analysis.knowledge import Knowledge
from spades.analysis.layouts import Layouts
from spades.analysis.solver import Solver
from spades.analysis.stakes import stakes_of
from spades.analysis.state import Dealer
from spades.view import View

COUNTED_TRICKS = 2  # At a table of four, their cards can lie in 90 ways at most.


def counted_merits(view: View, cards: list[int]) -> list[float]:
    """For each card's code, its merit added up over the layouts."""
    known, solver = Knowledge(view), Solver(stakes_of(view, view.board))
    dealer, layouts = Dealer.beside(view, known), Layouts(known).every()
    places = [dealer.places[codes_for(view.rules).card[code]] for code in cards]
    merit = solver.merits[view.side]
    return [
        fsum(merit(solver.ending(dealer.deal(layout, then=place))) for layout, _ in layouts)
        for place in places
    ]
