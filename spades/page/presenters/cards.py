"""Cards, as the page draws and speaks them."""

from typing import TypedDict

from spades.cards import BIG_JOKER, LITTLE_JOKER, RANK_LETTERS, Card
from spades.trick import Trick, winning_play


class Face(TypedDict):
    card: str
    label: str
    name: str
    suit: int
    rank: int
    promoted: bool


class PlayedFace(Face):
    seat: int
    best: bool


def label_of(card: Card) -> str:
    """As in `10♣`."""
    if card in (BIG_JOKER, LITTLE_JOKER):
        return str(card)
    suit, rank = card.printed
    return RANK_LETTERS[rank].replace("T", "10") + suit.symbol


def face(card: Card) -> Face:
    is_promoted = card != card.printed
    return {
        "card": str(card),
        "label": label_of(card),
        "name": card.name + ", a high trump" * is_promoted,
        "suit": card.suit,
        "rank": card.rank,
        "promoted": is_promoted,
    }


def played_faces(trick: Trick) -> list[PlayedFace]:
    best = winning_play(trick) if trick else None
    return [{**face(play.card), "seat": play.seat, "best": play == best} for play in trick]
