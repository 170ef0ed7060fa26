"""Other ways that the hidden cards could lie, given the voids shown and the bids made."""

from collections.abc import Iterator
from dataclasses import replace
from math import exp
from random import Random

from spades import Card, Match
from spades.arena.blunders.unseen import Unseen
from tools.reported.cards import rough_tricks

BID_SPREAD = 0.8  # How far a bid strays from the rough count, as a standard deviation.
SWAPS_PER_CARD = 4  # Enough for one layout to say little about the next.


def layouts(match: Match, chance: Random) -> Iterator[Match]:
    """The match, endlessly redealt but for the seat on turn, by Metropolis swaps."""
    board, unseen = match.board, Unseen(match.view())
    held = [list(cards) for cards in match.hand.held]
    played = [[card for by, card in board.plays if by == seat] for seat in range(len(held))]
    others = [seat for seat, cards in enumerate(held) if seat != board.turn and cards]

    def misfit(seat: int, cards: list[Card]) -> float:
        if (bid := board.bids[seat]) is None:
            return 0.0
        return ((rough_tricks(board.rules, cards + played[seat]) - bid) / BID_SPREAD) ** 2 / 2

    misfits = [misfit(seat, cards) for seat, cards in enumerate(held)]
    while True:
        for _ in range(SWAPS_PER_CARD * sum(len(held[seat]) for seat in others)):
            one, other = chance.sample(others, 2)
            given, taken = chance.choice(held[one]), chance.choice(held[other])
            if not (unseen.possible(other, given.suit) and unseen.possible(one, taken.suit)):
                continue
            first = [taken if card == given else card for card in held[one]]
            second = [given if card == taken else card for card in held[other]]
            after = misfit(one, first), misfit(other, second)
            if chance.random() < exp(min(misfits[one] + misfits[other] - sum(after), 0)):
                held[one], held[other] = first, second
                misfits[one], misfits[other] = after
        dealt = tuple(tuple(sorted(cards)) for cards in held)
        yield replace(match, hand=replace(match.hand, held=dealt))
