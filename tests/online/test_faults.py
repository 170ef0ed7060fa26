"""Reloads, drops and dead networks in the middle of a match."""

import re

import pytest
from playwright.sync_api import expect

from tests.online.friend import finish, mover, step, until_turn_of


@pytest.fixture
def pair(world):
    """It is the guest's turn, and the two are connected by relay alone."""
    world.block_udp()
    host = world.new_friend("Hal").host()
    guest = world.new_friend("Ann").join(host.link, "North")
    expect(host.lobby).to_contain_text("Ann")
    host.press("Deal with bots")
    for _ in range(4):
        step([host, guest])
    until_turn_of(guest, [host, guest])
    return host, guest


def test_reloads_and_dead_sockets_lose_nothing(pair, world):
    host, guest = pair
    cards, before = guest.cards(), host.refereed()
    for upset in guest.page.reload, host.page.reload:
        guest.page.evaluate("heard.length = 0")
        upset()
        guest.wait_until(guest.heard)
        assert (mover(pair), guest.cards(), host.refereed()) == (guest, cards, before)
    for friend in pair:
        world.deaden(friend)
        step(pair)
        until_turn_of(guest, pair)

    other_tab = world.new_friend("Hal", beside=host)
    other_tab.page.goto(host.link)
    expect(other_tab.page.locator(".notice")).to_contain_text("open in another tab")
    finish(pair)


def test_a_direct_channel_that_dies_gives_way_to_the_relays(world):
    host = world.new_friend("Hal").host()
    guest = world.new_friend("Ann").join(host.link, "North")
    guest.wait_until(guest.direct_channels)
    host.press("Deal with bots")
    step([host, guest])
    world.block_udp()
    for _ in range(6):
        step([host, guest])
    assert (host.direct_channels(), guest.direct_channels()) == (0, 0)
    finish([host, guest])
    assert host.refereed().is_over


def test_while_the_hosts_network_is_cut_play_waits_and_no_bot_moves(pair, world):
    host, guest = pair
    host.press("Table")
    host.dialog.get_by_role("combobox", name="Turn clock").select_option("30")
    host.close()
    expect(guest.page.locator(".toast")).to_contain_text("The turn clock is on")
    before = host.refereed()
    with world.cut_off(host):
        guest.page.wait_for_timeout(75_000)
        expect(guest.banner).to_contain_text("Hal is disconnected, so play waits.")
        expect(host.banner).to_contain_text("Can’t reach any relay")
    expect(guest.page.locator(".toast")).to_contain_text("You and Hal are connected again.")
    assert (mover(pair), host.refereed()) == (guest, before)

    expect(guest.banner).to_contain_text("A bot will move for you", timeout=60_000)
    expect(host.page.locator(".toast")).to_contain_text("Ann ran out of time")
    expect(guest.banner).to_contain_text("You ran out of time, so a bot moved for you.")
    assert host.refereed() != before


def test_a_bot_stands_in_and_the_seat_is_kept_for_its_owner(pair, new_friend):
    host, guest = pair
    guest.page.goto("about:blank")
    expect(host.page.locator(".seat.north")).to_contain_text("away", timeout=60_000)
    impostor = new_friend("Ann").knock(host.link)
    expect(impostor.lobby.get_by_role("button", name="Sit here")).to_have_count(2)
    expect(impostor.lobby.get_by_role("button", name="Sit here: North")).to_have_count(0)
    expect(host.page.locator(".seat.north")).to_contain_text("bot is in", timeout=60_000)
    assert mover([host]) is host
    guest.visit("")
    guest.press("Rejoin")
    expect(guest.banner).to_contain_text("for you while you were away")
    expect(host.page.locator(".seat.north")).to_contain_text("partner")
    until_turn_of(guest, pair)
    assert set(guest.cards()) == set(map(str, host.refereed().hand.held[0]))

    impostor.lobby.get_by_role("button", name="Sit here: West").press("Enter")
    expect(impostor.lobby).to_contain_text("sooner if the host agrees")
    host.press("Seat now")
    expect(impostor.page.locator(".hand button").first).to_be_visible()


def test_a_guest_who_reads_the_scores_holds_nobody_up_and_is_called(pair):
    host, guest = pair
    step(pair)
    guest.press("Scores")
    call = guest.dialog.get_by_role("status").get_by_text("It’s your turn.")
    while guest.wait_until(lambda: call.count() or host.offered()) != 1:
        step([host])
    guest.press("Back to the table")
    assert mover(pair) is guest


def test_leaving_while_offline_does_not_spoil_the_next_table(pair, world):
    _, guest = pair
    other = world.new_friend("Bo").host()
    with world.cut_off(guest):
        expect(guest.banner).to_contain_text("Can’t reach any relay", timeout=60_000)
        guest.menu("Leave the table")
        guest.press("Leave")
        assert "3" in guest.legal()
    guest.menu("Join by link")
    guest.dialog.get_by_role("textbox", name="The link").fill(other.link[:-9])
    guest.accept()
    expect(guest.dialog).to_contain_text("cut short")
    guest.dialog.get_by_role("textbox", name="The link").fill(f"Play! <{other.link.upper()}>.")
    guest.accept().sit("East")
    expect(other.lobby).to_contain_text("Ann")
    assert guest.page.evaluate("locks.map((lock) => lock.isHeld)") == [False, True]


def test_each_failure_to_connect_gives_its_true_cause(world):
    lost = world.new_friend("Bo").knock(f"{world.site}#table={'0' * 32}")
    expect(lost.lobby).to_contain_text("The host isn’t answering. Ask them")
    world.use_relays(world.new_relay(proof_of_work=28))
    lost.page.reload()
    expect(lost.lobby).to_contain_text("No relay will carry this table. One says: “pow")
    world.use_relays(None)
    lost.page.reload()
    expect(lost.lobby).to_contain_text("Can’t reach any relay")
    lost.press("Play with bots")
    assert lost.legal()


def test_someone_with_the_link_but_not_the_key_is_not_taken_for_the_host(world):
    poser = world.new_friend("Hal").host()
    code, other = poser.link.partition("=")[2], "0" * 32
    poser.page.evaluate(
        """([code, other]) => {
            const key = Object.keys(localStorage).find((key) => key.endsWith(code));
            localStorage[key.replace(code, other)] = localStorage[key];
            location.hash = `table=${other}`;
        }""",
        [code, other],
    )
    guest = world.new_friend("Ann").knock(f"{poser.site}#table={other}")
    expect(guest.lobby).to_contain_text("The host isn’t answering")
    welcomes = [each for each in world.posted() if '"*"' not in each.event["content"]]
    assert ({each.device for each in welcomes}, poser.heard()) == ({"Hal"}, [])


def test_a_host_whose_python_started_from_memory_plays_and_faces_are_seen(world):
    host, guest = world.new_friend("Hal", offline=True), world.new_friend("Ann", portrait="afro")
    expect(host.visit().page.locator("html")).to_have_attribute("data-memory", "kept")
    guest.join(host.host().link, "North")
    expect(host.page.locator("html")).to_have_attribute("data-start", "from-memory")
    host.press("Deal")
    face = host.page.locator(".seat.north .portrait")
    expect(face).to_have_attribute("src", re.compile("/afro-"))
    guest.set(portrait="red")
    expect(face).to_have_attribute("src", re.compile("/red-"))
    finish([host, guest])
