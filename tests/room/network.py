"""Several pages at one table, joined by a network that a test can watch and upset."""

from itertools import count

from spades.page import Door
from tests.page.client import ask_once, unasked

CODE = "c0de" * 8
_peer_ids = (f"peer-{number}" for number in count())


class Page:
    def __init__(self, network, **entry):
        self.network, self.door, self.peer = network, Door(), next(_peer_ids)
        self.state, self.events, self.heard, self.sent = None, [], [], []
        self.notices, self.phrases, self.saves, self.saves_so_far = [], [], [], []
        self.alerts, self.outgoing = [], []
        self.send("enter", **{"code": CODE, **entry})

    def send(self, command, **fields):
        while "more" in (reply := self.send_once(command, **fields)):
            pass
        return reply

    def send_once(self, command, **fields):
        reply = ask_once(f"online/{command}", self.door, now=self.network.now, **fields)
        if "room" not in reply:
            return reply
        self.view, self.ticket, self.wanted = reply["room"], reply["ticket"], reply["wanted"]
        self.alerts += filter(None, [reply["alert"]])
        self.outgoing += reply["outgoing"]
        self.is_thinking = reply["is_thinking"]
        self.notices += reply["notices"]
        self.phrases += [said["phrase"] for said in reply["talk"]]
        if save := reply["save"]:
            (self.saves_so_far if save["paused"] else self.saves).append(save)
        if reply["update"]:
            self.events += reply["update"]["events"]
            self.state = self.events[-1]["state"]
        for message in reply["outgoing"]:
            self.sent.append(message["text"])
            self.network.carry(self, message["to"], message["text"])
        return reply

    def ask(self, kind, **fields):
        self.send("ask", type=kind, fields=fields)

    def catch_up(self):
        while self.view["next"]:
            self.send("watch")
        return self.state

    @property
    def place(self):
        return self.door._desk.place

    @property
    def seats(self):
        return self.view["table"]["seats"]


class Network:
    def __init__(self, rules="classic", level="standard"):
        self.now, self.guests = 10**12, []
        self.host = Page(self, name="Hal", rules=rules, partner=level, opponents=level)

    @property
    def game(self):
        return self.host.place.referee.table.game

    @property
    def match(self):
        return self.game.match

    def carry(self, sender, to, text):
        if sender is self.host:
            for guest in (guest for guest in self.guests if guest.peer == to):
                guest.heard.append(text)
                guest.send("hear", text=text)
        elif sender in self.guests:
            self.host.send("hear", peer=sender.peer, text=text)

    def join(self, name="", seat=None, wish=None, **entry):
        guest = Page(self, name=name, **entry | ({} if wish is None else {"seat": wish}))
        self.guests.append(guest)
        guest.send("met")
        if seat is not None:
            guest.ask("sit", seat=seat)
        return guest

    def drop(self, guest):
        self.guests.remove(guest)
        guest.send("lost")
        self.host.send("lost", peer=guest.peer)

    def reload_host(self):
        for guest in self.guests:
            guest.send("lost")
        self.host = Page(self, ticket=self.host.ticket)
        for guest in self.guests:
            guest.send("met")

    def deal(self):
        self.host.ask("deal", date="2027-01-31")

    def wait(self, seconds):
        """With the host in touch throughout."""
        self.host.send("in-touch")
        for _ in range(seconds):
            self.now += 1000
            self.host.send("in-touch")

    def think(self):
        while self.host.is_thinking:
            self.host.send("think")

    def mover(self):
        """The page whose turn it is, once all have caught up and gone on from any score."""
        for page in self.host, *self.guests:
            while (state := page.catch_up()) and state["legal"] == ["continue"]:
                page.send("move", move="continue")
        pages = (page for page in (self.host, *self.guests) if page.state)
        return next((p for p in pages if p.state["legal"] or unasked(p.state)), None)

    def step(self, choose=lambda legal: "3" if "3" in legal else legal[0]):
        self.now += 200
        if page := self.mover():
            forced = unasked(page.state)
            page.send("move", move=forced["move"] if forced else choose(page.state["legal"]))
        return page

    def until_turn_of(self, page):
        while self.mover() is not page:
            assert self.step()

    def until_hand(self, number):
        while self.match.hand.number < number:
            assert self.step()

    def moves_made(self):
        return sum(len(hand.moves) for hand in self.match.hands)

    def finish(self):
        while self.step():
            pass
