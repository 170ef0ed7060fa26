"""`spades review`: the coach's review of one seat's play in a record."""

import json
from argparse import Namespace
from functools import partial
from typing import Any

from rich.console import Console

from spades.bots import level_named
from spades.cli import drawing
from spades.cli.files import load_record
from spades.coach.explain import name_of
from spades.coach.grades import COACH, Grade, costliest, grade_hand, winning_chances
from spades.coach.par import hand_par
from spades.errors import SpadesError
from spades.moves import spell_move
from spades.record import Record


def run(arguments: Namespace) -> int:
    record = load_record(arguments.file)
    match, rules = record.match, record.match.rules
    if not rules.has_partners:
        raise SpadesError(f"only partnership tables are graded, and '{rules}' is not one")
    seat = rules.parse_seat(arguments.seat)
    grades = [each for hand in match.hands for each in grade_hand(match, hand.number, seat)]
    hands = [
        {
            "hand": scored.hand.number,
            "points": scored.sides[rules.side_of(seat)].points,
            "par": hand_par(match, scored.hand.number, seat, partial(_level, record)),
        }
        for scored in match.history
    ]
    chances = winning_chances(match, seat)
    if arguments.json:
        report = {
            "coach": COACH,
            "decisions": list(map(_decision, grades)),
            "costliest": [grades.index(each) for each in costliest(grades)],
            "hands": hands,
            "winning_chances": [round(chance, 3) for chance in chances],
        }
        print(json.dumps(report))
    else:
        _show(rules.seat_name(seat), grades, hands, chances, drawing.plain_console())
    return 0


def _level(record: Record, seat: int) -> str:
    return level_named(record.headers.get(record.match.rules.seat_name(seat), ""))


def _decision(grade: Grade) -> dict[str, Any]:
    rules, chance = grade.view.rules, grade.chance_lost
    return {
        "hand": grade.hand,
        "trick": _trick(grade),
        "move": spell_move(grade.move, rules),
        "best": spell_move(grade.best, rules),
        "loss": round(grade.loss, 1),
        "chance_lost": None if chance is None else round(chance, 3),
        "mistake": grade.is_mistake,
        "reason": grade.reason,
    }


def _trick(grade: Grade) -> int | None:
    return len(grade.view.board.tricks) + 1 if grade.view.phase == "play" else None


def _show(
    name: str,
    grades: list[Grade],
    hands: list[dict[str, int]],
    chances: list[float],
    console: Console,
) -> None:
    worst = costliest(grades)
    console.print(f"{name}'s costliest decisions" if worst else "No clear mistake.", style="bold")
    for grade in worst:
        where = f"trick {_trick(grade)}" if _trick(grade) else "the bid"
        move, best = name_of(grade.move, grade.view), name_of(grade.best, grade.view)
        console.print(f"\nHand {grade.hand}, {where}: {move} cost {grade.price}.")
        console.print(f"Better was {best}. {grade.reason}")
    table = drawing.figures("Hand", "Points", "Par", "Mistakes", "Chance of winning")
    for hand, chance in zip(hands, chances[1:], strict=False):
        mistakes = sum(grade.is_mistake for grade in grades if grade.hand == hand["hand"])
        figures = f"{hand['points']:+}", f"{hand['par']:+}", str(mistakes), f"{chance:.0%}"
        table.add_row(str(hand["hand"]), *figures)
    if hands:
        console.print(table)
    console.print(f"Judged by {COACH}, on what {name} could see.", style="dim")
