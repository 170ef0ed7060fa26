"""`spades bot`: a level or a function behind the bot protocol."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import BinaryIO

from spades.arena.imported import load_bot
from spades.cli.streams import standard_input
from spades.errors import SpadesError
from spades.protocol import LONGEST_LINE, answer


def run(arguments: Namespace) -> int:
    bot = load_bot(arguments.level)
    for line in _lines(standard_input()):
        try:
            reply = answer(bot, line)
        except SpadesError as error:
            reply = json.dumps({"error": f"{arguments.level!r} failed: {error}"})
        print(reply, flush=True)
    return 0


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line past the limit, only enough to refuse it: the rest is never held in memory."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line
        while len(line) > LONGEST_LINE and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE + 1)
