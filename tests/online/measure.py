"""Times joining and moving on each bad network, and counts the events of a hand at a human pace.

python3 build.py && python3 -m tools.namespace .venv/bin/python -m tests.online.measure
"""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

from tests.online import conditions
from tests.online.friend import finish, mover, step
from tests.online.world import isolated_chromium, new_world
from tools.browser import ENABLED_MOVE

PACE_SECONDS = 3

_NOTE_TIMES = """(enabled) => {
    const now = () => performance.timeOrigin + performance.now();
    Object.assign(window, { movedAt: [], offeredAt: [] });
    const noteMove = ({ target }) => target.closest("[data-move]") && movedAt.push(now());
    addEventListener("click", noteMove, true);
    let wasOffered = false;
    new MutationObserver(() => {
        const isOffered = Boolean(document.querySelector(enabled));
        if (isOffered && !wasOffered) offeredAt.push(now());
        wasOffered = isOffered;
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


def delays(friends):
    """From each move until the next player is offered theirs, in milliseconds."""
    moved, offered = (
        sorted(time for friend in friends for time in friend.page.evaluate(name))
        for name in ("movedAt", "offeredAt")
    )
    return [min(at for at in offered if at > move) - move for move in moved[:-1]]


def summary(values, unit):
    chance = Random(0)
    medians = sorted(median(chance.choices(values, k=len(values))) for _ in range(2000))
    low, middle, high, worst = medians[50], median(values), medians[-50], max(values)
    return (
        f"median {middle:.3g} ({low:.3g} to {high:.3g}), worst {worst:.3g} {unit}, of {len(values)}"
    )


def seated(world, condition):
    friends, waits = conditions.gather(world, condition)
    if condition is conditions.direct:
        friends[0].wait_until(lambda: friends[0].direct_channels() == 3)
    return friends, waits


def time_a_hand(world, condition):
    friends, waits = seated(world, condition)
    for friend in friends:
        friend.page.evaluate(_NOTE_TIMES, ENABLED_MOVE)
    friends[0].press("Deal")
    finish(friends)
    return waits, [delay / 1000 for delay in delays(friends)]


def count_events(world):
    friends, _ = seated(world, conditions.no_udp)
    friends[0].press("Deal")
    start, moves = time.time(), 0
    while mover(friends):
        moves += 1
        friends[0].page.wait_for_timeout(1000 * max(start + moves * PACE_SECONDS - time.time(), 0))
        step(friends)
    hours = (time.time() - start) / 3600
    counts = [Counter(p.device for p in relay.posted if p.at >= start) for relay in world.relays]
    for friend in friends:
        rates = ", ".join(f"{count[friend.name] / hours:.0f}" for count in counts)
        print(f"{friend.name}'s events an hour on each relay: {rates}")


def main():
    by_name = {condition.__name__: condition for condition in conditions.CONDITIONS}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=[*by_name, "events"])
    parser.add_argument("--tables", type=int, default=2, help="for each network (default: 2)")
    arguments = parser.parse_args()
    with isolated_chromium() as browser:

        def in_a_new_world(measure, *given):
            with tempfile.TemporaryDirectory() as folder, new_world(browser, Path(folder)) as world:
                return measure(world, *given)

        for name in arguments.only or [*by_name, "events"]:
            if name == "events":
                in_a_new_world(count_events)
                continue
            runs = [in_a_new_world(time_a_hand, by_name[name]) for _ in range(arguments.tables)]
            waits, moves = ([each for run in runs for each in run[part]] for part in (0, 1))
            print(
                f"{name}\n  joining: {summary(waits, 's')}\n  a move: {summary(moves, 's')}",
                flush=True,
            )


if __name__ == "__main__":
    main()
