"""Hands with careless players in them, and all that the coach says along the way."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from spades import Match, Move
from spades.bots import standard
from spades.coach.grades import grade
from spades.coach.hint import hint
from spades.coach.judgement import is_judged
from spades.coach.reasons.public import public_reason
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.wording import Voice
from spades.moves import Call
from spades.rules import PRESETS
from tools.truth.checker import Checker

ASKED_SHARE = 0.25


class Answer(NamedTuple):
    source: str
    kinds: tuple[str, ...]
    objections: tuple[str, ...]


def answers(deal: int) -> Iterator[Answer]:
    """The deal's number also chooses the preset, the score, and how careless each seat is."""
    chance, rules = Random(deal), list(PRESETS.values())[deal % len(PRESETS)]
    scores = [chance.choice((0, 0, 110, rules.target - 60)) for _ in range(rules.sides)]
    bags = [chance.randrange(rules.bag_limit) for _ in range(rules.sides)]
    match = Match.new(deal, rules, scores=scores, bags=bags, hand_number=chance.randint(1, 3))
    carelessness = [chance.choice((0, 0.2, 0.6, 1)) for _ in range(rules.seats)]
    while not match.history:
        view, move = match.view(), _move(match, carelessness[match.board.turn], chance)
        if chance.random() < ASKED_SHARE * (1 if view.phase in ("play", "draw") else 2):
            given = hint(view)
            yield checked("hints", match, given.move, given.reasons)
        if chance.random() < ASKED_SHARE and is_judged(view):
            graded = grade(view, move)
            yield checked("review notes", match, graded.best, graded.hint.reasons)
            if graded.is_mistake and not graded.drawback:
                yield Answer("review notes", (), (f"a mistake has no drawback in deal {deal}",))
        if chance.random() < 2 * ASKED_SHARE and (reason := public_reason(view.board, move)):
            yield checked("Why? answers", match, move, (reason,))
        match = match.play(move)


def checked(source: str, match: Match, move: Move, reasons: tuple[Reason, ...]) -> Answer:
    is_public, board = source.startswith("Why"), match.board
    checker = Checker(match, move, is_public=is_public)
    voice = Voice(board, board.rules.left_of(board.turn, is_public * len(board.tricks)))
    said = [(reason, voice.say([reason])) for reason in reasons]
    objections = (
        f"deal {match.deal}, move {len(match.hand.moves)}: “{text}”: {objection}"
        for reason, text in said
        if (objection := checker.objection(reason, text))
    )
    return Answer(source, tuple(reason.kind for reason in reasons), tuple(objections))


def _move(match: Match, carelessness: float, chance: Random) -> Move:
    if chance.random() >= carelessness:
        return standard(match.view()).move
    if match.phase == "blind":
        return chance.choice((Call.LOOK, Call.BLIND))
    return chance.choice(match.legal_moves[: {"bid": 6, "talk": 15}.get(match.phase)])
