"""A View restated as bit masks, with seats counted from the player: for partnership tables."""

from typing import NamedTuple

from spades.analysis.bits import NO_CARD, RANKS, Masks, beats, codes_for
from spades.analysis.knowledge import Knowledge
from spades.analysis.odds import Standing, hand_result, standing_after
from spades.analysis.shares import shares_of
from spades.bidding import NO_BID
from spades.board import Board
from spades.cards import Card
from spades.rules.ways import FailedNil
from spades.scoring import UNBID
from spades.view import View

ME, LEFT, PARTNER, RIGHT = range(4)
US, THEM = ME, LEFT

LED, OVERTOOK, DUCKED, DISCARDED = range(4)
"""How a card came to be played."""

BySeat = tuple[int, int, int, int]


class Position(NamedTuple):
    hand: Masks
    unseen: Masks
    playable: Masks
    deck: Masks
    passed: Masks
    """The cards given to partner in an exchange."""
    bids: BySeat
    """In team bidding, each seat's share of its side's contract."""
    stakes: BySeat
    """1 for a Nil, 2 for a Blind Nil, and otherwise 0."""
    won: BySeat
    voids: BySeat
    """A bit for each suit that the seat is known to lack."""
    last_played: tuple[int, ...]
    """At `seat * 4 + suit`: the seat's latest card there as `how * 16 + rank`, or NO_CARD."""
    order: int
    """How many have moved before us in this trick, or in the bidding."""
    led_suit: int
    best_card: int
    best_seat: int
    """These three are -1 when we are to lead or bid."""
    spades_broken: int
    standing: Standing
    possibles: tuple[int, int] = (0, 0)
    """In team bidding, those that our speaker and theirs have said."""


def is_bidding(position: Position) -> bool:
    return position.bids[ME] == NO_BID


def tricks_left(position: Position) -> int:
    """The tricks still to be won, the current one included."""
    hand = position.hand
    return hand[0].bit_count() + hand[1].bit_count() + hand[2].bit_count() + hand[3].bit_count()


def helps(position: Position, seat: int) -> bool:
    """Whether the seat is winning tricks for its side's contract, as a Nil is not."""
    if position.stakes[seat]:
        return position.won[seat] > 0 and position.standing.rules.failed_nil == FailedNil.HELPS
    return True


def shortfall(position: Position, side: int) -> int:
    """The tricks that a side's contract still lacks; negative once it has overtricks."""
    short = 0
    for seat in (side, side + 2):
        if position.bids[seat] >= 0 and helps(position, seat):
            short += position.bids[seat] - position.won[seat]
    return short


def nil_alive(position: Position, seat: int) -> bool:
    return position.stakes[seat] > 0 and position.won[seat] == 0


def stake_of(position: Position, bid: int) -> int:
    """The stake that goes with an open bid."""
    return 1 if bid == 0 and position.standing.rules.nil_value else 0


def is_void(position: Position, seat: int, suit: int) -> bool:
    """Whether another seat is known to hold none of the suit."""
    return bool(position.voids[seat] >> suit & 1) or position.unseen[suit] == 0


def final_standing(now: Standing, bids: BySeat, stakes: BySeat, won: BySeat) -> Standing:
    """The standing if the hand ends with these bids and tricks."""
    rules = now.rules
    ours = hand_result(
        rules, (bids[0], bids[2]), (stakes[0], stakes[2]), (won[0], won[2]), now.blind > 0
    )
    theirs = hand_result(
        rules, (bids[1], bids[3]), (stakes[1], stakes[3]), (won[1], won[3]), now.blind < 0
    )
    boston = 0
    if rules.boston:
        boston = int(won[0] + won[2] >= rules.tricks) - int(won[1] + won[3] >= rules.tricks)
    return standing_after(now, ours, theirs, boston)


def how_played(card: int, led_suit: int, best_card: int) -> int:
    if best_card == NO_CARD:
        return LED
    if beats(card, best_card):
        return OVERTOOK
    return DUCKED if card // RANKS == led_suit else DISCARDED


def position_of(view: View) -> Position:
    """The position of the seat on turn."""
    board, me, codes = view.board, view.seat, codes_for(view.rules)
    hand = codes.masks(view.hand)
    known, last_played = Knowledge(view), [NO_CARD] * 16
    for trick in (*board.tricks, board.trick):
        led_suit = best_card = best_seat = -1
        for player, card in trick:
            seat, code = (player - me) % 4, codes.of[card]
            suit, rank = divmod(code, RANKS)
            how = how_played(code, led_suit, best_card)
            last_played[seat * 4 + suit] = how * RANKS + rank
            if how == LED:
                led_suit = suit
            if how in (LED, OVERTOOK):
                best_card, best_seat = code, seat
    missing = NO_BID if board.has_bidding else UNBID
    bids = [missing if bid is None else bid for bid in shares_of(board)]
    return Position(
        hand=hand,
        unseen=codes.masks(known.cards),
        playable=codes.masks(move for move in view.legal_moves if isinstance(move, Card)),
        deck=codes.deck,
        passed=codes.masks(view.passed),
        bids=_four(bids, first=me),
        stakes=_four(list(map(board.nil_stake, range(4))), first=me),
        won=_four(list(board.won), first=me),
        voids=_four([sum(1 << suit for suit in own) for own in known.voids[:4]], first=me),
        last_played=tuple(last_played),
        order=4 - bids.count(NO_BID) if NO_BID in bids else len(board.trick),
        led_suit=led_suit,
        best_card=best_card,
        best_seat=best_seat,
        spades_broken=int(board.spades_broken),
        standing=standing_of(view),
        possibles=(_possibles(board, view.side), _possibles(board, 1 - view.side)),
    )


def standing_of(view: View) -> Standing:
    """With more than two sides, "they" are the best placed of the others."""
    scores, us = view.scores, view.side
    them = max((side for side in range(len(scores)) if side != us), key=scores.__getitem__)
    score = (scores[us], scores[them], view.bags[us], view.bags[them])
    sets = (view.sets[us], view.sets[them]) if view.sets else (0, 0)
    blind = view.board.is_blind(us) - view.board.is_blind(them)
    return Standing(*score, view.hands_left, view.rules, 0, *sets, blind)


def _possibles(board: Board, side: int) -> int:
    return sum(talk.possibles for talk in board.talk[side::2] if talk)


def _four(values: list[int], first: int = 0) -> tuple[int, int, int, int]:
    return values[first], values[first - 3], values[first - 2], values[first - 1]
