import argparse
import os
from pathlib import Path

from spades.arena.measure import win_rate
from spades.bots import LEVELS
from tools import reported
from tools.reported.kinds import KINDS
from tools.reported.positions import Found, read_line, write_line
from tools.reported.search import find


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.reported", description=reported.__doc__)
    add = parser.add_argument
    add("level", choices=LEVELS)
    add("--first-deal", type=int, default=1, help="default: %(default)s")
    add("--count", type=int, default=25, help="positions of each kind; default: %(default)s")
    add("--deals", type=int, default=50_000, help="the most to search; default: %(default)s")
    add("--kind", choices=KINDS, action="append", help="default: every kind")
    add("--misses", action="store_true", help="print each position that the level gets wrong")
    files = parser.add_mutually_exclusive_group()
    files.add_argument("--save", type=Path, help="write the positions to this JSONL file")
    files.add_argument("--load", type=Path, help="use the positions saved there, and find none")
    return parser.parse_args()


def _positions(arguments: argparse.Namespace, names: list[str]) -> list[Found]:
    if arguments.load:
        return list(map(read_line, arguments.load.read_text("utf-8").splitlines()))
    deals = range(arguments.first_deal, arguments.first_deal + arguments.deals)
    positions = []
    with Path(arguments.save or os.devnull).open("w", encoding="utf-8") as file:
        for found in find([KINDS[name] for name in names], deals, arguments.count):
            positions.append(found)
            print(write_line(found), file=file, flush=True)
    return positions


def _row(name: str, solved: list[bool]) -> str:
    row = f"{name:<24}{sum(solved):>4} of {len(solved):<4}"
    if not solved:
        return row
    rate, low, high = win_rate(solved)
    return f"{row}{rate:>5.0%}  ({low:.0%} to {high:.0%})"


def main() -> None:
    arguments, everything = _arguments(), []
    names = list(dict.fromkeys(arguments.kind or KINDS))
    positions = _positions(arguments, names)
    for name in names:
        found = [each for each in positions if each.kind == name]
        solved = [each.is_solved_by(LEVELS[arguments.level]) for each in found]
        everything += solved
        print(_row(name, solved))
        for each, is_solved in zip(found, solved, strict=True):
            if arguments.misses and not is_solved:
                print(write_line(each))
    print(_row("all", everything))


if __name__ == "__main__":
    main()
