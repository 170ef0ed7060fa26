"""`spades review`: the coach's review of one seat's play in a record."""

import json
from argparse import Namespace
from collections import Counter
from typing import Any, NamedTuple

from rich.console import Console
from rich.table import Table

from spades.cli import drawing
from spades.cli.files import load_record
from spades.coach.grades import (
    COACH,
    COACH_TITLE,
    Grade,
    costliest,
    error_rate,
    grade_hand,
    winning_chances,
)
from spades.coach.par import PAR_MAKER, hand_par
from spades.coach.reasons.wording import Voice, name_of
from spades.moves import spell_move
from spades.table.owed_par import has_par
from spades.table.sitting import Sitting


class _Scored(NamedTuple):
    hand: int
    points: int
    par: int | None


def run(arguments: Namespace) -> int:
    sitting = Sitting.read(load_record(arguments.file))
    match, rules, company = sitting.match, sitting.match.rules, sitting.company
    seat = rules.parse_seat(arguments.seat)
    grades = [each for hand in match.hands for each in grade_hand(match, hand.number, seat)]
    hands = [
        _Scored(
            scored.hand.number,
            scored.sides[rules.side_of(seat)].points,
            hand_par(match, scored.hand.number, seat, company.level) if has_par(sitting) else None,
        )
        for scored in match.history
    ]
    chances = winning_chances(match, seat) if rules.sides == 2 else []
    if arguments.json:
        report = {
            "coach": COACH,
            "par_by": PAR_MAKER,
            "error_rate": round(error_rate(grades), 1),
            "decisions": list(map(_decision, grades)),
            "costliest": [grades.index(each) for each in costliest(grades)],
            "hands": [hand._asdict() for hand in hands],
            "winning_chances": [round(chance, 3) for chance in chances],
        }
        print(json.dumps(report))
        return 0
    console, name = drawing.plain_console(), rules.seat_name(seat)
    if seat not in company.here:
        own = rules.seat_name(company.here[0])
        console.print(f"This match was played from {own}. For that seat, add --seat {own}.\n")
    _show_costliest(name, costliest(grades), console)
    if hands:
        console.print(_by_hand(hands, grades, chances))
    if grades:
        console.print(f"{name} lost {error_rate(grades):.0f} points a hand to the best moves.")
    console.print(f"Judged by {COACH_TITLE}, on what {name} could see.", style="dim")
    return 0


def _decision(grade: Grade) -> dict[str, Any]:
    rules, chance, voice = grade.view.rules, grade.option.chance_lost, _voice(grade)
    return {
        "hand": grade.hand,
        "trick": _trick(grade),
        "move": spell_move(grade.move, rules),
        "best": spell_move(grade.best, rules),
        "loss": round(grade.loss, 1),
        "chance_lost": None if chance is None else round(chance, 3),
        "mistake": grade.is_mistake,
        "reason": voice.say(grade.reason),
        "drawback": voice.say(grade.drawback),
    }


def _voice(grade: Grade) -> Voice:
    return Voice(grade.view.board, grade.view.seat)


def _trick(grade: Grade) -> int | None:
    return len(grade.view.board.tricks) + 1 if grade.view.phase == "play" else None


def _show_costliest(name: str, worst: list[Grade], console: Console) -> None:
    console.print(f"{name}'s costliest decisions" if worst else "No clear mistake.", style="bold")
    for grade in worst:
        where = f"trick {_trick(grade)}" if _trick(grade) else "the bid"
        move, best = (name_of(each, grade.view.rules) for each in (grade.move, grade.best))
        drawback, reason = map(_voice(grade).say, (grade.drawback, grade.reason))
        console.print(f"\nHand {grade.hand}, {where}: {move} cost {grade.price}. {drawback}")
        console.print(f"Better was {best}. {reason}")


def _by_hand(hands: list[_Scored], grades: list[Grade], chances: list[float]) -> Table:
    """A column that this table has no figures for is left out."""
    mistakes = Counter(grade.hand for grade in grades if grade.is_mistake)
    every = {
        "Hand": [str(each.hand) for each in hands],
        "Points": [f"{each.points:+}" for each in hands],
        "Par": [f"{each.par:+}" for each in hands if each.par is not None],
        "Mistakes": [str(mistakes[each.hand]) for each in hands if grades],
        "Chance of winning": [f"{chance:.0%}" for chance in chances[1:]],
    }
    columns = {title: cells for title, cells in every.items() if cells}
    table = drawing.figures(*columns)
    for row in zip(*columns.values(), strict=False):
        table.add_row(*row)
    return table
