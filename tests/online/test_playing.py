import json
import re

from playwright.sync_api import expect

from spades import read_record
from spades.deal import hand_key
from tests.browser.test_screens import violations
from tests.online.friend import finish, mover, step, until_turn_of
from tools.browser import PHONE

CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")


def test_experts_think_at_the_hosts_and_their_moves_reach_a_guest(new_friend):
    host = new_friend("Hal", opponents="expert").host()
    guest = new_friend("Ann").join(host.link, "North")
    host.press("Deal")
    for _ in range(4):
        step([host, guest])
    mover([host, guest])
    match = host.refereed()
    assert match.board.tricks
    expect(guest.page.locator(".seat.west")).to_contain_text(re.compile("expert", re.IGNORECASE))


def test_four_people_play_a_hand_and_no_guest_is_sent_anothers_card(new_friend):
    host = new_friend("Hal").host()
    names = {0: "Ann", 1: "<b>Bo</b>", 3: "Cy"}
    guests = {
        seat: new_friend(name, PHONE).join(host.link, ("North", "East", "", "West")[seat])
        for seat, name in names.items()
    }
    everyone = [host, *guests.values()]
    expect(host.lobby).not_to_contain_text("Free seat")
    host.press("Deal")
    expect(guests[0].page.locator(".seat.west .name")).to_have_text("<b>Bo</b>")
    expect(guests[0].page.locator(".seat.north .name")).to_contain_text("Hal")
    while mover(everyone):
        match = host.refereed()
        for seat, guest in guests.items():
            assert guest.cards() or not match.hand.held[seat] or match.turn != seat
            heard = "\n".join(guest.frames_heard())
            named = set(CARD.findall(" ".join(re.findall(r'\{"spades".*', heard))))
            hidden = {str(c) for s in range(4) if s != seat for c in match.hand.held[s]}
            assert not named & hidden
            assert seat != match.turn or named >= set(map(str, match.hand.dealt[seat]))
            assert str(match.deal) not in heard
            assert hand_key(match.deal, 1).hex() not in heard
        if len(match.board.plays) == 20:
            assert not [s for f in everyone for s in f.saves() if str(match.deal) in s["record"]]
        step(everyone)
        if len(match.board.plays) == 50:
            break
    finish(everyone)
    match = host.refereed()
    for friend, seat in zip(everyone, "SNEW", strict=True):
        friend.menu("History")
        expect(friend.dialog.locator(".matches li").first).to_contain_text("online")
        record = read_record(friend.saves()[0]["record"])
        assert (record.match, record.headers["Played from"]) == (match, seat)
        friend.close()
    servers = host.page.evaluate("connections.flatMap((c) => c.getConfiguration().iceServers)")
    assert servers == []
    guests[0].press("Review")
    expect(guests[0].dialog.get_by_role("button", name="Hand 1", exact=True)).to_be_visible()
    guests[3].press("Table")
    guests[3].press("One more?")
    expect(host.page.locator(".toast")).to_have_text("Cy: One more?")
    host.menu("History")
    host.dialog.locator(".matches button").first.press("Enter")
    expect(host.dialog).to_contain_text("The table stops for everyone")
    host.close()
    host.press("Play again")
    expect(guests[1].lobby).to_contain_text("Waiting for the host")


def test_nothing_is_contacted_or_loaded_until_the_player_agrees(new_friend, relay, folder):
    visitor, fetched = new_friend("Ann"), []
    visitor.page.on("request", lambda request: fetched.append(request.url))
    visitor.page.goto(f"{visitor.site}#table={'0' * 32}")
    expect(visitor.dialog).to_contain_text("Your IP address will be seen by")
    expect(visitor.dialog).to_contain_text("host’s device holds all the cards")
    assert violations(visitor.page) == []
    visitor.close()
    for way_in in "Play with friends", "Find a table":
        visitor.menu(way_in)
        expect(visitor.dialog).to_contain_text("Your IP address will be seen by")
        visitor.close()
    assert (relay.visits, [url for url in fetched if "network-" in url]) == (0, [])

    (folder / "relays.json").write_text(json.dumps({"relays": []}))
    with visitor.page.expect_response("**/relays.json"):
        visitor.visit()
    visitor.move()
    visitor.press("Menu")
    expect(visitor.dialog).to_contain_text("Pass and play")
    expect(visitor.dialog).not_to_contain_text(re.compile("with friends|Find a table"))


def test_a_stranger_finds_a_listed_table_talks_and_is_removed(new_friend):
    host, visitor = new_friend("Hal").host("whiz"), new_friend("Ann", PHONE).visit()
    visitor.menu("Find a table")
    visitor.press("Look for tables")
    expect(visitor.dialog).to_contain_text("Nobody is about")
    expect(visitor.button("Play with bots")).to_be_enabled()
    host.switch("List this table publicly")
    visitor.press("Look again")
    expect(visitor.dialog.locator(".matches li")).to_contain_text(["3 free seats of 4"])
    expect(visitor.dialog.locator(".matches li")).to_contain_text(["Whiz"])
    assert violations(visitor.page) == []
    visitor.press("Join")
    visitor.sit("East")
    assert violations(visitor.page) == violations(host.page) == []
    host.press("Deal with bots")
    expect(visitor.page.locator(".hand button")).to_have_count(13)
    visitor.press("Table")
    assert violations(visitor.page) == []
    visitor.press("Good luck!")
    expect(host.page.get_by_role("log")).to_contain_text("Ann says: Good luck!")

    host.press("Table")
    host.switch("Lock the table")
    host.press("Remove Ann")
    host.press("Remove")
    expect(visitor.lobby).to_contain_text("removed you")
    visitor.page.reload()
    expect(visitor.lobby).to_contain_text("removed you")
    expect(new_friend("Bo").knock(host.link).lobby).to_contain_text("locked")


def test_help_needs_everyone_and_a_closed_table_goes_on_with_bots(new_friend):
    host = new_friend("Hal").host()
    guest = new_friend("Ann").join(host.link, "West")
    guest.switch("Allow hints")
    expect(host.lobby).to_contain_text("allows hints and undo")
    host.press("Deal with bots")
    until_turn_of(guest, both := [host, guest])
    guest.press("Coach")
    expect(guest.button("Give me a hint")).to_be_disabled()
    host.press("Table")
    host.switch("Allow hints")
    host.close()
    expect(guest.button("Give me a hint")).to_be_enabled()
    guest.press("Give me a hint")
    expect(guest.dialog.locator(".hint")).to_contain_text("Bid")
    guest.close()
    before = host.refereed()
    step(both)
    expect(guest.button("Undo")).to_have_attribute("aria-disabled", "false")
    guest.press("Undo")
    expect(guest.control("nil")).to_be_visible()
    assert host.refereed() == before

    host.menu("Leave the table")
    host.press("Close it")
    expect(guest.lobby).to_contain_text("closed this table")
    guest.press("Finish it with bots")
    for friend in both:
        friend.finish_hand()
        assert friend.match().deal == before.deal
