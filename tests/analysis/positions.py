"""Positions that the analysis tests share."""

from spades import Match, Rules
from spades.analysis.knowledge import Knowledge
from spades.analysis.state import Dealer
from spades.bots import standard


def played_by_standard(rules, deal, tricks_left, **start):
    """The match at the first lead with that many tricks to go."""
    match = Match.new(deal, Rules.parse(rules), hand_number=2, **start)
    while match.phase != "play" or len(match.view().hand) > tricks_left:
        match = match.play(standard(match.view()).move)
    return match


def real_layout(match):
    """The holder of each card that the seat on turn has not seen, as `Layouts` orders them."""
    known = Knowledge(match.view())
    seats = {card: seat for seat, held in enumerate(match.hand.held) for card in held}
    return bytes(seats.get(card, known.pile) for card in known.cards[::-1])


def real_state(match):
    """The fast state, and the place in it of each live card."""
    dealer = Dealer.beside(match.view(), Knowledge(match.view()))
    return dealer.deal(real_layout(match)), dealer.places
