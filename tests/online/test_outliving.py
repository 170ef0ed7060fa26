"""A match whose host has gone, a table that has closed, and one that the release stored."""

import json

import pytest
from playwright.sync_api import expect

from spades import read_record
from tests.browser.test_screens import violations
from tests.online.friend import finish, mover, step, until_hand
from tests.release.test_stored import SHOWN, stored
from tools.browser import PHONE, SCOPE


def test_when_the_host_never_returns_one_guest_hosts_on_and_another_goes_on_with_bots(world):
    host = world.new_friend("Hal").host("classic hand-limit=2")
    seats = {"Ann": "North", "Bo": "East", "Cy": "West"}
    ann, bo, cy = guests = [
        world.new_friend(name, PHONE).join(host.link, seat) for name, seat in seats.items()
    ]
    host.press("Deal")
    until_hand(2, host, [host, *guests])
    for guest in guests:
        guest.wait_for_latest_save(lambda save: save["paused"])
    old = host.refereed()
    world.deaden(host)
    host.page.context.close()

    cy.page.reload()
    cy.press("Go on without the host")
    assert violations(cy.page) == []
    cy.press("Go on alone, with bots")
    cy.move("continue")
    assert (cy.match().scores, cy.match().hand.number) == (old.scores, 2)

    ann.press("Go on without the host")
    ann.press("Host it on this device")
    expect(ann.lobby).to_contain_text("The match goes on from hand 2")
    ann.link = ann.page.url
    bo.press("Join Ann")
    expect(bo.lobby).to_contain_text("Waiting for the host to deal")
    ann.press("Remove Cy")
    ann.press("Remove")
    ann.press("Deal hand 2")
    finish([ann, bo])
    new = ann.refereed()
    assert new.history[0].scores_after == old.scores
    assert new.history[1].hand.dealt != old.hand.dealt
    for guest in ann, bo:
        guest.wait_for_latest_save(lambda save: save["summary"]["result"])
        played = [save for save in guest.saves() if save["summary"]["played"]]
        assert [read_record(save["record"]).match for save in played] == [new]


@pytest.fixture
def finished(world):
    """The guest is still watching the last trick, at slow speed."""
    host = world.new_friend("Hal").host()
    guest = world.new_friend("Ann").join(host.link, "North")
    host.press("Deal with bots")
    mover([host, guest])
    while len(host.refereed().board.plays) < 44:
        step([host, guest])
    guest.set(speed="slow")
    while not host.is_finished():
        if guest.offered() or host.offered():
            step([host, guest])
    return host, guest


def test_play_again_brings_a_guest_who_is_still_watching_to_the_lobby(finished):
    host, guest = finished
    assert not guest.is_finished()
    host.press("Play again")
    expect(guest.lobby).to_contain_text("Waiting for the host")
    guest.page.wait_for_timeout(4000)
    expect(guest.lobby).to_be_visible()
    assert guest.saves()[0]["summary"]["result"]


def test_a_closed_table_says_so_to_those_there_and_to_whoever_opens_its_link(finished, new_friend):
    host, guest = finished
    guest.wait_until(guest.is_finished)
    host.press("Leave")
    expect(guest.banner).to_contain_text("The host has closed this table.")
    host.page.goto(host.link)
    for friend in host, new_friend("Bo").knock(host.link):
        expect(friend.lobby).to_contain_text("The host has closed this table.")


def test_a_table_that_the_release_stored_reopens_from_its_link(world):
    friends = {"host": world.new_friend("Hal"), "guest": world.new_friend("Bo")}
    for role, friend in friends.items():
        kept = stored(f"{role}-table")
        item = json.dumps(json.dumps(kept["item"]))
        friend.page.add_init_script(f"localStorage[{SCOPE} + 'table:{kept['code']}'] ??= {item}")
        friend.link = f"{world.site}#table={kept['code']}"
        friend.page.goto(friend.link)
    both = list(friends.values())
    mover(both)
    for role, friend in friends.items():
        friend.wait_until(friend.cards)
        assert set(friend.cards()) == set(SHOWN["table"][role]["cards"])
    until_hand(3, friends["host"], both)
