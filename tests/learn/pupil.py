"""The page's part in lessons, puzzles and reports, with its log."""

from itertools import count

from spades.page import Door
from tests.page.client import ask

TODAY = "2027-01-31"


class Pupil:
    def __init__(self, door=None):
        self.door, self.log, self.today, self.state = door or Door(), [], TODAY, {"at": ""}
        self._clock = count()

    def send(self, command, **fields):
        known = {"at": self.state["at"], "log": self.log, "today": self.today}
        reply = ask(f"learn/{command}", self.door, **known, time=next(self._clock), **fields)
        if "teaching" in reply:
            self.state, self.teaching = reply["events"][-1]["state"], reply["teaching"]
        for entry in reply.get("entries", [reply["entry"]] if "entry" in reply else []):
            if all(entry["key"] != each["key"] for each in self.log):
                self.log.append(entry)
        return reply

    def answer(self, move):
        """With None, the answer is asked for. The trick is then played out."""
        self.send("answer", **({"move": move} if move else {}))
        while self.state["next"]:
            self.send("advance")
