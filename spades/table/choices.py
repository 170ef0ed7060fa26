"""What the player may do: the cards, the bids, the calls and the line that asks for one."""

from spades.cards import Card, Suit
from spades.moves import NIL, Call, spell_move
from spades.rules.options import PASSED_CARDS, Bidding
from spades.table.claim import find_claim
from spades.table.fields import Json
from spades.table.tips import tips_for
from spades.table.wording import sentence
from spades.view import View
from spades.words import counted

NO_CHOICES: Json = {
    "legal": [],
    "objections": {},
    "bids": [],
    "automatic": None,
    "claim": None,
    "tips": [],
}


def card_json(card: Card) -> Json:
    is_promoted = card != card.printed
    return {
        "card": str(card),
        "name": card.name + ", a high trump" * is_promoted,
        "suit": card.suit,
        "rank": card.rank,
        "promoted": is_promoted,
    }


def choices(view: View) -> Json:
    """The part of a snapshot that exists only on the player's turn."""
    board, moves = view.board, view.legal_moves
    legal = [spell_move(move, view.rules) for move in moves]
    objections = {str(card): board.objection(card, view.hand) for card in view.hand}
    if view.phase == "bid" and len(moves) == 1:
        return NO_CHOICES | {"automatic": legal[0], "prompt": _prompt(view)}
    return {
        "legal": legal,
        "objections": {card: sentence(rule) for card, rule in objections.items() if rule},
        "bids": _pad(view),
        "automatic": None,
        "claim": _claim(view),
        "tips": tips_for(view),
        "prompt": _prompt(view),
    }


def _pad(view: View) -> list[Json]:
    """A button for each move that is not a card."""
    moves = (move for move in view.legal_moves if not isinstance(move, Card))
    return [_call(view, move) if isinstance(move, Call) else _bid(view, move) for move in moves]


def _stakes(value: int) -> str:
    return f"Win no tricks for +{value}. Win any, and it costs {value}."


def _bid(view: View, bid: int) -> Json:
    rules, total = view.rules, view.board.contract(view.side) + bid
    is_nil = bid == NIL and rules.nil_value > 0
    warning = None
    if total > rules.tricks:
        warning = f"Your side would need {total} of {rules.tricks} tricks, and is sure to be set."
    return {
        "move": spell_move(bid, rules),
        "name": "Nil" if is_nil else str(bid),
        "note": f"team {total}" if rules.has_partners else "",
        "warning": warning,
        "question": _stakes(rules.nil_value) if is_nil else None,
    }


def _call(view: View, call: Call) -> Json:
    name, note = {
        Call.LOOK: ("See my cards", "and bid as usual"),
        Call.BLIND: ("Blind Nil", f"win or lose {2 * view.rules.nil_value}"),
        Call.KEEP: ("Keep it", "and discard the next"),
        Call.DISCARD: ("Discard it", "and keep the next"),
    }[call]
    question = _stakes(2 * view.rules.nil_value) if call == Call.BLIND else None
    return {"move": str(call), "name": name, "note": note, "warning": None, "question": question}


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
    if view.offer:
        return f"Draw {len(view.hand) + 1} of {view.rules.tricks}: the {view.offer.name}."
    if view.phase in ("blind", "bid"):
        return _bid_prompt(view)
    if view.phase == "pass":
        cards = "one more card" if len(view.passed) == PASSED_CARDS - 1 else "two cards"
        if board.nil_stake(view.seat):
            return f"Pass {cards} to partner."
        return f"Give {cards} to partner’s Blind Nil."
    if not board.trick:
        return "Your lead."
    led = board.trick[0].card.suit
    suits = {card.suit for card in view.hand}
    if led in suits:
        return f"Your turn. Follow {led}."
    return f"You have no {led}: {'trump or discard' if Suit.SPADES in suits else 'play any card'}."


def _bid_prompt(view: View) -> str:
    board, rules = view.board, view.rules
    ask = "You may bid before you look." if view.phase == "blind" else "Your bid."
    if rules.bidding == Bidding.MIRROR:
        ask = "Your bid is your spades."
    elif rules.bidding == Bidding.WHIZ:
        ask = "Bid your spades, or Nil."
    if board.partners_bid(view.seat) is None:
        return f"{ask} One of you must bid Nil." if rules.bidding == Bidding.SUICIDE else ask
    heard = f"{ask} Partner bid {board.bid_name(rules.partner_of(view.seat))}"
    is_short = board.contract(view.side) < rules.minimum_bid
    return f"{heard}, and the minimum is {rules.minimum_bid}." if is_short else f"{heard}."
