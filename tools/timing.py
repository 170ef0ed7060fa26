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

def run(level, hands, rules):
    bot, match, times, moves = LEVELS[level], Match.new(1, Rules.parse(rules)), [], []
    bot(match.view())
    while len(times) < hands:
        times.append([])
        scored = len(match.history)
        while len(match.history) == scored:
            view, start = match.view(), time.perf_counter()
            move = bot(view).move
            times[-1].append(1000 * (time.perf_counter() - start))
            moves.append(str(move))
            match = match.play(move)
        if match.is_over:
            match = Match.new(match.deal + 1, match.rules)
    return json.dumps({"times": times, "moves": moves})
run
"""

# The page's own commands. Each list is one hand's hints, or its review.
_COACH = """
import json, time
from spades.table import Table

def run(task, hands, rules):
    table, state, times, moves = Table(), {}, [], []

    def send(command, **fields):
        start = time.perf_counter()
        request = {"command": command, "at": state.get("at"), **fields}
        reply = json.loads(table.handle(json.dumps(request)))
        if task == ("review" if command == "study" else command):
            times[-1].append(1000 * (time.perf_counter() - start))
        state.update(reply["events"][-1]["state"] if "events" in reply else {})
        return reply

    for deal in range(hands):
        times.append([])
        send("new", id="timing", date="", deal=str(deal), rules=rules)
        send("prepare")
        while state["phase"] != "scored":
            if state["legal"]:
                moves.append(send("hint")["events"][0]["hint"]["move"])
                send("move", move=state["legal"][1 % len(state["legal"])])
            else:
                send("bot")
        for done in range(1, send("study", hand=1, done=0)["decisions"]):
            send("study", hand=1, done=done)
        send("review", hand=1)
        if task == "review":
            times[-1] = [sum(times[-1])]
    return json.dumps({"times": times, "moves": moves})
run
"""

_IN_THE_PAGE = """async ([wheel, benchmark, ...asked]) => {
    const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
    pyodide.unpackArchive(await (await fetch(wheel)).arrayBuffer(), "zip");
    return pyodide.runPython(benchmark)(...asked);
}"""


def _figures(hands: list[list[float]]) -> str:
    means = [fmean(hand) for hand in hands]
    slowest = quantiles([time for hand in hands for time in hand], n=100, method="inclusive")[-1]
    interval = 1.96 * stdev(means) / sqrt(len(means))
    return f"mean {fmean(means):.2f} ± {interval:.2f} ms, 99th percentile {slowest:.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=60, help="default: %(default)s")
    parser.add_argument("--rules", default="classic", help="default: %(default)s")
    arguments = parser.parse_args()
    tasks = {**dict.fromkeys(LEVELS, _BENCHMARK), "hint": _COACH, "review": _COACH}
    with baseline_site() as (folder, wheels), serving(folder) as address, chromium() as browser:
        for task, program in tasks.items():
            asked = task, max(arguments.hands, 2), arguments.rules
            page = browser.new_page()
            page.goto(f"{address}worker.js")
            there = json.loads(page.evaluate(_IN_THE_PAGE, [wheels["wheel"], program, *asked]))
            page.close()
            cpython: dict[str, Any] = {}
            exec(program, cpython)
            here = json.loads(cpython["run"](*asked))
            print(f"{task} in Chromium: {_figures(there['times'])}")
            print(f"{task} in CPython:  {_figures(here['times'])}")
            print(f"{task} made the same moves in both: {there['moves'] == here['moves']}")


if __name__ == "__main__":
    main()
