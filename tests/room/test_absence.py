"""People who drop, dawdle, come late or leave, and what everyone is told of it."""

import json

import pytest

from spades import read_record
from spades.room.seating import MOST_PEOPLE
from tests.room.network import Network, Page


def test_while_the_host_is_out_of_touch_no_bot_moves_for_anyone(table):
    table.host.ask("set", clock=30)
    table.until_turn_of(table.ann)
    table.wait(20)
    before = table.moves_made()
    table.drop(table.bo)
    table.now += 75_000
    table.host.ask("agree", agrees=True)
    table.wait(29)
    assert (table.moves_made(), table.ann.seats[1]["status"]) == (before, "away")
    table.wait(1)
    assert table.moves_made() > before


def test_everyone_hears_who_dropped_when_a_bot_stood_in_and_who_is_back(table):
    table.until_turn_of(table.ann)
    table.bo.notices.clear()
    table.drop(table.ann)
    table.wait(30)
    for _ in range(3):
        table.step()
    stood_in = sum(play.seat == 0 for play in table.match.board.plays) + 1
    back = table.join(ticket=table.ann.ticket)
    assert table.bo.notices == [
        "Ann is disconnected.",
        "A bot is playing for Ann until they are back.",
        "Ann is back.",
    ]
    assert back.alerts == [f"A bot made {stood_in} moves for you while you were away."]


def test_a_hosts_reload_is_no_news_of_the_guests(table):
    table.ann.notices.clear()
    table.reload_host()
    assert table.ann.notices == ["You and Hal are connected again."]


def test_without_the_clock_nobody_is_moved_for(table):
    table.until_turn_of(table.ann)
    before = table.moves_made()
    table.wait(200)
    assert (table.moves_made(), table.host.wanted["is_timing"]) == (before, False)


def test_the_clock_warns_then_moves_once_and_the_second_time_takes_over(table):
    table.until_turn_of(table.ann)
    table.wait(100)
    table.host.ask("set", clock=30)
    before = table.moves_made()
    table.wait(17)
    assert not table.ann.view["table"]["is_hurried"]
    table.wait(12)
    assert [page.view["table"]["is_hurried"] for page in (table.ann, table.bo)] == [True, False]
    assert table.moves_made() == before
    table.wait(1)
    assert table.moves_made() == before + 1
    assert table.ann.alerts == ["You ran out of time, so a bot moved for you."]
    assert table.bo.notices[-1] == "Ann ran out of time, so a bot moved for them."

    table.until_turn_of(table.ann)
    table.wait(30)
    assert table.ann.view["table"]["is_idle"]
    assert table.ann not in [table.step() for _ in range(6)]
    table.ann.ask("back")
    assert table.bo.notices[-1] == "Ann is back."
    assert "while you were away" in table.ann.alerts[-1]
    table.until_turn_of(table.ann)


def test_the_clock_allows_time_to_read_a_score(table):
    table.host.ask("set", clock=30)
    table.until_hand(2)
    before = table.moves_made()
    table.wait(44)
    assert table.moves_made() == before
    table.wait(1)
    assert table.moves_made() > before


def test_bots_do_not_play_a_match_out_with_nobody_watching():
    table = Network()
    table.host.ask("set", clock=30)
    table.deal()
    table.wait(300)
    assert table.host.view["table"]["is_idle"]
    assert table.moves_made() < 9


def test_a_guest_who_floods_and_reconnects_is_the_only_one_slowed(table):
    for toggle in range(400):
        table.ann.ask("agree", agrees=bool(toggle % 2))
        table.ann.send("met")
    assert sum("too fast" in notice for notice in table.ann.notices) > 390
    assert [page.view["ending"] for page in (table.host, table.ann, table.bo)] == [""] * 3
    table.finish()
    assert table.host.saves


def test_a_move_made_as_the_connection_failed_is_sent_again(table):
    table.until_turn_of(table.ann)
    before = table.moves_made()
    table.guests.remove(table.ann)
    table.ann.send("move", move="3")
    table.ann.send("lost")
    table.guests.append(table.ann)
    table.ann.send("met")
    assert table.match.hand.moves[before] == 3


def test_a_seat_in_mid_hand_needs_the_hosts_consent(table):
    cy = table.join("Cy", 3)
    assert all(json.loads(text).get("match") is None for text in cy.heard)
    assert "Cy will take the West seat" in table.host.view["table"]["visitors"][0]["question"]
    table.host.ask("answer", name="Cy", agrees=False)
    assert (cy.notices, cy.view["table"]["you"]) == (["The host has said no to that seat."], None)
    table.until_hand(2)
    assert cy.view["table"]["you"] is None
    cy.ask("sit", seat=3)
    table.host.ask("answer", name="Cy", agrees=True)
    assert cy.catch_up()["player"] == 3
    assert table.ann.notices[-1] == "Cy has taken over from a bot."


def test_without_an_answer_a_newcomer_is_seated_at_the_next_deal(table):
    cy = table.join("Cy", at_once=True)
    table.until_hand(2)
    assert (cy.view["table"]["you"], table.match.board.bids[3]) == (3, None)
    table.finish()
    assert read_record(cy.saves[0]["record"]).headers["Stand-ins"] == "W"


def test_an_invitation_gives_its_seat_to_the_first_who_comes():
    table = Network()
    first, second = (table.join(name, wish=3) for name in ("Ann", "Bo"))
    assert [page.view["table"]["you"] for page in (first, second)] == [3, None]


def test_visitors_who_never_sit_are_shown_and_make_way():
    table = Network()
    idlers = [table.join(f"Idler {number}") for number in range(MOST_PEOPLE - 1)]
    assert len(table.host.view["table"]["visitors"]) == len(idlers)
    assert idlers[0].view["table"]["visitors"] == []
    assert table.join("Ann", 0).view["table"]["you"] == 0
    assert ["made way" in idler.view["ending"] for idler in idlers[:2]] == [True, False]
    table.host.ask("remove", name="Idler 1")
    assert "removed" in idlers[1].view["ending"]


def test_a_guest_who_leaves_is_announced_and_keeps_the_credit_for_their_moves(table):
    table.until_hand(2)
    table.ann.ask("leave")
    table.guests.remove(table.ann)
    assert table.bo.notices[-1] == "Ann has left the table, and a bot has their seat."
    table.finish()
    headers = read_record(table.bo.saves[0]["record"]).headers
    assert (headers["North"], headers["Left"]) == ("Ann, then standard bot 2", "Ann, North, hand 2")
    assert "Stand-ins" not in headers


@pytest.mark.parametrize("who", ["host", "ann"])
def test_a_closed_table_says_so_when_it_is_reopened(table, who):
    table.finish()
    table.host.ask("leave")
    reopened = Page(table, ticket=getattr(table, who).ticket)
    assert (reopened.view["is_closed"], reopened.view["is_live"]) == (True, False)
    assert reopened.view["ending"] == table.ann.view["ending"] == "The host has closed this table."


def test_an_ending_that_was_sent_but_never_arrived_is_sent_again(table):
    while len(table.match.history) < 1 or len(table.match.board.plays) < 48:
        table.step()
    deaf = table.bo if table.match.board.turn == 1 else table.ann
    table.until_turn_of(deaf)
    table.step()
    table.guests.remove(deaf)
    table.finish()
    assert not deaf.saves
    finished = table.match
    table.deal()
    assert read_record(table.join(ticket=deaf.ticket).saves[0]["record"]).match == finished


def test_a_finished_hand_is_sent_once_and_only_a_turn_is_urgent(table):
    table.until_hand(2)
    for _ in range(8):
        table.step()
    to_ann = [each for each in table.host.outgoing if each["to"] == table.ann.peer]
    with_hands = [each for each in to_ann if '"key"' in each["text"]]
    assert [(each["is_urgent"], each["is_replaceable"]) for each in with_hands] == [(True, False)]
    table.until_turn_of(table.ann)
    latest = {each["to"]: each["is_urgent"] for each in table.host.outgoing}
    assert latest == {table.ann.peer: True, table.bo.peer: False}
    assert [page.view["is_your_turn"] for page in (table.ann, table.bo)] == [True, False]
