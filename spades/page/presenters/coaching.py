"""The coach during a hand, as the page shows it: hints, bots' reasons and the count."""

from functools import partial
from typing import TypedDict

from spades.bench import Bench
from spades.board import Board
from spades.cards import ACE, BIG_JOKER, LITTLE_JOKER, RANK_LETTERS, Card
from spades.coach.counting import tally
from spades.coach.grades import moments
from spades.coach.hint import hinting
from spades.coach.reasons import name_of
from spades.coach.why import asking_why
from spades.errors import SpadesError
from spades.history.charts import Chart, bar, chart
from spades.match import Match
from spades.moves import NIL, Call, Move, Talk, spell_move
from spades.page.presenters.cards import Face, face
from spades.slices import Sliced
from spades.table.sitting import Sitting
from spades.table.wording import Wording
from spades.view import View
from spades.words import counted, sentence

_WORTH_SHOWING = 0.01
_STAGES = {
    "draw": "the draw",
    "blind": "the bid",
    "talk": "the bid",
    "bid": "the bid",
    "pass": "the exchange",
}


class Hint(TypedDict):
    move: str
    advice: str
    card: Face | None
    reason: str
    chart: Chart | None


class BotsMove(TypedDict):
    hand: int
    step: int
    where: str
    say: str


class SuitOut(TypedDict):
    name: str
    symbol: str
    count: int
    cards: str


class Count(TypedDict):
    """The cards still out, and by seat the suits that each has shown to be without."""

    suits: list[SuitOut]
    voids: list[str]


def hint_for(bench: Bench, sitting: Sitting) -> Hint:
    if not sitting.is_players_turn:
        raise SpadesError("a hint is for your own turn")
    view = sitting.match.view()
    move, reason, tricks, nil_chance = bench.result(hinting, view)
    bars = [bar(str(n), p, f"{p:.0%}") for n, p in enumerate(tricks or ()) if p >= _WORTH_SHOWING]
    title, note = "Your side’s likely books" if view.rules.has_talk else "Your likely tricks", ""
    if nil_chance is not None:
        nil = f" Played to lose them all, Nil makes about {nil_chance:.0%} of the time."
        note = "If you bid a number and play to win tricks." + nil * (move != NIL)
    return {
        "move": spell_move(move, view.rules),
        "advice": sentence(_order(view, move)),
        "card": face(move) if isinstance(move, Card) else None,
        "reason": reason,
        "chart": chart(title, note, f"{view.rules.trick_word.title()}s", bars) if bars else None,
    }


def _order(view: View, move: Move) -> str:
    if isinstance(move, Call) and move != Call.BLIND:
        return "look at your cards" if move == Call.LOOK else f"{move} it"
    return f"{_verb(view, move)} {name_of(move, view)}"


def _verb(view: View, move: Move) -> str:
    return view.phase if isinstance(move, Card) else "say" if isinstance(move, Talk) else "bid"


def told(words: Wording, before: Match, move: Move, *, in_secret: bool = False) -> str:
    """A move in words. With `in_secret`, a face-down card is not named."""
    view, seat = before.view(), before.board.turn
    if view.offer:
        action = f"{words.does(seat, str(move))} the {view.offer.name}"
        return words.does(seat, "draw") if in_secret else action
    does = (
        partial(words.side_does, view.side)
        if before.board.movers[1:]
        else partial(words.does, seat)
    )
    if move == Call.LOOK:
        return f"{does('look')} first"
    verb = _verb(view, move)
    name = "a card" if verb == "pass" and in_secret else name_of(move, view)
    return f"{does(verb)} {name}"


def stage_of(board: Board) -> str:
    return _STAGES.get(board.phase) or f"{board.rules.trick_word} {len(board.tricks) + 1}"


def bots_moves(sitting: Sitting) -> list[BotsMove]:
    """Those of the hand on show, the latest first."""
    number = sitting.hand.number
    moves: list[BotsMove] = [
        {
            "hand": number,
            "step": step,
            "where": stage_of(before.board),
            "say": told(sitting.words, before, move, in_secret=True),
        }
        for step, (before, move) in enumerate(moments(sitting.match, number))
        if set(before.board.movers).isdisjoint(sitting.company.people)
    ]
    return moves[::-1]


def moment_at(match: Match, number: int, step: int) -> tuple[Match, Move]:
    for at, moment in enumerate(moments(match, number)):
        if at == step:
            return moment
    raise SpadesError(f"hand {number} has no such move")


def reason_for(bench: Bench, sitting: Sitting, number: int, step: int) -> str:
    seats, people = range(sitting.match.rules.seats), sitting.company.people
    levels = tuple(None if seat in people else sitting.company.level(seat) for seat in seats)
    return bench.result(_finding_reason, sitting.match, levels, number, step)


def _finding_reason(
    match: Match, levels: tuple[str | None, ...], number: int, step: int
) -> Sliced[str]:
    before, move = moment_at(match, number, step)
    level = levels[before.board.turn]
    if level is None or None in (levels[seat] for seat in before.board.movers):
        raise SpadesError("that move was not a bot's")
    is_over = number < match.hand.number or match.is_over
    return (yield from asking_why(before.view(), move, level, hand_is_over=is_over))


def count_for(view: View) -> Count:
    out, voids = tally(view)
    return {
        "suits": [
            {
                "name": counted(len(cards), str(suit)[:-1]),
                "symbol": suit.symbol,
                "count": len(cards),
                "cards": " ".join(map(_short, cards)).rstrip(","),
            }
            for suit, cards in out.items()
        ],
        "voids": ["".join(suit.symbol for suit in suits) for suits in voids],
    }


def _short(card: Card) -> str:
    if card in (BIG_JOKER, LITTLE_JOKER):
        return f"{card.name},"
    suit, rank = card.printed
    return RANK_LETTERS[rank].replace("T", "10") + suit.symbol * (card.rank > ACE)
