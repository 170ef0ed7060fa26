"""How a trial expects the players to draw, bid and pass, on the way to the first lead."""

from spades.analysis.bits import codes_for
from spades.analysis.choices import sensible_bids
from spades.analysis.exchange import most_dangerous, most_harmless
from spades.analysis.policy.network import shipped_network
from spades.analysis.position import position_of
from spades.analysis.shares import books_heard
from spades.analysis.talk import honest_talk
from spades.analysis.valuation import lone_holding, weights_for
from spades.cards import KING, Card, Suit
from spades.hand import Hand
from spades.moves import NIL, Call, Move
from spades.view import View

LONE_CAUTION = 0.3  # Tricks that a lone player bids under the count.
SOUND_NIL = 0.6


def played_to_the_lead(hand: Hand, root: View) -> Hand:
    """`root` gives the score. Each seat decides on its own cards alone."""
    while (board := hand.board).phase != "play":
        held, offer = hand.held[board.turn], hand.stock[0] if board.draws_left else None
        view = View(
            board.turn, held, board, root.scores, root.bags, root.hands_left, offer, sets=root.sets
        )
        hand = hand.play(usual_move(view))
    return hand


def card_to_pass(view: View) -> Card:
    codes = codes_for(view.rules)
    hand = codes.masks(view.hand)
    unseen = codes.masks(card for card in view.rules.deck if card not in view.hand)
    choose = most_dangerous if view.board.nil_stake(view.seat) else most_harmless
    return codes.card[choose(hand, unseen)]


def usual_move(view: View) -> Move:
    if view.offer:
        is_good = view.offer.suit == Suit.SPADES or view.offer.rank >= KING
        return Call.KEEP if is_good else Call.DISCARD
    if view.phase == "blind":
        return Call.LOOK
    if view.phase == "pass":
        return card_to_pass(view)
    if view.phase == "talk":
        return honest_talk(view.rules, codes_for(view.rules).masks(view.hand))
    return (
        books_heard(view.board) + _partners_bid(view)
        if view.rules.has_partners
        else _lone_bid(view)
    )


def _partners_bid(view: View) -> int:
    bids = sensible_bids(position := position_of(view))
    if len(bids) == 1:
        return bids[0]
    return max(zip(shipped_network().logits(position, bids), bids, strict=True))[1]


def _lone_bid(view: View) -> int:
    weights, holding = weights_for(view.rules), lone_holding(view)
    bids = [bid for bid in view.legal_moves if isinstance(bid, int)]
    if view.rules.nil_value and NIL in bids and len(bids) > 1:
        if weights.nil_chance(holding) > SOUND_NIL:
            return NIL
        bids.remove(NIL)
    aim = weights.expected_tricks(holding) - LONE_CAUTION
    return min(bids, key=lambda bid: abs(bid - aim))
