"""`spades bot`: a level or a function behind the bot protocol."""

import json
import sys
from argparse import Namespace

from spades.arena.imported import load_bot
from spades.errors import SpadesError
from spades.protocol import answer


def run(arguments: Namespace) -> int:
    bot = load_bot(arguments.level)
    for line in sys.stdin.buffer:
        try:
            reply = answer(bot, line)
        except SpadesError as error:
            reply = json.dumps({"error": f"{arguments.level!r} failed: {error}"})
        print(reply, flush=True)
    return 0
