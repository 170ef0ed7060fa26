"""The checker in `tools/truth`, on a few hands at every preset. Its own command does thousands."""

import ast
from pathlib import Path

import pytest

from spades import EAST, NORTH, SOUTH, Card
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.sentences import SENTENCES
from spades.rules import PRESETS
from tests.haste import in_haste
from tests.positions import cards, position
from tools import truth
from tools.truth.facts import ESTIMATES, FACTS
from tools.truth.questioning import answers, checked


@in_haste()
@pytest.mark.parametrize("deal", range(len(PRESETS)))
def test_nothing_that_the_coach_says_is_false(deal):
    given = list(answers(deal))
    assert len(given) > 10
    assert [objection for answer in given for objection in answer.objections] == []


def test_every_sentence_has_a_check():
    assert SENTENCES.keys() == (FACTS | ESTIMATES).keys()


@pytest.mark.parametrize("name", ["world", "facts", "checker"])
def test_the_checker_shares_no_code_with_the_coach(name):
    tree = ast.parse(Path(truth.__file__).with_name(f"{name}.py").read_text("utf-8"))
    modules = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    barred = ("spades.coach", "spades.analysis", "spades.bots", "spades.trick")
    assert modules
    assert not any(module.startswith(barred) for module in modules)


@pytest.mark.parametrize(
    ("source", "tricks", "reason", "objection"),
    [
        ("hints", [], Reason("equals", cards("AD 7D")), "it is false"),
        ("hints", [], Reason("high", cards("QH"), numbers=(9, 10)), "it is false"),
        ("hints", ["2D QD"], Reason("cannot-beat", cards("QD"), (EAST,)), "it is false"),
        ("hints", ["2D QD"], Reason("trumps", cards("2S QD"), (NORTH,)), "it is false"),
        # These are so, but North can't see South's void, and nobody else can see North's ace.
        ("hints", [], Reason("may-trump", cards("2D"), (SOUTH,)), "hidden card away"),
        ("Why? answers", [], Reason("top", cards("KD")), "hidden card away"),
    ],
)
def test_the_checker_catches_what_is_false_or_tells_too_much(source, tricks, reason, objection):
    move = reason.moves[0] if source != "hints" else Card.parse("2S")
    (found,) = checked(source, position("4 2 5 2", *tricks), move, (reason,)).objections
    assert found.endswith(objection)
