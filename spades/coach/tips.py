"""Tips for a first-time player. The page shows each one once."""

from collections.abc import Iterator
from typing import TypedDict

from spades.cards import Suit
from spades.rules.dialect import in_dialect
from spades.rules.ways import Bidding
from spades.view import View


class Tip(TypedDict):
    id: str
    text: str


def tips_for(view: View) -> list[Tip]:
    """The tips that fit the player's turn, most pressing first."""
    return [{"id": name, "text": in_dialect(view.rules, text)} for name, text in _fitting(view)]


def _fitting(view: View) -> Iterator[tuple[str, str]]:
    board, rules = view.board, view.rules
    if view.phase == "bid":
        if rules.bidding == Bidding.FREE:
            yield "bid", "Bid the tricks you expect to win. Count aces, kings and long spades."
        if rules.nil_value:
            yield (
                "nil",
                f"Nil is a bid to win no tricks. It wins or loses {rules.nil_value} points.",
            )
    if view.phase == "talk":
        yield "talk", "Tell partner the books that you expect. A possible is one that might win."
    if view.phase == "draw":
        yield "draw", "Build your hand a card at a time. Spades and aces are worth keeping."
    if view.phase != "play" or board.first_trick_rule:
        return
    suits = {card.suit for card in view.hand}
    partner = rules.partner_of(view.seat)
    if board.nil_alive(view.seat):
        if board.trick:
            yield "own-nil", "On Nil, play the highest card that still loses the trick."
    elif board.nil_alive(partner):
        yield "cover", "Your partner bid Nil. Play high, so that they can play under you."
    elif board.has_bidding and rules.bag_penalty and not board.needed(view.side):
        yield (
            "bags",
            f"Extra tricks are bags now. Every {rules.bag_limit} cost {rules.bag_penalty}.",
        )
    if not board.trick:
        if Suit.SPADES in suits and not board.spades_broken and len(suits) > 1:
            until = "been played" if rules.spade_lead else "trumped a trick"
            yield "lead", f"Your lead. Spades can’t be led until one has {until}."
    elif board.trick[0].card.suit in suits:
        unless = "someone cuts with a spade" if rules.has_talk else "a spade is played"
        yield "follow", f"Follow the suit led. Its highest card wins, unless {unless}."
    elif Suit.SPADES in suits:
        yield "trump", "You can’t follow suit, so play any card. A spade trumps the trick."
