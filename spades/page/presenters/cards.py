"""Cards, as the page draws and speaks them."""

from typing import TypedDict

from spades.cards import Card
from spades.coach.reasons.wording import label_of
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
