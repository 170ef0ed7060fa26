"""The page's side of the door, in a few lines."""

import json
from base64 import b64encode

from spades import Record, write_record
from spades.page import Door

IDENTITY = {"id": "m1", "date": "2027-01-31"}
MORE = {"more": True, "share": None}


def save_of(match, match_id="m1", *, paused=False, **headers):
    record = write_record(Record(match, headers))
    return {"version": 1, "id": match_id, "record": record, "paused": paused}


def ask_once(command, door, **fields):
    return json.loads(door.handle(json.dumps({"command": command, **fields})))


def ask(command, door=None, **fields):
    door = door or Door()
    while "more" in (reply := ask_once(command, door, **fields)):
        pass
    return reply


def described(*saves):
    found = []
    while len(found) < len(saves):
        found += ask("describe", saves=saves[len(found) :])["descriptions"]
    return found


def summary_of(save):
    return described(save)[0]["summary"]


def earlier(*saves):
    """As the page's catalogue lists them."""
    summaries = zip(saves, described(*saves), strict=True)
    return [{"id": s["id"], "digest": d["summary"]["digest"]} for s, d in summaries if d["summary"]]


def statistics_of(*saves, **fields):
    return ask("statistics", digests=[each["digest"] for each in earlier(*saves)], **fields)


def figures_of(*saves, **fields):
    return {each["label"]: each["note"] for each in statistics_of(*saves, **fields)["figures"]}


def imported(content):
    """The saves and settings in a file, or the refusal."""
    door, saves = Door(), []
    found = ask("upload", door, base64=b64encode(content).decode(), start=0, size=len(content))
    if "error" in found or "error" in (found := ask("unpack", door)):
        return found
    while len(saves) < found["count"]:
        saves += ask("next-saves", door)["saves"]
    return {"saves": saves, "settings": found["settings"]}


def unasked(state):
    """The step that Python says comes next, with no setting turned on."""
    return next((step for step in state["next"] if step["consent"] is None), None)


class Client:
    def __init__(self, match=None, **fields):
        self.door, self.state = Door(), {"at": ""}
        if match is None:
            self.send("new", **{**IDENTITY, "deal": "2026", **fields})
        else:
            self.send("open", save=save_of(match, **fields))

    def send(self, command, **fields):
        while "more" in (reply := self.send_once(command, **fields)):
            pass
        return reply

    def send_once(self, command, **fields):
        reply = ask_once(command, self.door, **{"at": self.state["at"], **fields})
        if "events" in reply:
            self.state, self.save = reply["events"][-1]["state"], reply["save"]
            self.owes_par = reply["owes_par"]
        return reply

    @property
    def tags(self):
        return self.save["summary"]["tags"]

    def take(self, step):
        return self.send("move" if step["action"] == "move" else "bot", move=step["move"])

    def to_my_turn(self):
        while step := unasked(self.state):
            self.take(step)
        return self.state

    def move(self):
        """Bid 3, or play the first legal card."""
        legal = self.to_my_turn()["legal"]
        return self.send("move", move="3" if "3" in legal else legal[0]) if legal else None

    def finish_hand(self):
        while self.to_my_turn()["phase"] not in ("scored", "over"):
            self.move()
