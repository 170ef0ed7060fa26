"""What the player may do: the cards, the bids, the calls and the line that asks for one."""

from typing import Literal, TypedDict

from spades.cards import Card, Suit
from spades.coach.claim import Claim, find_claim
from spades.coach.tips import Tip, tips_for
from spades.following import owes_a_club
from spades.moves import spell_move
from spades.page.presenters.pad import Bid, pad
from spades.rules.dialect import in_dialect
from spades.rules.ways import Bidding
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
        "objections": {
            card: in_dialect(view.rules, sentence(rule))
            for card, rule in objections.items()
            if rule
        },
        "bids": pad(view),
        "next": unasked,
        "claim": _offer(view, claim) if claim and len(view.hand) > 1 else None,
        "tips": tips_for(view),
        "prompt": _prompt(view),
    }


def _offer(view: View, claim: Claim) -> str:
    if claim.tricks:
        return f"You win the last {counted(claim.tricks, view.rules.trick_word)}."
    return "Your Nil is safe." if view.board.nil_alive(view.seat) else "None of your cards can win."


def _prompt(view: View) -> str:
    board = view.board
    if view.offer:
        return f"Draw {len(view.hand) + 1} of {view.rules.tricks}: the {view.offer.name}."
    if view.phase in ("blind", "talk", "bid"):
        return _team_prompt(view) if view.rules.has_talk else _bid_prompt(view)
    if view.phase == "pass":
        left = board.passes(view.seat) - len(view.passed)
        more = " more" * bool(view.passed)
        cards = f"{('one', 'two', 'three', 'four')[left - 1]}{more} card{'s' * (left > 1)}"
        if board.nil_stake(view.seat):
            return f"Pass {cards} to partner."
        return f"Give {cards} to partner’s {board.bid_name(view.rules.partner_of(view.seat))}."
    if owes_a_club(board.first_trick_rule, len(board.trick)) and view.hand[0].suit == Suit.CLUBS:
        return "Play your lowest club." if board.trick else f"You lead the {view.hand[0].name}."
    if not board.trick:
        return "Your lead."
    led = board.trick[0].card.suit
    suits = {card.suit for card in view.hand}
    if led in suits:
        return f"Your turn. Follow {led}."
    if not any(isinstance(c, Card) and c.suit == Suit.SPADES for c in view.legal_moves):
        return f"You have no {led}: play any card{' but a spade' * (Suit.SPADES in suits)}."
    trump = "cut" if view.rules.has_talk else "trump"
    if suits == {Suit.SPADES}:
        return f"You have only spades, so you must {trump}."
    return f"You have no {led}: {trump} or discard."


def _team_prompt(view: View) -> str:
    rules = view.rules
    if view.phase == "blind":
        behind = max(view.scores) - view.scores[view.side]
        return f"You are {behind} behind, so your side may bid before it looks."
    if talk := view.board.said_by(rules.partner_of(view.seat)):
        return f"Partner has {talk.name}. Add your books, and name the contract."
    return "How many books do you have?"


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
