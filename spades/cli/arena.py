"""`spades arena`: run a contest behind a progress bar, and print its report."""

import json
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from spades.arena.duplicate import Contest
from spades.arena.pool import available_cores, play_contest
from spades.arena.results import Results
from spades.cli import INTERRUPTED
from spades.cli.drawing import figures, plain_console
from spades.cli.streams import printable
from spades.deal import check_deal_number
from spades.errors import SpadesError

_Report = dict[str, Any]


def run(arguments: Namespace) -> int:
    contest = _contest(arguments)
    results = Results(contest)
    try:
        _play(contest, arguments.jobs or available_cores(), results)
    except KeyboardInterrupt:
        if not results:
            raise
    report = results.report()
    if arguments.json:
        print(json.dumps(report))
    else:
        _show(report, plain_console())
    return 0 if report["complete"] else INTERRUPTED


def _contest(arguments: Namespace) -> Contest:
    a, b, first = arguments.a, arguments.b, arguments.first_deal
    deals = range(first, first + (arguments.matches or arguments.deals))
    check_deal_number(deals[-1])
    if (arguments.partner_a or arguments.partner_b) and not arguments.rules.has_partners:
        raise SpadesError(f"nobody has a partner at the table '{arguments.rules}'")
    return Contest(
        teams=((a, arguments.partner_a or a), (b, arguments.partner_b or b)),
        deals=deals,
        whole_matches=arguments.matches is not None,
        rules=arguments.rules,
        timeout=arguments.timeout,
        examples=arguments.examples,
    )


def _play(contest: Contest, jobs: int, results: Results) -> None:
    console = plain_console(stderr=True)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        refresh_per_second=2,
        disable=not console.is_terminal,
    )
    task = progress.add_task("Playing", total=len(contest.deals))
    with progress, closing(play_contest(contest, jobs)) as duplicates:
        for duplicate in duplicates:
            results.add(duplicate)
            progress.advance(task)


def _show(report: _Report, console: Console) -> None:
    sides = report["sides"]
    for letter, side in zip("AB", sides, strict=True):
        bots = " beside ".join(map(printable, dict.fromkeys(side["bots"])))
        console.print(f"{letter}: {bots}", soft_wrap=True)
    console.print(
        f"{'' if report['complete'] else 'Stopped early. '}"
        f"Duplicate {report['mode']}: {report['duplicates']:,} from deal {report['first_deal']} "
        f"({report['hands']:,} hands, {report['rules']})\n"
    )
    console.print(f"A's margin per hand: {_estimate(report['margin'], '+.1f')}", style="bold")
    if report["win_rate"]:
        console.print(f"A's matches won: {_estimate(report['win_rate'], '.1%')}", style="bold")

    table = figures("", "A", "B")
    for label, cell in _ROWS.items():
        table.add_row(label, *map(cell, sides))
    if report["partners"]:
        table.add_row()
        table.add_row("Blunders / chances", style="bold")
    for name in sides[0]["blunders"] if report["partners"] else ():
        counts = [side["blunders"][name] for side in sides]
        table.add_row(name, *(_share(count["made"], count["chances"], ".2%") for count in counts))
    console.print(table)
    for side in sides:
        for blunder in side["blunders"].values():
            for record in blunder["examples"]:
                print(record)


def _estimate(estimate: _Report, style: str) -> str:
    if estimate["low"] is None:
        return f"{estimate['value']:{style}}"
    value, low, high = (format(estimate[key], style) for key in ("value", "low", "high"))
    return f"{value} (95% interval {low} to {high})"


def _share(count: int, among: int, style: str = ".1%") -> str:
    return f"{count:,} / {among:,} ({count / among:{style}})" if among else "0 / 0"


_ROWS: dict[str, Callable[[_Report], str]] = {
    "Tricks bid per hand": lambda side: f"{side['tricks_bid'] / side['hands']:.2f}",
    "Contracts set": lambda side: _share(side["sets"], side["contracts"]),
    "Nils bid, of all bids": lambda side: _share(side["nils"], side["bids"]),
    "Nils made": lambda side: _share(side["nils_made"], side["nils"]),
    "Bags per hand": lambda side: f"{side['bags'] / side['hands']:.2f}",
    "Time per move, mean": lambda side: f"{side['ms_per_move']['mean']:.2f} ms",
    "  99th percentile": lambda side: f"{side['ms_per_move']['p99']:.2f} ms",
}
