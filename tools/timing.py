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
_COACH = """
import json, time
from spades.page import Door

def run(task, hands, rules):
    door, state, times, calls, moves = Door(), {}, [], [], []

    def send(command, **fields):
        request = json.dumps({"command": command, "at": state.get("at"), **fields})
        reply, taken = {"more": True}, []
        while "more" in reply:
            start = time.perf_counter()
            reply = json.loads(door.handle(request))
            taken.append(1000 * (time.perf_counter() - start))
        if task == ("review" if command == "study" else command):
            times[-1].append(sum(taken))
            calls.extend(taken)
        state.update(reply["events"][-1]["state"] if "events" in reply else {})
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
            if task == "hint":
                moves.append(send("hint")["events"][0]["hint"]["move"])
            send("move", move=state["legal"][1 % len(state["legal"])])
        if task != "hint":
            moves.append(send("par")["sheet"]["rows"][0]["par"])
        if task == "review":
            for done in range(1, send("study", hand=1, done=0)["decisions"]):
                send("study", hand=1, done=done)
            steps = send("review", hand=1)["steps"]
            moves += [step["grade"]["better"] for step in steps if step["grade"]]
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
    tasks = {**dict.fromkeys(LEVELS, _BENCHMARK), "hint": _COACH, "par": _COACH, "review": _COACH}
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
