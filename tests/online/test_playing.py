import re

from playwright.sync_api import expect

from spades import read_record
from spades.deal import hand_key
from tests.browser.test_screens import violations
from tests.online.friend import finish, mover, step, until_turn_of
from tools.browser import PHONE

WAYS_IN = ("Invite friends", "Join by link", "Play now", "Find a table")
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
            heard = "\n".join(guest.heard())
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


def test_nothing_is_contacted_or_loaded_until_the_player_agrees(world):
    visitor, fetched = world.new_friend("Ann"), []
    visitor.page.on("request", lambda request: fetched.append(request.url))
    visitor.page.goto(f"{visitor.site}#table={'0' * 32}")
    expect(visitor.dialog.locator("summary")).to_contain_text("see your IP address")
    expect(visitor.dialog.get_by_text("host’s device holds all the cards")).to_be_hidden()
    assert violations(visitor.page) == []
    visitor.page.mouse.click(5, 5)
    visitor.banner.get_by_role("button", name="Join").press("Enter")
    expect(visitor.dialog).to_contain_text("Join this table")
    visitor.close()
    for way_in in WAYS_IN:
        visitor.menu(way_in)
        expect(visitor.dialog.locator("summary")).to_contain_text("see your IP address")
        visitor.close()
    assert [relay.visits for relay in world.relays] == [0] * 3
    assert [url for url in fetched if "network-" in url] == []

    world.use_relays()
    with visitor.page.expect_response("**/relays.json*"):
        visitor.visit()
    visitor.move()
    expect(visitor.page.get_by_role("button", name="Invite")).to_have_count(0)
    visitor.press("Menu")
    expect(visitor.dialog).to_contain_text("Pass and play")
    expect(visitor.dialog).not_to_contain_text(re.compile("|".join(WAYS_IN)))


def test_inviting_from_a_bots_seat_puts_the_friend_in_it(new_friend):
    host = new_friend("Hal", PHONE).visit()
    host.press("Invite a friend to sit East")
    host.press("Open a table")
    new_friend("Ann").knock(host.page.locator(".invitation input").input_value())
    expect(host.lobby.get_by_role("listitem").nth(1)).to_contain_text("Ann")


def test_a_stranger_finds_a_listed_table_talks_and_is_removed(world):
    host, visitor = world.new_friend("Hal").host("whiz"), world.new_friend("Ann", PHONE).visit()
    visitor.menu("Find a table")
    visitor.press("Look for tables")
    expect(visitor.dialog).to_contain_text("Nobody is about")
    expect(visitor.button("Play with bots")).to_be_enabled()
    host.switch("List this table publicly")
    expect(visitor.dialog.locator(".matches li")).to_contain_text(["3 free seats of 4"])
    expect(visitor.dialog.locator(".matches li")).to_contain_text(["Whiz"])
    assert [each for each in world.posted() if each.device == "Ann"] == []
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
    assert [friend.page.evaluate("connections.length") for friend in (host, visitor)] == [0, 0]

    host.press("Table")
    host.switch("Lock the table")
    host.press("Remove Ann")
    host.press("Remove")
    expect(visitor.lobby).to_contain_text("removed you")
    visitor.page.reload()
    expect(visitor.lobby).to_contain_text("removed you")
    late = world.new_friend("Bo").knock(host.link)
    expect(late.lobby).to_contain_text("locked")
    host.switch("Lock the table")
    late.press("Try again")
    expect(late.lobby).to_contain_text("Ask to take over from a bot.")


def test_play_now_lists_a_table_or_joins_a_live_one_with_the_same_rules(world):
    def play_now(name, rules):
        friend = world.new_friend(name).visit(f"?rules={rules}")
        friend.menu("Play now")
        friend.press("Find me a seat")
        expect(friend.dialog).to_be_hidden()
        return friend

    play_now("Di", "whiz")
    ghost = play_now("Cy", "classic")
    ghost.wait_until(lambda: any(p.device == "Cy" and "listing" in str(p) for p in world.posted()))
    world.deaden(ghost)
    ghost.page.context.close()
    first = play_now("Ann", "classic")
    expect(first.lobby).to_contain_text("Your table is listed")
    expect(first.button("Deal with bots")).to_be_visible()
    expect(play_now("Bo", "classic").lobby).to_contain_text("Waiting for the host to deal")
    expect(first.lobby).to_contain_text("Bo")


def test_help_needs_everyone_and_a_closed_table_goes_on_with_bots(new_friend):
    host = new_friend("Hal").host()
    guest = new_friend("Ann").join(host.link, "West")
    guest.switch("Allow hints")
    expect(host.lobby).to_contain_text("allows hints and undo")
    host.press("Deal with bots")
    until_turn_of(guest, both := [host, guest])
    guest.button("Hint").click(force=True)
    expect(guest.page.locator(".toast")).to_contain_text("off until everyone allows them")
    host.press("Table")
    host.switch("Allow hints")
    host.close()
    expect(guest.page.locator(".toast")).to_contain_text("Everyone has allowed")
    guest.press("Hint")
    # The deal is secret, so this must hold whatever the advice is.
    expect(guest.page.locator(".coaching").get_by_role("heading")).to_contain_text("Bid")
    expect(guest.page.locator(".coaching .bar-row").first).to_contain_text("Best")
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
