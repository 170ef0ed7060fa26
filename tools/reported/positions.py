"""A position that passed the check, and its line in a JSONL file."""

import json
from typing import NamedTuple

from spades import View
from spades.bots import Bot
from spades.protocol import read_request, write_request


class Found(NamedTuple):
    kind: str
    deal: int
    gap: float
    right: list[str]
    view: View

    def is_solved_by(self, bot: Bot) -> bool:
        return str(bot(self.view).move) in self.right


def write_line(found: Found) -> str:
    fields = {"kind": found.kind, "deal": found.deal, "gap": found.gap, "right": found.right}
    return json.dumps(fields | {"request": json.loads(write_request(found.view))})


def read_line(line: str) -> Found:
    fields = json.loads(line)
    view = read_request(json.dumps(fields["request"]))
    return Found(fields["kind"], fields["deal"], fields["gap"], fields["right"], view)
