"""`spades analyse`: what every legal move is worth, for the seat on turn at a record's end."""

import json
from argparse import Namespace
from collections.abc import Callable
from typing import Any

from rich.console import Console

from spades.analysis import Analysis, MoveValue, analyse
from spades.cli import drawing
from spades.cli.files import load_record
from spades.errors import SpadesError
from spades.moves import spell_move
from spades.rules import Rules


def run(arguments: Namespace) -> int:
    match = load_record(arguments.file).match
    if match.is_over:
        raise SpadesError("the match is over, so there is no move to analyse: try 'spades review'")
    analysis = analyse(match.view(), budget=arguments.budget)
    if arguments.json:
        print(json.dumps(_as_json(analysis)))
    else:
        _show(analysis, drawing.plain_console())
    return 0


def _as_json(analysis: Analysis) -> dict[str, Any]:
    rules = analysis.view.rules
    return {
        "seat": rules.seat_letter(analysis.view.seat),
        "best": spell_move(analysis.best, rules),
        "decides": "chance" if analysis.is_decisive else "value",
        "moves": [_move_json(entry, rules) for entry in analysis.moves],
    }


def _move_json(entry: MoveValue, rules: Rules) -> dict[str, Any]:
    nils = {rules.seat_letter(s): round(p, 3) for s, p in enumerate(entry.nils) if p is not None}
    return {
        "move": spell_move(entry.move, rules),
        "value": round(entry.value, 1),
        "error": round(entry.error, 1),
        "chance": round(entry.chance, 3),
        "loss": round(entry.loss, 1),
        "loss_error": round(entry.loss_error, 1),
        "makes": entry.makes and round(entry.makes, 3),
        "sets": entry.sets and round(entry.sets, 3),
        "nils": nils,
        "bags": round(entry.bags, 2),
        "bag_penalty": round(entry.bag_penalty, 3),
        "playouts": entry.playouts,
    }


def _show(analysis: Analysis, console: Console) -> None:
    view, entries = analysis.view, analysis.moves
    rules, name = view.rules, view.rules.seat_name(view.seat)
    best = spell_move(analysis.best, rules)
    console.print(f"{name}'s best move looks to be {best}, on what {name} can see.", style="bold")

    def percent(chance_of: Callable[[MoveValue], float | None]) -> list[str]:
        return ["" if (chance := chance_of(each)) is None else f"{chance:.0%}" for each in entries]

    def nil_of(seat: int) -> list[str]:
        return percent(lambda each: each.nils[seat])

    every = {
        "Move": [spell_move(each.move, rules) for each in entries],
        "Margin": [f"{round(each.value):+} ± {each.error:.0f}" for each in entries],
        "Loss": [""] + [f"{round(e.loss, 1) + 0:.1f} ± {e.loss_error:.1f}" for e in entries[1:]],
        "Wins\nmatch": percent(lambda each: each.chance),
        "Makes\nbid": percent(lambda each: each.makes),
        "Sets\nthem": percent(lambda each: each.sets),
        **{f"{rules.seat_letter(seat)} Nil\nholds": nil_of(seat) for seat in range(rules.seats)},
        "Bags": [f"{each.bags:.1f}" for each in entries],
    }
    columns = {title: cells for title, cells in every.items() if any(cells)}
    table = drawing.figures(*columns)
    for row in zip(*columns.values(), strict=True):
        table.add_row(*row)
    console.print(table)
    order = "This hand may end the match, so the chance of winning it orders the moves. "
    console.print(
        f"{order * analysis.is_decisive}The margin is the points that {name} can expect from this "
        "hand, less the opponents'. The loss is how far that falls short of the first move's. "
        "Each ± is one standard error.",
        style="dim",
    )
