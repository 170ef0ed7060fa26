"""Every lesson is played through the page's door, down its right path and each wrong one."""

import re

import pytest

from spades import SOUTH, read_record
from spades.coach.grades import grade
from spades.learn.lessons import all_lessons, course, lesson_called
from spades.learn.themes import THEMES
from spades.moves import parse_move
from tests.learn.pupil import Pupil

LESSONS = all_lessons()


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_refuses_each_wrong_move_with_a_sentence_and_ends_in_the_log(name):
    pupil, lesson = Pupil(), LESSONS[name]
    pupil.send("lesson", lesson=name)
    for scene in lesson.scenes:
        assert (pupil.teaching["words"], pupil.state["turn"], pupil.log) == (scene.say, SOUTH, [])
        legal, hand = pupil.state["legal"], pupil.state["cards"]
        assert set(scene.right) < set(legal)
        assert {move for moves in scene.wrong for move in moves.split()} - {"other"} <= set(legal)
        for move in (move for move in legal if move not in scene.right):
            pupil.send("answer", move=move)
            assert re.fullmatch(r"[A-Z][^.]+\.", pupil.teaching["words"])
            assert (pupil.teaching["mood"], pupil.state["cards"]) == ("wrong", hand)
        pupil.answer(scene.right[0])
        assert (pupil.teaching["words"], pupil.state["legal"]) == (scene.then, ["continue"])
        if pupil.teaching["onward"] == "scene":
            pupil.send("next-scene")
    assert [entry["key"] for entry in pupil.log] == [f"lesson/{name}"]


@pytest.mark.parametrize("name", LESSONS)
def test_every_right_move_can_be_followed_by_the_scripted_cards(name):
    for scene in LESSONS[name].scenes:
        for move in scene.right:
            match = read_record(scene.record).match.play(move)
            for reply in scene.replies:
                match = match.play(reply)
            assert not match.board.trick


@pytest.mark.parametrize("name", [name for name in LESSONS if not LESSONS[name].hides_bids])
def test_no_lesson_teaches_a_move_that_the_coach_calls_a_mistake(name):
    for scene in LESSONS[name].scenes:
        view, move = read_record(scene.record).match.view(), parse_move(scene.right[0])
        assert not grade(view, move).is_mistake


def test_the_first_course_ends_in_a_match_and_each_theme_has_a_lesson():
    assert (len(course("basics")), len(course("strategy"))) == (6, 10)
    assert all(lesson_called(theme.lesson) for theme in THEMES.values())
    pupil = Pupil()
    pupil.send("lesson", lesson="nil")
    for _ in range(2):
        pupil.answer(None)
        pupil.send("next-scene")
    assert pupil.teaching["onward"] == "match"


def test_a_lessons_address_leads_back_to_its_scene():
    pupil, reloaded = Pupil(), Pupil()
    pupil.send("lesson", lesson="tricks")
    pupil.answer(None)
    pupil.send("next-scene")
    reloaded.send("lesson", **pupil.teaching["address"])
    assert reloaded.teaching["words"] == LESSONS["tricks"].scenes[1].say
    for scene in "0", "99", "two":
        assert "no scene" in reloaded.send("lesson", lesson="tricks", scene=scene)["error"]


def test_a_card_that_the_rules_forbid_is_refused_by_the_rules():
    pupil = Pupil()
    pupil.send("lesson", lesson="following-suit")
    assert "must follow suit" in pupil.send("answer", move="AC")["error"]
    assert "no lesson called" in pupil.send("lesson", lesson="bridge")["error"]
