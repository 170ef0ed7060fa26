"""The page's own game and storage code, run in Node with a real door for each tab."""

import json
from contextlib import contextmanager
from subprocess import PIPE, Popen

from spades.page import Door
from tools.environment import WEB


class Browser:
    def __init__(self, process):
        self._process, self._doors = process, {}

    def order(self, order, *given):
        self._say(order=order, given=given)
        while "done" not in (message := json.loads(self._process.stdout.readline())):
            answer = self._doors[message["tab"]].handle(message["request"])
            self._say(question=message["question"], answer=answer)
        assert "error" not in message, message["error"]
        return message["done"]

    def load(self, tab):
        self._doors[tab] = Door()
        self.order("load", tab)

    def _say(self, **message):
        print(json.dumps(message), file=self._process.stdin, flush=True)


@contextmanager
def browser():
    command = ["node", WEB / "tests/tabs.js"]
    with Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as process:
        yield Browser(process)
