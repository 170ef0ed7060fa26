"""`spades puzzles`: the puzzles that come with the game."""

import json
from argparse import Namespace

from spades.cli import drawing
from spades.learn.puzzle import shipped_puzzles
from spades.learn.themes import THEMES


def run(arguments: Namespace) -> int:
    puzzles = shipped_puzzles().values()
    if arguments.json:
        for puzzle in puzzles:
            fields = ("id", "record", "theme", "rating", "answers")
            print(json.dumps({name: getattr(puzzle, name) for name in fields}))
        return 0
    table = drawing.figures("Theme", "Title", "Puzzles", "Estimated ratings")
    for name, theme in THEMES.items():
        ratings = [puzzle.rating for puzzle in puzzles if puzzle.theme == name]
        table.add_row(name, theme.title, str(len(ratings)), f"{min(ratings)} to {max(ratings)}")
    drawing.plain_console().print(table)
    return 0
