"""Expert at an online table, where the host's worker also referees."""

import pytest

from spades.coach.judgement import first_look
from spades.room.wire import PHRASES
from spades.slices import finish
from tests.page.client import MORE
from tests.page.stand_ins import SLICES, Slow, slow_expert
from tests.room.network import Network


@pytest.fixture
def expert(monkeypatch):
    return slow_expert(monkeypatch)


@pytest.fixture
def table(expert):
    """Hal, at South, has just played. West and North are Experts, and Ann is East."""
    network = Network(level="expert")
    network.ann = network.join("Ann", 1)
    for page in network.host, network.ann:
        page.ask("agree", agrees=True)
    network.deal()
    while True:
        network.think()
        if network.step() is network.host and len(network.match.board.trick) in (1, 2):
            return network


def test_each_move_is_told_before_the_next_bot_has_thought(table):
    assert (table.ann.catch_up()["turn"], table.host.is_thinking) == (3, True)
    replies = [table.host.send_once("think") for _ in range(SLICES)]
    assert replies[:-1] == [MORE] * (SLICES - 1)
    assert (table.ann.catch_up()["turn"], table.host.is_thinking) == (0, True)


def test_the_referee_is_heard_while_a_bot_thinks_and_the_thought_goes_on(table, expert):
    table.ann.ask("say", phrase=0)
    assert (table.host.phrases, table.match.turn) == ([PHRASES[0]], 3)
    table.think()
    assert len(set(expert.begun)) == len(expert.begun)


def test_a_move_taken_back_ends_the_thought(table):
    played = len(table.match.hand.moves)
    table.host.catch_up()
    table.host.send("undo")
    assert not table.host.is_thinking
    table.host.send("think")
    assert (table.match.turn, len(table.match.hand.moves) < played) == (2, True)


def test_a_host_who_reloads_picks_the_thought_up(table):
    played = len(table.match.hand.moves)
    table.reload_host()
    table.think()
    assert len(table.match.hand.moves) > played


def test_a_hint_is_counted_only_once_it_is_given(table, monkeypatch):
    hinting = Slow(lambda view: finish(first_look(view)))
    monkeypatch.setattr("spades.page.presenters.coaching.first_look", hinting)
    table.think()
    page = table.mover()
    assert page.send_once("hint") == MORE
    assert page.send("hint-ahead") == {}
    assert table.host.ticket["referee"]["game"]["hints"] == 0
    assert page.send_once("hint")["update"]["events"][0]["hint"]["chips"]
    assert table.host.ticket["referee"]["game"]["hints"] == 1
