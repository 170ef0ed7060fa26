"""`python -m tools.timing`: the time of the bots and the coach in Chromium, beside CPython's."""

import argparse
import json
from math import sqrt
from statistics import fmean, quantiles, stdev
from typing import Any

from spades.bots import LEVELS
from tools.baseline import baseline_site
from tools.browser import chromium
from tools.server import serving

# One text, run on both sides. The first move is left out, since it also reads the weights.
_BENCHMARK = """
import json, time
from spades import Match, Rules
from spades.bots import LEVELS
from spades.coach.par import deciding
from spades.bench import Bench, UnfinishedError

def run(level, hands, rules):
    match, bench, times, calls, moves = Match.new(1, Rules.parse(rules)), Bench(), [], [], []
    LEVELS[level](match.view())
    while len(times) < hands:
        times.append([])
        scored = len(match.history)
        while len(match.history) == scored:
            view, first, decision = match.view(), len(calls), None
            while decision is None:
                start = time.perf_counter()
                try:
                    decision = bench.result(deciding, level, view)
                except UnfinishedError:
                    pass
                calls.append(1000 * (time.perf_counter() - start))
            times[-1].append(sum(calls[first:]))
            moves.append(str(decision.move))
            match = match.play(decision.move)
        if match.is_over:
            match = Match.new(match.deal + 1, match.rules)
    return json.dumps({"times": times, "longest": max(calls), "moves": moves})
run
"""

# The page's own commands. Each list is one hand's hints, its par, or its review without par.
# South bids and plays as Standard, but makes every fourth move at random.
_COACH = """
import json, random, time
from spades import read_record
from spades.bots import standard
from spades.page import Door

def run(task, hands, rules):
    door, state, times, calls, moves, chance = Door(), {}, [], [], [], random.Random(0)
    timed = {"first-hint": ["hint"], "hint": ["hint", "settled-hint"], "review": ["study"]}

    def send(command, **fields):
        request = json.dumps({"command": command, "at": state.get("at"), **fields})
        reply, taken = {"more": True}, []
        while "more" in reply:
            start = time.perf_counter()
            reply = json.loads(door.handle(request))
            taken.append(1000 * (time.perf_counter() - start))
        if command in timed.get(task, [task]):
            times[-1].append(sum(taken) + (times[-1].pop() if command == "settled-hint" else 0))
            calls.extend(taken)
        if "events" in reply:
            state.update(reply["events"][-1]["state"], record=reply["save"]["record"])
        return reply

    for deal in range(hands):
        times.append([])
        send("new", id="timing", date="", deal=str(deal), rules=rules)
        send("prepare")
        while state["phase"] not in ("scored", "over"):
            if not state["legal"]:
                move = state["next"][0]["move"]
                send("move" if move else "bot", move=move)
                continue
            if "hint" in task and len(state["legal"]) > 1:
                given = send("hint")["events"][0]["hint"]
                moves.append((send("settled-hint") if task == "hint" else given)["chips"])
            move = str(standard(read_record(state["record"]).match.view()).move)
            send("move", move=chance.choice(state["legal"][:7]) if chance.random() < 0.25 else move)
        if task == "par":
            moves.append(send("par")["sheet"]["rows"][0]["par"])
        if task == "review":
            for done in range(1, send("study", hand=1, done=0)["decisions"]):
                moves.append(send("study", hand=1, done=done))
            times[-1] = [sum(times[-1])]
    return json.dumps({"times": times, "longest": max(calls), "moves": moves})
run
"""

_IN_THE_PAGE = """async ([wheel, benchmark, ...asked]) => {
    const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
    pyodide.unpackArchive(await (await fetch(wheel)).arrayBuffer(), "zip");
    return pyodide.runPython(benchmark)(...asked);
}"""


def _figures(run: dict[str, Any]) -> str:
    hands = run["times"]
    means = [fmean(hand) for hand in hands]
    slowest = quantiles([time for hand in hands for time in hand], n=100, method="inclusive")[-1]
    interval = 1.96 * stdev(means) / sqrt(len(means))
    return (
        f"mean {fmean(means):.2f} ± {interval:.2f} ms, 99th percentile {slowest:.1f} ms, "
        f"longest call {run['longest']:.1f} ms"
    )


def main() -> None:
    tasks = dict.fromkeys(LEVELS, _BENCHMARK)
    tasks |= dict.fromkeys(("first-hint", "hint", "par", "review"), _COACH)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=tasks, nargs="+", default=tasks, help="default: all")
    parser.add_argument("--hands", type=int, default=60, help="default: %(default)s")
    parser.add_argument("--rules", default="classic", help="default: %(default)s")
    arguments = parser.parse_args()
    with baseline_site() as (folder, wheels), serving(folder) as address, chromium() as browser:
        for task in arguments.only:
            program, asked = tasks[task], (task, max(arguments.hands, 2), arguments.rules)
            page = browser.new_page()
            page.goto(f"{address}worker.js")
            there = json.loads(page.evaluate(_IN_THE_PAGE, [wheels["wheel"], program, *asked]))
            page.close()
            cpython: dict[str, Any] = {}
            exec(program, cpython)
            here = json.loads(cpython["run"](*asked))
            print(f"{task} in Chromium: {_figures(there)}")
            print(f"{task} in CPython:  {_figures(here)}")
            print(f"{task} made the same moves in both: {there['moves'] == here['moves']}")


if __name__ == "__main__":
    main()
