"""`spades analyse`: what every legal move is worth, for the seat on turn at a record's end."""

import json
from argparse import Namespace
from collections.abc import Callable
from typing import Any

from rich.console import Console

from spades.analysis import Analysis, MoveValue, analyse
from spades.cli import drawing
from spades.cli.files import load_record
from spades.coach.reasons.wording import name_of
from spades.errors import SpadesError
from spades.match import Match
from spades.moves import Call, Move, spell_move
from spades.rules import Rules

_CALLS: dict[Move, str] = {
    Call.KEEP: "keep the card",
    Call.DISCARD: "discard the card",
    Call.LOOK: "look at the cards",
}


def run(arguments: Namespace) -> int:
    match = load_record(arguments.file).match
    if match.is_over:
        raise SpadesError("the match is over, so there is no move to analyse: try 'spades review'")
    analysis = analyse(match.view(), budget=arguments.budget)
    if arguments.json:
        print(json.dumps(_as_json(analysis)))
    else:
        _show(match, analysis, drawing.plain_console())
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


def _show(match: Match, analysis: Analysis, console: Console) -> None:
    view, board = analysis.view, match.board
    name, columns = view.rules.seat_name(view.seat), _columns(analysis)
    console.print(drawing.standing_text(match))
    if progress := drawing.progress_text(board):
        console.print(f"{board.rules.trick_word.title()}s/bid: {progress}")
    if view.hand:
        console.print(f"{name} holds:", drawing.fan(view.hand, console))
    if view.offer:
        console.print("On offer:", drawing.card_text(view.offer, console))
    if board.trick:
        console.print("This trick:", drawing.trick_text(board, board.trick, console))
    console.print(f"\n{_verdict(analysis)}", style="bold")
    table = drawing.figures(*columns)
    table.padding, table.pad_edge = (0, 1, 0, 0), False
    for row in zip(*columns.values(), strict=True):
        table.add_row(*row)
    console.print(table)
    console.print(_legend(analysis), style="dim")


def _verdict(analysis: Analysis) -> str:
    view, best = analysis.view, analysis.best
    name = view.rules.seat_name(view.seat)
    verb = {"talk": "say", "blind": "bid"}.get(view.phase, view.phase)
    action = _CALLS.get(best) or f"{verb} {name_of(best, view.rules)}"
    if len(analysis.moves) == 1:
        return f"{name} has no choice but to {action}."
    return f"Going by what {name} can see, it looks best to {action}."


def _columns(analysis: Analysis) -> dict[str, list[str]]:
    """Only those that have something to show."""
    rules, entries = analysis.view.rules, analysis.moves

    def percent(chance_of: Callable[[MoveValue], float | None]) -> list[str]:
        return ["" if (chance := chance_of(each)) is None else f"{chance:.0%}" for each in entries]

    def nil_of(seat: int) -> list[str]:
        return percent(lambda each: each.nils[seat])

    every = {
        "Move": [spell_move(each.move, rules) for each in entries],
        "Margin": [f"{round(each.value):+} ± {each.error:.0f}" for each in entries],
        "Loss": [""] + [f"{round(each.loss)} ± {each.loss_error:.0f}" for each in entries[1:]],
        "Wins\nmatch": percent(lambda each: each.chance),
        "Makes\ncontract": percent(lambda each: each.makes),
        "Sets\nthem": percent(lambda each: each.sets),
        **{f"{rules.seat_letter(seat)} Nil\nholds": nil_of(seat) for seat in range(rules.seats)},
        "Bags": [f"{each.bags:.1f}" for each in entries],
        "Tries": [f"{each.playouts:,}" for each in entries],
    }
    return {title: cells for title, cells in every.items() if any(cells)}


def _legend(analysis: Analysis) -> str:
    view, has_choice = analysis.view, len(analysis.moves) > 1
    side = view.rules.side_name(view.side)
    order = "This hand may end the match, so the chance of winning it orders the moves. "
    loss = "The loss is how far that falls short of the first move's. "
    return (
        f"{order * (analysis.is_decisive and has_choice)}The margin is the points that {side} can "
        f"expect from this hand, less the opponents'. {loss * has_choice}Each ± is one standard "
        "error. Each try plays the hand out on one guess at the unseen cards. Chances that rest on "
        "a small sample of them are rough, and a larger --budget firms them up."
    )
