"""The page's side of the door, in a few lines."""

import json

from spades import Record, write_record
from spades.table import Table

IDENTITY = {"id": "m1", "date": "2027-01-31"}
MORE = {"more": True}


def save_of(match, match_id="m1", *, paused=False, **headers):
    record = write_record(Record(match, headers))
    return {"version": 1, "id": match_id, "record": record, "paused": paused}


def ask(command, table=None, **fields):
    return json.loads((table or Table()).handle(json.dumps({"command": command, **fields})))


def digests_of(*saves):
    return ask("digests", saves=saves)["digests"]


class Client:
    def __init__(self, match=None, **fields):
        self.table, self.state = Table(), {"at": ""}
        if match is None:
            self.send("new", **{**IDENTITY, "deal": "2026", **fields})
        else:
            self.send("open", save=save_of(match, **fields))

    def send(self, command, **fields):
        while (reply := self.send_once(command, **fields)) == MORE:
            pass
        return reply

    def send_once(self, command, **fields):
        reply = ask(command, self.table, **{"at": self.state["at"], **fields})
        if "events" in reply:
            self.state, self.save = reply["events"][-1]["state"], reply["save"]
            self.owes_par = reply["owes_par"]
        return reply

    def to_my_turn(self):
        while self.state["turn"] is not None and not self.state["legal"]:
            forced = self.state["automatic"]
            self.send("move" if forced else "bot", move=forced)
        return self.state

    def move(self):
        """Bid 3, or play the first legal card."""
        legal = self.to_my_turn()["legal"]
        return self.send("move", move="3" if "3" in legal else legal[0]) if legal else None

    def finish_hand(self):
        while self.to_my_turn()["phase"] not in ("scored", "over"):
            self.move()
