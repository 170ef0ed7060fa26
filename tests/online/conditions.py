"""The bad networks that a table must survive. The tests and the benchmark both use them."""

import time

from playwright.sync_api import expect

SEATS = {"Ann": 0, "Bo": 1, "Cy": 3}


def direct(world, _friends):
    pass


def no_udp(world, _friends):
    world.block_udp()


def one_relay(world, _friends):
    world.block_udp()
    world.use_relays(world.new_relay())


def wrong_clocks(world, friends):
    world.block_udp()
    for friend, minutes in zip(friends, (-10, 10, -10, 0.75), strict=True):
        friend.set_clock_wrong(minutes)


def dead_and_proof_of_work(world, _friends):
    world.block_udp()
    world.use_relays(None, world.new_relay(proof_of_work=28), world.new_relay())


def dead_and_eight_a_minute(world, _friends):
    world.block_udp()
    world.use_relays(None, world.new_relay(per_minute=8), world.new_relay())


def mishaps(world, _friends):
    """One event in ten is lost, one in ten repeated, and one in ten up to five seconds late."""
    world.block_udp()
    for relay in world.relays:
        relay.mishaps = 0.1


def frozen_host(world, _friends):
    """`gather` does the freezing."""
    world.block_udp()


CONDITIONS = (
    direct,
    no_udp,
    one_relay,
    wrong_clocks,
    dead_and_proof_of_work,
    dead_and_eight_a_minute,
    mishaps,
    frozen_host,
)


def gather(world, condition, rules="classic hand-limit=1"):
    """Seat four people. Gives them, and each guest's wait from accepting or the host's waking."""
    host, *guests = friends = [world.new_friend(name) for name in ("Hal", *SEATS)]
    condition(world, friends)
    host.host(rules)
    for guest in guests:
        guest.open_invitation(f"{host.link}&seat={SEATS[guest.name]}")
    if condition is not frozen_host:
        return friends, [_seconds_to_sit(guest, time.time(), guest.accept) for guest in guests]
    with host.frozen():
        world.deaden(host)
        for guest in guests:
            guest.accept()
        guests[0].page.wait_for_timeout(60_000)
        expect(guests[0].lobby).to_contain_text("The host isn’t answering")
    woke = time.time()
    return friends, [_seconds_to_sit(guest, woke) for guest in guests]


def _seconds_to_sit(guest, start, act=lambda: None):
    act()
    guest.wait_until(guest.lobby.get_by_text("Waiting for the host to deal").count)
    return time.time() - start
