"""A View restated as bit masks, with seats counted from the player: the bots' working form."""

from typing import NamedTuple

from spades.bots.bits import NO_CARD, RANKS, TRUMPS, WHOLE_SUIT, Masks, beats, code_of
from spades.bots.odds import Standing, hand_result, standing_after
from spades.cards import Card
from spades.errors import SpadesError
from spades.view import View

ME, LEFT, PARTNER, RIGHT = range(4)
US, THEM = ME, LEFT
NO_BID = -1

LED, OVERTOOK, DUCKED, DISCARDED = range(4)
"""How a card came to be played."""

BySeat = tuple[int, int, int, int]


class Position(NamedTuple):
    hand: Masks
    unseen: Masks
    playable: Masks
    bids: BySeat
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


def is_bidding(position: Position) -> bool:
    return position.bids[ME] == NO_BID


def tricks_left(position: Position) -> int:
    """The tricks still to be won, the current one included."""
    hand = position.hand
    return hand[0].bit_count() + hand[1].bit_count() + hand[2].bit_count() + hand[3].bit_count()


def shortfall(position: Position, side: int) -> int:
    """The tricks that a side's contract still lacks; negative once it has overtricks."""
    short = 0
    for seat in (side, side + 2):
        if position.bids[seat] > 0:
            short += position.bids[seat] - position.won[seat]
    return short


def nil_alive(position: Position, seat: int) -> bool:
    return position.bids[seat] == 0 and position.won[seat] == 0


def is_void(position: Position, seat: int, suit: int) -> bool:
    """Whether another seat is known to hold none of the suit."""
    return bool(position.voids[seat] >> suit & 1) or position.unseen[suit] == 0


def final_standing(now: Standing, bids: BySeat, won: BySeat) -> Standing:
    """The standing if the hand ends with these bids and tricks."""
    ours = hand_result(now.nil_value, (bids[ME], bids[PARTNER]), (won[ME], won[PARTNER]))
    theirs = hand_result(now.nil_value, (bids[LEFT], bids[RIGHT]), (won[LEFT], won[RIGHT]))
    return standing_after(now, ours, theirs)


def how_played(card: int, led_suit: int, best_card: int) -> int:
    if best_card == NO_CARD:
        return LED
    if beats(card, best_card):
        return OVERTOOK
    return DUCKED if card // RANKS == led_suit else DISCARDED


def position_of(view: View) -> Position:
    """The position of the seat on turn."""
    if not view.legal_moves:
        raise SpadesError("a bot can only be asked for a move when it is its seat's turn")
    board, me = view.board, view.seat
    hand, playable = _masks(view.hand), _masks(view.legal_moves)
    unseen = [WHOLE_SUIT & ~mine for mine in hand]
    voids, last_played = [0] * 4, [NO_CARD] * 16
    broken = False
    for trick in (*board.tricks, board.trick):
        led_suit = best_card = best_seat = -1
        for player, card in trick:
            seat, code = (player - me) % 4, code_of(card)
            suit, rank = divmod(code, RANKS)
            how = how_played(code, led_suit, best_card)
            unseen[suit] &= ~(1 << rank)
            last_played[seat * 4 + suit] = how * RANKS + rank
            if how == LED:
                led_suit = suit
                if suit == TRUMPS and not broken:  # Legal only with nothing but spades.
                    voids[seat] |= (1 << TRUMPS) - 1
            elif suit != led_suit:
                voids[seat] |= 1 << led_suit
                broken = broken or suit == TRUMPS
            if how in (LED, OVERTOOK):
                best_card, best_seat = code, seat
    bids = [NO_BID if bid is None else bid for bid in board.bids]
    return Position(
        hand=hand,
        unseen=_four(unseen),
        playable=playable,
        bids=_four(bids, first=me),
        won=_four(list(board.won), first=me),
        voids=_four(voids),
        last_played=tuple(last_played),
        order=4 - bids.count(NO_BID) if NO_BID in bids else len(board.trick),
        led_suit=led_suit,
        best_card=best_card,
        best_seat=best_seat,
        spades_broken=int(board.spades_broken),
        standing=_standing(view),
    )


def _standing(view: View) -> Standing:
    rules, us, them = view.rules, view.side, 1 - view.side
    score = (view.scores[us], view.scores[them], view.bags[us], view.bags[them])
    return Standing(*score, rules.target, rules.nil_value, rules.bag_limit, rules.bag_penalty)


def _masks(moves: tuple[int | Card, ...]) -> Masks:
    masks = [0] * 4
    for move in moves:
        if isinstance(move, Card):
            masks[move.suit] |= 1 << code_of(move) % RANKS
    return _four(masks)


def _four(values: list[int], first: int = 0) -> tuple[int, int, int, int]:
    return values[first], values[first - 3], values[first - 2], values[first - 1]
