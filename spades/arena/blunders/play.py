"""Blunders of card play. Each function returns the cards that would commit it."""

from spades.arena.blunders.position import Position
from spades.cards import Card, Suit
from spades.scoring import POINTS_PER_TRICK, score_hand


def trumping_partner(at: Position) -> list[Card]:
    """Trumping partner's winner, with a discard in hand, while the contract needs tricks."""
    if at.best is None or at.best.seat != at.partner or not at.board.helps(at.partner):
        return []
    trumps = [card for card in at.cards if at.trumps(card)]
    if not trumps or all(card.suit == Suit.SPADES for card in at.cards):
        return []
    if not at.stands(at.best.card):
        return []
    counts = at.board.helps(at.seat)
    return [card for card in trumps if at.short_after(card, trick_counts=counts)]


def trumping_high(at: Position) -> list[Card]:
    """Last to play, trumping with a spade that is truly higher than one that would do."""
    # Against a Nil, the low spades are the ones worth keeping.
    if at.yet_to_play or not at.board.helps(at.seat) or at.opposing_nil_alive:
        return []
    trumps = [card for card in at.cards if at.trumps(card)]
    if len(trumps) < 2:
        return []
    theirs = [card for seat in at.opponents for card in at.unseen.possible(seat, Suit.SPADES)]
    return [
        card
        for card in trumps
        if any(trumps[0] < spade < card for spade in theirs)
        and at.short_after(card, trick_counts=True)
    ]


def leaving_nil_uncovered(at: Position) -> list[Card]:
    """Playing under partner's Nil, when it is winning a trick that it may be left with."""
    if at.best is None or at.best.seat != at.partner or not at.board.nil_alive(at.partner):
        return []
    if at.board.nil_alive(at.seat):
        return []
    if not all(at.may_duck(at.best.card, seat) for seat in at.yet_to_play):
        return []
    return [card for card in at.cards if not at.takes_over(card)]


def putting_nil_before_contract(at: Position) -> list[Card]:
    """With a Nil to cover or chase, conceding a trick when the contract has one or none spare."""
    if at.best is None or not at.board.helps(at.seat) or at.tricks_left - at.needed > 1:
        return []
    if not at.board.nil_alive(at.partner) and not at.opposing_nil_alive:
        return []
    contract_value = POINTS_PER_TRICK * at.board.contract(at.side)
    if at.board.nil_alive(at.best.seat) and at.rules.nil_value >= contract_value:
        return []
    conceding = [card for card in at.conceding_cards() if at.short_after(card, trick_counts=False)]
    if not conceding:
        return []
    # A trick won with a spade that would win later anyway is no gain.
    if_won = 1 + max(at.sure_spades(without=card) for card in at.cards if at.takes_over(card))
    return [card for card in conceding if at.sure_spades(without=card) < if_won]


def winning_on_own_nil(at: Position) -> list[Card]:
    """On a Nil that can still be made, going on top with a card that may be left to win."""
    if not at.board.nil_alive(at.seat) or at.sure_spades():
        return []
    if at.best is not None:
        rescues_partner = at.best.seat == at.partner and at.board.nil_alive(at.partner)
        if rescues_partner or all(map(at.takes_over, at.cards)):
            return []

    def left_to_win(card: Card, seat: int) -> bool:
        # Partner covers if it can; an opponent ducks if it can.
        return at.stands_against(card, seat) if seat == at.partner else at.may_duck(card, seat)

    return [
        card
        for card in at.cards
        if at.takes_over(card) and all(left_to_win(card, seat) for seat in at.yet_to_play)
    ]


def refusing_the_setting_bag(at: Position) -> list[Card]:
    """With the contract made, conceding a trick when the opponents need every one."""
    if at.best is None or at.needed or at.board.needed(at.other_side) != at.tricks_left:
        return []
    # A trick left to a Nil bidder is lost to their contract just the same.
    if at.board.nil_alive(at.seat) or not at.board.helps(at.best.seat):
        return []
    set_swing = 2 * POINTS_PER_TRICK * at.board.contract(at.other_side)
    bags = score_hand(at.board, at.view.bags)[at.side].bags_after
    if bags + 1 == at.rules.bag_limit and at.rules.bag_penalty >= set_swing:
        return []
    return [card for card in at.conceding_cards() if not at.sure_spades(without=card)]
