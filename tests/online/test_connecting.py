"""On each bad network, four people sit down and finish a hand. `measure.py` times the same."""

import json
import re
from base64 import b64decode
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.online import conditions
from tests.online.friend import finish
from tests.online.relays import PASSING

MOVES = 56


def play_a_hand(world, condition):
    friends, _ = conditions.gather(world, condition)
    if condition is conditions.direct:
        friends[0].wait_until(lambda: friends[0].direct_channels() == 3)
    friends[0].press("Deal")
    before = len(world.posted())
    finish(friends)
    assert friends[0].refereed().is_over
    assert friends[0].direct_channels() == 3 * (condition is conditions.direct)
    return friends, len(world.posted()) - before


@pytest.mark.parametrize(
    ("condition", "refusals"),
    [
        (conditions.wrong_clocks, set()),
        (conditions.dead_and_proof_of_work, {"pow"}),
        (conditions.dead_and_eight_a_minute, {"rate-limited"}),
        (conditions.one_relay, set()),
        (conditions.mishaps, set()),
        (conditions.frozen_host, set()),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_a_hand_finishes(world, condition, refusals):
    (host, *_), _ = play_a_hand(world, condition)
    met = {refusal.partition(":")[0] for relay in world.relays for refusal in relay.refusals}
    # Play at this speed may meet the usual limit of 60 a minute.
    assert refusals <= met <= refusals | {"rate-limited"}
    if refusals == {"pow"}:
        host.press("Table")
        expect(host.dialog).to_contain_text("Connected by relay. Working relays: 1 of 3.")


def test_friends_who_connect_directly_spare_the_relays(world):
    _, events = play_a_hand(world, conditions.direct)
    assert events < MOVES / 2


def test_through_relays_alone_events_are_few_and_unreadable(world):
    play_a_hand(world, conditions.no_udp)
    posted = world.posted()
    keys = {(each.device, each.event["pubkey"]) for each in posted}
    assert sorted(device for device, _ in keys) == ["Ann", "Bo", "Cy", "Hal"]
    # A move every three seconds is 1,200 an hour, so 720 events allow 0.6 for each.
    for relay in world.relays:
        playing = [each.device for each in relay.posted if '"*"' not in each.event["content"]]
        assert max(Counter(playing).values()) < 0.6 * MOVES
    for event in (each.event for each in posted):
        assert event["kind"] in PASSING
        assert [tag for tag, _ in event["tags"]] == ["x"]
        for sealed in json.loads(event["content"]).values():
            assert re.fullmatch("A[A-Za-z0-9+/=]{131,}", sealed)
            assert not re.search(rb"spades|pieces|token|knock", b64decode(sealed))
