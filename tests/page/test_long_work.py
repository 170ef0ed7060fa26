"""Bots' moves, hints, reasons and grades, each spread over many calls."""

import pytest

from spades import Match, play_out
from spades.bots import standard
from spades.coach.judgement import first_look
from spades.slices import finish
from tests.page.client import IDENTITY, MORE, Client
from tests.page.stand_ins import SLICES, Slow, no_loss
from tests.positions import position

EXPERTS = dict.fromkeys(("North", "East", "West"), "expert")


@pytest.fixture
def client(expert):
    """West, an Expert, is to play after South."""
    return Client(position("3 2 4 3", "AD 3D 3C"), **EXPERTS)


def replacing(monkeypatch, name, answer):
    slow = Slow(answer)
    monkeypatch.setattr(f"spades.{name}", slow)
    return slow


def test_each_call_does_one_slice_and_the_move_comes_with_the_last(client, expert):
    for done in range(1, SLICES + 1):
        assert (client.send_once("bot"), expert.slices) == (MORE, done)
        assert client.send_once("bots")["moves"][0]["step"] == 5
    assert client.send_once("bot")["events"][0]["kind"] == "trick"
    assert len(expert.begun) == 1


def test_standard_moves_in_one_call():
    assert "events" in Client(position("3 2 4 3", "AD")).send_once("bot")


def test_work_done_ahead_makes_no_move_and_is_not_done_again(client, expert):
    assert client.send("work-ahead", work="bot") == client.send("work-ahead", work="bot") == {}
    assert client.send_once("bot")["events"][0]["kind"] == "trick"
    assert expert.slices == SLICES


def test_work_on_a_position_that_has_passed_is_dropped(client, expert):
    old = client.state["at"]
    client.send_once("bot")
    client.send_once("undo")
    assert client.send_once("bot", at=old)["stale"]
    client.send_once("move", move="2S")
    client.send("bot")
    assert [str(view.board.trick[-1].card) for view in expert.begun] == ["3C", "2S"]
    assert expert.slices == 1 + SLICES


def test_a_failure_halfway_or_a_new_worker_changes_no_move(client, expert):
    before, expert.fails_at = client.save, 3
    with pytest.raises(FileNotFoundError):
        client.send("bot")
    after_failure = client.send("bot")["save"]
    restarted = Client()
    restarted.send("open", save=before)
    assert restarted.send("bot")["save"] == after_failure


@pytest.mark.parametrize("slices_a_call", [2, 1000])
def test_the_slicing_changes_no_result(expert, monkeypatch, slices_a_call):
    def played():
        client = Client(partner="expert")
        client.finish_hand()
        return client.send("par")["save"]

    in_single_slices = played()
    monkeypatch.setattr("spades.bench.SLICES_A_CALL", slices_a_call)
    assert played() == in_single_slices


def test_a_hint_marks_the_match_only_once_it_is_given(monkeypatch):
    hinting = replacing(
        monkeypatch, "page.presenters.coaching.first_look", lambda view: finish(first_look(view))
    )
    client = Client(position("3 2"))
    assert client.send_once("hint") == MORE
    assert client.send("work-ahead", work="hint") == {}
    assert client.send("par")["save"]["summary"]["tags"] == []
    assert client.send_once("hint")["events"][0]["hint"]["chips"]
    assert (client.save["record"].count("Hints: 1\n"), hinting.slices) == (1, SLICES)


def test_a_grade_and_a_bots_move_do_not_undo_each_others_work(expert, monkeypatch):
    grading = replacing(monkeypatch, "study.grading.judging_move", no_loss)
    match = play_out(Match.new(1, dealer=1), [standard] * 4, hands=1)
    client = Client(match, **EXPERTS)
    for _ in range(SLICES):
        assert client.send_once("study", hand=1, done=0) == client.send_once("bot") == MORE
    assert client.send_once("study", hand=1, done=0) == {"decisions": 14, "mistake": None}
    assert "events" in client.send_once("bot")
    assert grading.slices == expert.slices == SLICES


def test_the_review_and_the_board_grade_each_decision_once_between_them(monkeypatch):
    grading = replacing(monkeypatch, "study.grading.judging_move", no_loss)
    client = Client(play_out(Match.new(1), [standard] * 4, hands=2))
    position = client.send("board/hand", hand=2)["board"]["position"]
    for done in range(14):
        client.send("study", hand=2, done=done)
        assert client.send_once("board/grade", position=position, done=done)["decisions"] == 14
    assert len(grading.begun) == 14


def test_only_so_many_grades_are_kept(expert, monkeypatch):
    grading = replacing(monkeypatch, "study.grading.judging_move", no_loss)
    monkeypatch.setattr("spades.study.grading.GRADES_KEPT", 2)
    client = Client(play_out(Match.new(1), [standard] * 4, hands=1))
    for done in 0, 1, 0, 2, 0:
        client.send("study", hand=1, done=done)
    assert len(grading.begun) == 3
    client.send("study", hand=1, done=1)
    assert len(grading.begun) == 4


def test_a_new_deal_gets_in_while_a_bot_thinks(client):
    assert client.send_once("bot") == MORE
    assert client.send_once("new", **IDENTITY, deal="7")["events"][0]["state"]["deal"] == "7"
