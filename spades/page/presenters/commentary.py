"""What the coach says on the analysis board: of one position, and of a seat's whole hand."""

from typing import Literal, TypedDict

from spades.bench import Bench
from spades.coach.grades import COACH_TITLE, Grade
from spades.coach.hint import by_rule_of_thumb, explained
from spades.coach.judgement import NOISE, first_look, is_judged, judging
from spades.coach.reasons.outcomes import percent
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.wording import Voice
from spades.page.presenters.advice import Advice, advice
from spades.page.presenters.cards import Face, face
from spades.study.grading import graded
from spades.study.line import Line
from spades.study.outlook import expected_margin, whereabouts
from spades.table.wording import Wording
from spades.view import View
from spades.words import counted, listed

_POSITIONS_KEPT = 120

Sign = Literal["", "!", "?", "??"]


class Verdict(TypedDict):
    place: int
    sign: Sign
    kind: Literal["forced", "sound", "mistake", "blunder"]
    title: str


class Comment(TypedDict):
    """There is no `verdict` where no move was made, or while the advice is not settled."""

    advice: Advice | None
    verdict: Verdict | None


class Holder(TypedDict):
    share: int
    had_it: bool


class CardsHolders(TypedDict):
    card: Face
    holders: list[Holder]


class Holders(TypedDict):
    caption: str
    names: list[str]
    rows: list[CardsHolders]


class Graded(TypedDict):
    decisions: int
    verdict: Verdict | None


class Accuracy(TypedDict):
    """`share` is the percent of real choices that were no mistake."""

    share: int | None
    title: str
    summary: str
    coach: str


class SwingPoint(TypedDict):
    place: int
    label: str
    margin: int


class Swing(TypedDict):
    points: list[SwingPoint]
    caption: str


def comment(bench: Bench, line: Line, words: Wording, *, is_settled: bool) -> Comment:
    view, made = line.view(line.place), line.next_move
    if not view.legal_moves or not line.sees(view.seat):
        return {"advice": None, "verdict": None}
    voice = _voice(view, words)
    if not is_judged(view):
        return {"advice": advice(by_rule_of_thumb(view), voice), "verdict": None}
    if not is_settled:
        rough = explained(bench.result(first_look, view), made)
        return {"advice": advice(rough, voice, is_settled=False), "verdict": None}
    # A mistake keeps the figures that the review gave it.
    given = graded(bench, view, made) if made is not None and view.seat == line.seat else None
    if given and given.is_mistake:
        judgement = given.judgement
    else:
        judgement = bench.result(judging, view, keep=_POSITIONS_KEPT)
    if made is None:
        return {"advice": advice(explained(judgement), voice), "verdict": None}
    grade = Grade(judgement, made)
    return {"advice": advice(grade.hint, voice), "verdict": _verdict(grade, line.place, voice)}


def _voice(view: View, words: Wording) -> Voice:
    return Voice(view.board, None if words.is_shared else words.seat, words.names)


def _verdict(grade: Grade, place: int, voice: Voice) -> Verdict:
    def says(
        sign: Sign, kind: Literal["forced", "sound", "mistake", "blunder"], text: str
    ) -> Verdict:
        title = voice.fill(text, Reason("", (grade.move,)))
        return {"place": place, "sign": sign, "kind": kind, "title": title}

    options = grade.judgement.options
    if not grade.is_a_choice:
        return says("", "forced", "no choice" if len(options[0].equals) == 1 else "equal cards")
    if grade.is_blunder:
        return says("??", "blunder", "{m[0]} was a blunder")
    if grade.is_mistake:
        return says("?", "mistake", "{m[0]} was a mistake")
    if grade.cost >= NOISE:
        return says("", "sound", "{m[0]} was close to the best")
    if grade.judgement.has_only_move:
        return says("!", "sound", "only move: {m[0]}")
    is_earned = options[-1].cost >= NOISE
    return says("", "sound", "best: {m[0]}" if is_earned else "little to choose here")


def _own_places(line: Line) -> list[int]:
    places = (at for at in range(len(line.moves)) if line.hands[at].board.turn == line.seat)
    return [place for place in places if line.hands[place].board.phase in ("bid", "play")]


def next_grade(bench: Bench, line: Line, words: Wording, done: int) -> Graded:
    """The line must be on its own moves."""
    places = _own_places(line)
    for place in places[done : done + 1]:
        view = line.view(place)
        verdict = _verdict(graded(bench, view, line.moves[place]), place, _voice(view, words))
        # Praise waits for the position's settled values.
        sign: Sign = "" if verdict["sign"] == "!" else verdict["sign"]
        return {"decisions": len(places), "verdict": {**verdict, "sign": sign}}
    return {"decisions": len(places), "verdict": None}


def accuracy(line: Line, words: Wording, kinds: list[str]) -> Accuracy:
    sound, mistakes, blunders, forced = map(kinds.count, ("sound", "mistake", "blunder", "forced"))
    parts = [
        counted(sound, "sound choice") * bool(sound),
        counted(mistakes, "mistake") * bool(mistakes),
        counted(blunders, "blunder") * bool(blunders),
        f"{forced} with no real choice" * bool(forced),
    ]
    choices = sound + mistakes + blunders
    return {
        "share": percent(sound / choices) if choices else None,
        "title": f"{words.whose(line.seat)} accuracy",
        "summary": listed(list(filter(None, parts)) or ["No move to grade"]),
        "coach": f"Judged by {COACH_TITLE}.",
    }


def swing(bench: Bench, line: Line, words: Wording) -> Swing:
    points = list[SwingPoint]()
    for place in _own_places(line):
        view = line.view(place)
        margin = bench.result(expected_margin, view, line.moves[place], keep=_POSITIONS_KEPT)
        label = str(len(view.board.tricks) + 1) if view.phase == "play" else "Bid"
        points.append({"place": place, "label": label, "margin": round(margin)})
    rules, side = line.start.rules, line.start.rules.side_of(line.seat)
    others = words.side_name(1 - side) if rules.sides == 2 else "the others’ mean"
    return {"points": points, "caption": f"Expected points, {words.side_name(side)} minus {others}"}


def holders(line: Line, words: Wording) -> Holders | None:
    board = line.hand.board
    seat = board.turn if line.sees(board.turn) else line.seat
    if board.phase not in ("talk", "bid", "play") or seat in board.face_down:
        return None
    others = [board.rules.left_of(seat, step) for step in range(1, board.rules.seats)]
    who = "you" if words.is_you(seat) else words.who(seat)
    is_known = line.is_face_up and not line.made_up
    return {
        "caption": f"From what {who} could see.{' Outlined: who had it.' * is_known}",
        "names": list(map(words.who, others)),
        "rows": [
            {
                "card": face(card),
                "holders": [
                    {
                        "share": percent(chances[other]),
                        "had_it": is_known and card in line.hand.held[other],
                    }
                    for other in others
                ],
            }
            for card, chances in whereabouts(line.view(line.place, seat))
        ],
    }
