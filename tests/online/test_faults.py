import json

import pytest
from playwright.sync_api import expect

from tests.online.friend import finish, mover, step, until_turn_of


@pytest.fixture
def pair(new_friend):
    host = new_friend("Hal").host()
    guest = new_friend("Ann").join(host.link, "North")
    expect(host.lobby).to_contain_text("Ann")
    host.press("Deal with bots")
    for _ in range(4):
        step([host, guest])
    until_turn_of(guest, [host, guest])
    return host, guest


def test_reloads_drops_and_repeats_lose_nothing_and_play_nothing_twice(pair, new_friend):
    host, guest = pair
    cards, before = guest.cards(), host.refereed()
    greetings = "sent.filter(({data}) => textOf(data).includes('\"hello\"')).length"
    for upset in (
        guest.page.reload,
        host.page.reload,
        lambda: guest.page.evaluate("connections.forEach((c) => c.close())"),
    ):
        guest.page.evaluate("sent.length = 0")
        upset()
        guest.wait_until(lambda: guest.page.evaluate(greetings))
        assert (mover(pair), guest.cards(), host.refereed()) == (guest, cards, before)

    step(pair)
    until_turn_of(guest, pair)
    before = host.refereed()
    guest.page.evaluate("heard.length = 0")
    repeated = guest.page.evaluate("""sent.filter(({data}) => textOf(data).includes('"move"'))
        .map(({again}) => again()).length""")
    guest.wait_until(lambda: any('"refused"' in frame for frame in guest.frames_heard()))
    assert (repeated, host.refereed()) == (1, before)

    other_tab = new_friend("Hal", beside=host)
    other_tab.page.goto(host.link)
    expect(other_tab.page.locator(".notice")).to_contain_text("open in another tab")
    finish(pair)


def test_a_bot_stands_in_and_the_seat_is_kept_for_its_owner(pair, new_friend):
    host, guest = pair
    guest.page.goto("about:blank")
    expect(host.page.locator(".seat.north")).to_contain_text("away")
    impostor = new_friend("Ann").knock(host.link)
    expect(impostor.lobby.get_by_role("button", name="Sit here")).to_have_count(2)
    expect(impostor.lobby.get_by_role("button", name="Sit here: North")).to_have_count(0)
    expect(host.page.locator(".seat.north")).to_contain_text("bot is in", timeout=60_000)
    assert mover([host]) is host
    guest.visit("")
    guest.press("Rejoin")
    expect(host.page.locator(".seat.north")).to_contain_text("partner")
    until_turn_of(guest, pair)
    assert set(guest.cards()) == set(map(str, host.refereed().hand.held[0]))


def test_each_failure_to_connect_says_what_to_try(new_friend, folder):
    host = new_friend("Hal").host()
    walled_in, lost = new_friend("Ann"), new_friend("Bo")
    walled_in.page.add_init_script("window.isWalledIn = true")
    walled_in.knock(host.link)
    lost.knock(f"{lost.site}#table={'0' * 32}")
    expect(lost.lobby).to_contain_text("The host isn’t answering. Ask them")
    expect(walled_in.lobby).to_contain_text("Try the same Wi-Fi", timeout=90_000)
    walled_in.page.evaluate("window.isWalledIn = false")
    walled_in.press("Try again")
    expect(walled_in.lobby).to_contain_text("Choose a seat", timeout=90_000)

    (folder / "relays.json").write_text(json.dumps({"relays": ["ws://127.0.0.1:1"]}))
    lost.page.reload()
    expect(lost.lobby).to_contain_text("Can’t reach any relay")
    lost.press("Play with bots")
    assert lost.legal()


def test_a_difference_in_versions_says_who_should_update(new_friend):
    host = new_friend("Hal").host()
    host.page.evaluate("""() => {
        const { send } = RTCDataChannel.prototype;
        RTCDataChannel.prototype.send = function (data) {
            const at = String.fromCharCode(...data).indexOf('{"spades":1');
            if (at >= 0) data[at + 10] += 1;
            send.call(this, data);
        };
    }""")
    expect(new_friend("Ann").knock(host.link).lobby).to_contain_text("newer version")


def test_someone_with_the_link_but_not_the_key_is_not_taken_for_the_host(new_friend):
    poser = new_friend("Hal").host()
    code, other = poser.link.partition("=")[2], "0" * 32
    poser.page.evaluate(
        """([code, other]) => {
            const key = Object.keys(localStorage).find((key) => key.endsWith(code));
            localStorage[key.replace(code, other)] = localStorage[key];
            location.hash = `table=${other}`;
        }""",
        [code, other],
    )
    guest = new_friend("Ann").knock(f"{poser.site}#table={other}")
    expect(guest.lobby).to_contain_text("The host isn’t answering")
    assert guest.frames_heard()
    assert not [frame for frame in poser.frames_heard() if "token" in frame]
