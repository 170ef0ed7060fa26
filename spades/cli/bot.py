"""`spades bot`: a built-in bot behind the bot protocol."""

import sys
from argparse import Namespace

from spades.bots import LEVELS
from spades.protocol import answer


def run(arguments: Namespace) -> int:
    bot = LEVELS[arguments.level]
    for line in sys.stdin.buffer:
        print(answer(bot, line), flush=True)
    return 0
