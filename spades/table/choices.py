"""What the player may do: the cards, the bids and the line that asks for one."""

from spades.cards import Card, Suit
from spades.moves import NIL, spell_move
from spades.table.claim import find_claim
from spades.table.fields import Json
from spades.table.tips import tips_for
from spades.table.wording import bid_name, counted, sentence
from spades.view import View

NO_CHOICES: Json = {"legal": [], "objections": {}, "bids": [], "claim": None, "tips": []}


def card_json(card: Card) -> Json:
    return {"card": str(card), "name": card.name, "suit": card.suit, "rank": card.rank}


def choices(view: View) -> Json:
    """The part of a snapshot that exists only on the player's turn."""
    board = view.board
    objections = {str(card): board.objection(card, view.hand) for card in view.hand}
    return {
        "legal": [spell_move(move) for move in view.legal_moves],
        "objections": {card: sentence(rule) for card, rule in objections.items() if rule},
        "bids": [_bid(view, move) for move in view.legal_moves if isinstance(move, int)],
        "claim": _claim(view),
        "tips": tips_for(view),
        "prompt": _prompt(view),
    }


def _bid(view: View, bid: int) -> Json:
    total, tricks = view.board.contract(view.side) + bid, view.rules.tricks
    warning = None
    if total > tricks:
        warning = f"Your side would need {total} of {tricks} tricks, and is sure to be set."
    question = None
    if bid == NIL:
        value = view.rules.nil_value
        question = f"Win no tricks for +{value}. Win any, and it costs {value}."
    return {
        "move": spell_move(bid),
        "name": bid_name(bid),
        "total": total,
        "warning": warning,
        "question": question,
    }


def _claim(view: View) -> Json | None:
    claim = find_claim(view)
    if claim is None:
        return None
    if claim.tricks:
        text = f"You win the last {counted(claim.tricks, 'trick')}."
    elif view.board.nil_alive(view.seat):
        text = "Your Nil is safe."
    else:
        text = "None of your cards can win."
    return {"text": text, "move": str(claim.card), "offered": len(view.hand) > 1}


def _prompt(view: View) -> str:
    board = view.board
    if view.phase == "bid":
        partner = board.bids[view.rules.partner_of(view.seat)]
        return "Your bid." if partner is None else f"Your bid. Partner bid {bid_name(partner)}."
    if not board.trick:
        return "Your lead."
    led = board.trick[0].card.suit
    suits = {card.suit for card in view.hand}
    if led in suits:
        return f"Your turn. Follow {led}."
    return f"You have no {led}: {'trump or discard' if Suit.SPADES in suits else 'play any card'}."
