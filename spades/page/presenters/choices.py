"""What the player may do: the cards, the bids, the calls and the line that asks for one."""

from typing import Literal, TypedDict

from spades.cards import Card, Suit
from spades.coach.claim import Claim, find_claim
from spades.coach.tips import Tip, tips_for
from spades.moves import NIL, Call, spell_move
from spades.rules.options import PASSED_CARDS, Bidding
from spades.view import View
from spades.words import counted, sentence

CONTINUE = "continue"
"""The move that goes on from a finished hand."""

Pause = Literal["none", "short", "usual"]
Consent = Literal["autoPlay", "playOut"]


class Step(TypedDict):
    """Something that happens with no decision of the player's, if they have given its `consent`.

    It is the player's own `move`, or an `advance` by whoever else is on turn.
    """

    action: Literal["move", "advance"]
    move: str
    pause: Pause
    consent: Consent | None


class Bid(TypedDict):
    move: str
    name: str
    note: str
    warning: str | None
    question: str | None


class Choices(TypedDict):
    """`next` is in order of precedence. A `claim` offers to play out the rest of the hand."""

    legal: list[str]
    objections: dict[str, str]
    bids: list[Bid]
    next: list[Step]
    claim: str | None
    tips: list[Tip]
    prompt: str


def step(
    action: Literal["move", "advance"],
    move: str = "",
    *,
    pause: Pause = "usual",
    consent: Consent | None = None,
) -> Step:
    return {"action": action, "move": move, "pause": pause, "consent": consent}


def no_choices(prompt: str = "", *unasked: Step) -> Choices:
    return {
        "legal": [],
        "objections": {},
        "bids": [],
        "next": list(unasked),
        "claim": None,
        "tips": [],
        "prompt": prompt,
    }


def choices(view: View) -> Choices:
    """The part of a snapshot that exists only on the player's turn."""
    legal = [spell_move(move, view.rules) for move in view.legal_moves]
    if view.phase == "bid" and len(legal) == 1:
        return no_choices(_prompt(view), step("move", legal[0]))
    objections = {str(card): view.board.objection(card, view.hand) for card in view.hand}
    claim, unasked = find_claim(view), []
    if claim:
        unasked.append(step("move", str(claim.card), consent="playOut"))
    if view.phase == "play" and len(legal) == 1:
        unasked.append(step("move", legal[0], consent="autoPlay"))
    return {
        "legal": legal,
        "objections": {card: sentence(rule) for card, rule in objections.items() if rule},
        "bids": _pad(view),
        "next": unasked,
        "claim": _offer(view, claim) if claim and len(view.hand) > 1 else None,
        "tips": tips_for(view),
        "prompt": _prompt(view),
    }


def _pad(view: View) -> list[Bid]:
    """A button for each move that is not a card."""
    moves = (move for move in view.legal_moves if not isinstance(move, Card))
    return [_call(view, move) if isinstance(move, Call) else _bid(view, move) for move in moves]


def _stakes(value: int) -> str:
    return f"Win no tricks for +{value}. Win any, and it costs {value}."


def _bid(view: View, bid: int) -> Bid:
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


def _call(view: View, call: Call) -> Bid:
    name, note = {
        Call.LOOK: ("See my cards", "and bid as usual"),
        Call.BLIND: ("Blind Nil", f"win or lose {2 * view.rules.nil_value}"),
        Call.KEEP: ("Keep it", "and discard the next"),
        Call.DISCARD: ("Discard it", "and keep the next"),
    }[call]
    question = _stakes(2 * view.rules.nil_value) if call == Call.BLIND else None
    return {"move": str(call), "name": name, "note": note, "warning": None, "question": question}


def _offer(view: View, claim: Claim) -> str:
    if claim.tricks:
        return f"You win the last {counted(claim.tricks, 'trick')}."
    return "Your Nil is safe." if view.board.nil_alive(view.seat) else "None of your cards can win."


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
