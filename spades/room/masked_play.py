"""Playing a match from an account, with a blank standing in for each card that can't be seen."""

from dataclasses import replace

from spades.cards import Card, Suit
from spades.deal import cut_into_hands
from spades.errors import SpadesError
from spades.hand import Hand
from spades.match import Match
from spades.moves import Call, Talk, parse_move
from spades.room.account import MASK, Account

BLANK = Card(Suit.CLUBS, 0)


def dealt_from(match: Match, account: Account) -> Match:
    """A match at the start of a hand, with the account's cards in place of its own."""
    rules, hand = match.rules, match.hand
    deck = tuple(BLANK if word == MASK else rules.ranked(Card.parse(word)) for word in account.deck)
    known = [card for card in deck if card != BLANK]
    if len(deck) != len(rules.deck) or len(set(known) & set(rules.deck)) < len(known):
        raise SpadesError("those cards are not this table's deck")
    if hand.stock:
        return replace(match, hand=replace(hand, stock=deck))
    dealt = cut_into_hands(rules, deck)
    hand = replace(hand, dealt=dealt, held=dealt, misdeals=account.misdeals)
    return with_leader(replace(match, hand=hand), account)


def with_leader(match: Match, account: Account) -> Match:
    """Only the host can say who leads the low club, unless it is in sight."""
    if not match.board.awaits_low_club:
        return match
    hand = match.hand.with_leader(account.leader)
    held = hand.held[hand.board.turn]
    if BLANK not in held and match.rules.low_club not in held:
        raise SpadesError("the first lead was given to a seat without the low club")
    return replace(match, hand=hand)


def after_word(match: Match, word: str, seat: int) -> Match:
    """The match after one of an account's moves. Each is checked as far as `seat` can tell."""
    hand, board, rules = match.hand, match.board, match.rules
    held = list(hand.held[board.turn])
    if word == MASK:
        if rules.side_of(board.turn) == rules.side_of(seat) or board.phase not in ("draw", "pass"):
            raise SpadesError("a move that should be seen was hidden")
        return replace(match, hand=hand.play(Call.KEEP if board.draws_left else BLANK))
    move = parse_move(word, rules)
    if board.turn == seat or BLANK not in held or isinstance(move, Call | Talk):
        return match.play(move)
    # The mover is taken to hold whatever would make the move legal. The reveal settles it.
    if isinstance(move, int):
        supposed = [Card(Suit.SPADES, 2)] * min(move, rules.tricks)
    elif move in held or (move in rules.deck and move not in _placed(hand)):
        supposed = [move]
        held.remove(move if move in held else BLANK)
    else:
        raise SpadesError(f"{rules.seat_name(board.turn)} can't hold {move}")
    played = _holding(hand, board.turn, supposed).play(move)
    return replace(match, hand=_holding(played, board.turn, held))


def _placed(hand: Hand) -> set[Card]:
    discards = (draw.discarded for draws in hand.drawn for draw in draws)
    return {*discards, *(play.card for play in hand.board.plays)}.union(*hand.held)


def _holding(hand: Hand, seat: int, cards: list[Card]) -> Hand:
    return replace(hand, held=(*hand.held[:seat], tuple(cards), *hand.held[seat + 1 :]))
