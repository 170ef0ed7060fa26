"""Later visits start from a copy of Python's memory, and lose nothing if that fails."""

import pytest
from playwright.sync_api import expect

_IN_THE_CACHE = """async (change) => {
    const name = (await caches.keys()).find((name) => name.startsWith("spades-memory"));
    const cache = await caches.open(name);
    const [key] = await cache.keys();
    const kept = await cache.match(key);
    const [bytes, headers] = [new Uint8Array(await kept.arrayBuffer()), new Headers(kept.headers)];
    if (change === "damaged") bytes[bytes.length >> 3] ^= 1;
    if (change === "refused") {
        bytes[0] ^= 1;
        const digest = await crypto.subtle.digest("SHA-256", bytes);
        headers.set("Checksum", new Uint8Array(digest).join("."));
    }
    await cache.put(key, new Response(bytes, { headers }));
    if (change === "gone") await cache.delete(key);
}"""


def start_of(player):
    """Once Python has started, and later visits have been seen to."""
    expect(player.page.locator("html")).to_have_attribute("data-memory", "kept")
    return player.page.locator("html").get_attribute("data-start")


def test_a_hand_from_memory_goes_as_it_does_from_an_ordinary_start(new_player):
    hands = []
    player = new_player(offline=True, opponents="expert")
    for start in "afresh", "from-memory":
        assert start_of(player.visit("?deal=5")) == start
        player.press("Deal")
        player.dialog.get_by_label("Play a deal by its number").fill("77")
        player.page.keyboard.press("Enter")
        expect(player.dialog).to_be_hidden()
        player.finish_hand()
        hands.append(player.match().history[0].hand.moves)
        player.page.context.set_offline(True)
    assert hands[0] == hands[1]


@pytest.mark.parametrize("change", ["damaged", "refused", "gone"])
def test_a_bad_copy_gives_way_to_the_ordinary_start_and_is_made_again(new_player, change):
    player = new_player(offline=True).visit()
    player.move()
    before = player.match()
    start_of(player)
    player.page.evaluate(_IN_THE_CACHE, change)
    for start in "afresh", "from-memory":
        player.reload()
        assert (start_of(player), player.match()) == (start, before)
    player.move()
    assert player.match() != before
