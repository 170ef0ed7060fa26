"""`python -m tools.timing`: the bots' time per move in Chromium, beside CPython's."""

import argparse
import json
from math import sqrt
from statistics import fmean, quantiles, stdev
from typing import Any

from spades.bots import LEVELS
from tools.browser import chromium
from tools.environment import DIST, WEB
from tools.server import serving

# One text, run on both sides. The first move is left out, since it also reads the weights.
_BENCHMARK = """
import json, time
from spades import Match
from spades.bots import LEVELS

def run(level, hands):
    bot, match, times, moves = LEVELS[level], Match.new(1), [], []
    bot(match.view())
    while len(times) < hands:
        times.append([])
        for _ in range(56):
            view, start = match.view(), time.perf_counter()
            move = bot(view).move
            times[-1].append(1000 * (time.perf_counter() - start))
            moves.append(str(move))
            match = match.play(move)
        if match.is_over:
            match = Match.new(match.deal + 1)
    return json.dumps({"times": times, "moves": moves})
run
"""

_IN_THE_PAGE = """async ([files, lock, benchmark, level, hands]) => {
    const at = (name) => new URL(files[name], location.href).href;
    const { loadPyodide } = await import(at("pyodide.js"));
    const pyodide = await loadPyodide({
        indexURL: new URL(".", at("pyodide.asm.wasm")).href,
        stdLibURL: at("python_stdlib.zip"),
        lockFileContents: lock,
        createPyodideModule: (await import(at("pyodide.asm.js"))).default,
    });
    pyodide.unpackArchive(await (await fetch(at("wheel"))).arrayBuffer(), "zip");
    return pyodide.runPython(benchmark)(level, hands);
}"""


def _figures(hands: list[list[float]]) -> str:
    means = [fmean(hand) for hand in hands]
    slowest = quantiles([time for hand in hands for time in hand], n=100)[-1]
    interval = 1.96 * stdev(means) / sqrt(len(means))
    return f"mean {fmean(means):.2f} ± {interval:.2f} ms, 99th percentile {slowest:.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=60, help="default: %(default)s")
    hands = max(parser.parse_args().hands, 2)
    files = {
        "wheel" if path.suffix == ".whl" else path.name: path.relative_to(DIST).as_posix()
        for path in DIST.glob("lasting/*/*")
    }
    lock = (WEB / "node_modules/pyodide/pyodide-lock.json").read_text("utf-8")
    cpython: dict[str, Any] = {}
    exec(_BENCHMARK, cpython)
    with serving(DIST) as address, chromium() as browser:
        for level in LEVELS:
            page = browser.new_page()
            page.goto(f"{address}licences.txt")
            there = json.loads(page.evaluate(_IN_THE_PAGE, [files, lock, _BENCHMARK, level, hands]))
            page.close()
            here = json.loads(cpython["run"](level, hands))
            print(f"{level} in Chromium: {_figures(there['times'])}")
            print(f"{level} in CPython:  {_figures(here['times'])}")
            print(f"{level} made the same moves in both: {there['moves'] == here['moves']}")


if __name__ == "__main__":
    main()
