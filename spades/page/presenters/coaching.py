"""The coach during a hand, as the page shows it: hints, warnings, bots' reasons and the count."""

from functools import partial
from typing import TypedDict

from spades.bench import Bench
from spades.cards import ACE, BIG_JOKER, LITTLE_JOKER, Card
from spades.coach.counting import tally
from spades.coach.grades import Grade, moments
from spades.coach.hint import by_rule_of_thumb, explained
from spades.coach.judgement import BLUNDER, first_look, is_judged, judging, judging_move
from spades.coach.reasons.public import public_reason
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.wording import Voice, label_of, name_of, stage_of
from spades.errors import SpadesError
from spades.moves import Call, Move, parse_move
from spades.page.presenters.advice import Advice, advice, verb_for
from spades.table.sitting import Sitting
from spades.table.wording import Wording
from spades.view import View
from spades.words import counted


class Hint(Advice):
    """If the player was about to blunder, `stopped` is that move and `warning` says so."""

    stopped: str
    warning: str


class BotsMove(TypedDict):
    """The `answer` to Why? rests on what everyone has seen, and is empty if there is none."""

    step: int
    where: str
    say: str
    answer: str


class SuitOut(TypedDict):
    name: str
    symbol: str
    count: int
    cards: str


class Count(TypedDict):
    """The cards still out, and by seat the suits that each has shown to be without."""

    suits: list[SuitOut]
    voids: list[str]


def hint_for(bench: Bench, sitting: Sitting, *, is_settled: bool = False) -> Hint:
    view = _players_view(sitting)
    voice = Voice(view.board, view.seat, sitting.words.names)
    if is_judged(view):
        judgement = bench.result(judging, view) if is_settled else bench.result(first_look, view)
        is_settled = is_settled or judgement.is_exhaustive or len(judgement.options) == 1
        shown = advice(explained(judgement), voice, is_settled=is_settled)
    else:
        shown = advice(by_rule_of_thumb(view), voice)
    return {**shown, "stopped": "", "warning": ""}


def warning_for(bench: Bench, sitting: Sitting, text: str) -> Hint | None:
    """The hint, if that move would be a blunder."""
    view = _players_view(sitting)
    move = parse_move(text, view.rules)
    if not is_judged(view) or move not in view.legal_moves:
        return None
    grade = Grade(bench.result(judging_move, view, move, BLUNDER), move)
    if not grade.is_blunder:
        return None
    voice = Voice(view.board, view.seat, sitting.words.names)
    warning = voice.fill(f"{{m[0]}} would cost {grade.price}", Reason("", (move,))) + "."
    return {**advice(grade.hint, voice), "stopped": text, "warning": warning}


def _players_view(sitting: Sitting) -> View:
    if not sitting.is_players_turn:
        raise SpadesError("a hint is for your own turn")
    return sitting.match.view()


def told(words: Wording, view: View, move: Move, *, in_secret: bool = False) -> str:
    """A move in words, from the mover's view. With `in_secret`, a face-down card is not named."""
    seat = view.seat
    if view.offer:
        action = f"{words.does(seat, str(move))} the {view.offer.name}"
        return words.does(seat, "draw") if in_secret else action
    is_joint = len(view.board.movers) > 1
    does = partial(words.side_does, view.side) if is_joint else partial(words.does, seat)
    if move == Call.LOOK:
        return f"{does('look')} first"
    verb = verb_for(view, move)
    name = "a card" if verb == "pass" and in_secret else name_of(move, view.rules)
    return f"{does(verb)} {name}"


def bots_moves(sitting: Sitting) -> list[BotsMove]:
    """Those of the hand on show, the latest first."""
    words, moves = sitting.words, list[BotsMove]()
    for step, (before, move) in enumerate(moments(sitting.match, sitting.hand.number)):
        board = before.board
        if set(board.movers).isdisjoint(sitting.company.people):
            reason = public_reason(board, move)
            voice = Voice(board, None if words.is_shared else words.seat, words.names)
            say = told(words, before.view(), move, in_secret=True)
            answer = voice.say([reason]) if reason else ""
            moves.append({"step": step, "where": stage_of(board), "say": say, "answer": answer})
    return moves[::-1]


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
    return label_of(card) if card.rank > ACE else label_of(card)[:-1]
