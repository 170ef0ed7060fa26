"""Whoever sits in each seat: their portrait, what they have said, and their books."""

from typing import Literal, TypedDict

from spades.board import Board
from spades.page.presenters.books import Books, books
from spades.page.presenters.moments import Mood, resting_moods
from spades.scoring import BIG_CONTRACT
from spades.table.sitting import Sitting
from spades.words import counted


class Seat(TypedDict):
    """`level` is a bot's. `own_name`, `portrait` and `absence` are known only online."""

    name: str
    compass: str
    own_name: str
    portrait: str
    absence: str
    is_you: bool
    side: int
    level: str | None
    partner: bool
    dealer: bool
    bid: str | None
    won: int
    mood: Mood
    says: str
    is_daring: bool
    books: Books
    nil: Literal["alive", "made", "broken"] | None
    blind: bool
    held: int
    spoken: str


def seats(sitting: Sitting) -> list[Seat]:
    return [_seat(sitting, seat, mood) for seat, mood in enumerate(resting_moods(sitting))]


def _seat(sitting: Sitting, seat: int, mood: Mood) -> Seat:
    board, words = sitting.board, sitting.words
    rules, bid, won, stacked = (
        board.rules,
        board.bid_name(seat),
        board.won[seat],
        books(board, seat),
    )
    nil: Literal["alive", "made", "broken"] | None = None
    if board.nil_stake(seat):
        nil = "broken" if won else "made" if board.phase == "over" else "alive"
    level = None if seat in sitting.company.people else sitting.company.level(seat)
    is_partner = rules.has_partners and seat == rules.partner_of(sitting.player)
    verb = "said" if board.said_by(seat) else "bid"
    facts = [
        "your partner" * is_partner,
        f"{level} bot" if level else "",
        "dealer" * (seat == board.dealer),
        f"{verb} {bid}, won {won}" if bid else "no bid yet" if board.has_bidding else f"won {won}",
        counted(stacked["bags"], "bag") * bool(stacked["bags"]),
        f"Nil {nil}" if nil else "",
    ]
    return {
        "name": words.who(seat),
        "compass": rules.seat_name(seat),
        "own_name": "",
        "portrait": "",
        "absence": "",
        "is_you": words.is_you(seat),
        "side": rules.side_of(seat),
        "level": level,
        "partner": is_partner,
        "dealer": seat == board.dealer,
        "bid": bid or None,
        "won": won,
        "mood": mood,
        "says": _team_talk(board, seat, sitting.player) if board.talk else _bid_aloud(board, seat),
        "is_daring": bool(nil) or seat in board.blind,
        "books": stacked,
        "nil": nil,
        "blind": seat in board.blind,
        "held": len(sitting.hand.held[seat]),
        "spoken": f"{words.who(seat)}: {', '.join(filter(None, facts))}.",
    }


def _bid_aloud(board: Board, seat: int) -> str:
    if board.bids[seat] is None or not board.has_bidding or board.trick or board.tricks:
        return ""
    return f"{board.bid_name(seat)}!" if board.nil_stake(seat) else f"I bid {board.bids[seat]}"


def _team_talk(board: Board, seat: int, player: int) -> str:
    """A contract is on no plate, so it stays until its seat or the player has played."""
    rules, bid = board.rules, board.bids[seat]
    if bid is None or not board.has_bidding or any(by in (seat, player) for by, _ in board.plays):
        return ""
    if board.is_blind(rules.side_of(seat)):
        return f"{board.bid_name(seat)}!" * (seat in board.blind)
    if board.said_by(seat):
        return board.bid_name(seat).capitalize() * (None in board.bids)
    if bid == rules.minimum_bid > 0:
        return "Board"
    return "Wheels!" if bid == BIG_CONTRACT else f"We go {bid}"
