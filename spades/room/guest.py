"""One player's side of a table, the host's own included. It checks all that the host says."""

import secrets

from spades.errors import SpadesError
from spades.record import Record
from spades.room.account import read_masked
from spades.room.following import Following, follow
from spades.room.game import position_name
from spades.room.roster import Roster, read_roster
from spades.room.screen import Screen
from spades.room.wire import (
    LONGEST_FROM_HOST,
    PHRASES,
    Allowance,
    VersionError,
    index_field,
    read_message,
    write_message,
)
from spades.table import events
from spades.table.bench import Bench
from spades.table.choices import NO_CHOICES
from spades.table.coaching import hint_for
from spades.table.fields import Json, field
from spades.table.replies import StaleCommandError, page_update
from spades.table.saves import write_save
from spades.table.sitting import CONTINUE, Sitting
from spades.table.wording import sentence

_LONGEST_REASON = 200


class Guest:
    def __init__(self, name: str, token: str = "", witnessed: Json | None = None) -> None:
        self.name, self._token = name, token or secrets.token_hex(16)
        self._witnessed = witnessed
        """The unfinished hand as last told. It is stored, so a reload weakens no check."""
        self.roster: Roster | None = None
        self.screen: Screen | None = None
        self.is_connected = False
        self.ending = ""
        """Why the visit is over, if it is."""
        self.outbox: list[str] = []
        self.news: list[Json] = []
        """Talk, notices, refusals and saves that the page has yet to collect."""
        self._is_redraw_due = self._is_awaiting_host = False
        self._serial, self._allowance = -1, Allowance(300, 20)
        self._bench = Bench()

    def stored(self) -> Json:
        return {"name": self.name, "token": self._token, "witnessed": self._witnessed}

    @property
    def is_behind(self) -> bool:
        return self.screen is not None and (self.screen.has_more or self._is_redraw_due)

    def meet_host(self) -> None:
        self._serial = -1
        self.outbox.append(write_message("hello", token=self._token, name=self.name))

    def lose_host(self) -> None:
        self.is_connected, self._is_redraw_due, self._is_awaiting_host = False, True, False

    def hear(self, text: str, now: int) -> None:
        if self.ending:
            return
        try:
            if not self._allowance.spend(now):
                raise SpadesError("too many messages came at once")
            self._take_in(*read_message(text, LONGEST_FROM_HOST))
        except VersionError as error:
            self._end(sentence(str(error)))
        except SpadesError as error:
            cause = str(error)[:_LONGEST_REASON]
            self._end(f"The host’s game failed a check, so play has stopped: {cause}.")

    def next(self) -> Json:
        """The next thing to show."""
        screen = self._shown()
        self._is_redraw_due = False
        return self._update(screen.advance() if screen.has_more else events.noted(screen.sitting))

    def move(self, move: str) -> Json:
        screen = self._shown()
        if move == CONTINUE and screen.sitting.paused:
            return self._update(screen.go_on())
        self._ask("move", move=move)
        self._is_awaiting_host = True
        return self._update(events.noted(screen.sitting))

    def undo(self) -> Json:
        self._ask("undo")
        return self._update(events.noted(self._shown().sitting))

    def hint(self, *, ahead: bool) -> Json | None:
        """With `ahead`, it is only worked out: neither shown nor counted."""
        if not (self.roster and self.roster.all_agree):
            raise SpadesError("hints and undo are off unless everyone agrees")
        sitting = self._shown().sitting
        hint = hint_for(self._bench, sitting)
        if ahead:
            return None
        self._ask("hinted")
        return self._update([event | {"hint": hint} for event in events.noted(sitting)])

    @property
    def _may_act(self) -> bool:
        is_current = self.screen is not None and self.screen.is_up_to_date
        return is_current and self.is_connected and not self._is_awaiting_host

    def _ask(self, kind: str, **fields: object) -> None:
        following = self._shown().following
        if not self._may_act:
            raise StaleCommandError
        at = position_name(following.id, following.undos, following.latest)
        self.outbox.append(write_message(kind, at=at, **fields))

    def _shown(self) -> Screen:
        if self.screen is None:
            raise StaleCommandError
        return self.screen

    def _update(self, happened: list[Json]) -> Json:
        screen = self._shown()
        has_help = self.roster is not None and self.roster.all_agree
        deal = screen.following.deal
        for state in (event["state"] for event in happened):
            state["deal"] = "" if deal is None else str(deal)
            state["can_undo"] = state["can_undo"] and has_help and self._may_act
            state["count"] = state["count"] if has_help else None
            if not self._may_act and state["phase"] != "scored":
                state |= NO_CHOICES | ({"prompt": ""} if state["turn"] == state["player"] else {})
        return page_update(screen.sitting, happened)

    def _take_in(self, kind: str, message: Json) -> None:
        if kind == "table":
            if (serial := field(message, "serial", int)) > self._serial:
                self._read_table(message)
                self._serial = serial
        elif kind == "said" and self.roster:
            seat = index_field(message, "seat", self.roster.rules.seats)
            phrase = PHRASES[index_field(message, "phrase", len(PHRASES))]
            self.news.append({"seat": seat, "name": self.roster.seats[seat].name, "said": phrase})
        elif kind == "took-back" and self.roster:
            name = self.roster.seats[index_field(message, "seat", self.roster.rules.seats)].name
            self.news.append({"notice": f"{name} took back a move, and all that followed it."})
        elif kind in ("refused", "turned-away"):
            reason = field(message, "reason", str)[:_LONGEST_REASON]
            self._is_awaiting_host, self._is_redraw_due = False, True
            if kind == "turned-away":
                self._end(reason or "The host has turned you away.")
            elif reason:
                self.news.append({"refusal": reason})

    def _read_table(self, message: Json) -> None:
        roster, told = read_roster(message), message.get("match")
        if told is None or roster.you is None:
            self.screen = None
        else:
            self._read_match(roster, roster.you, field(message, "match", dict))
        if self.roster and (notice := roster.news_of_help(self.roster)):
            self.news.append({"notice": notice})
        self.roster, self.is_connected, self._is_redraw_due = roster, True, True
        if roster.closed:
            self._end("The host has closed this table.")

    def _read_match(self, roster: Roster, seat: int, told: Json) -> None:
        before = self.screen.following if self.screen else None
        following = follow(told, roster.rules, seat, before)
        self._check_against_witnessed(following)
        marks = {"Undos": following.undos, "Hints": told["hints"]}
        labels = {"Match": following.id, "Date": told["date"]}
        labels |= {name: str(count) for name, count in marks.items() if count}
        stand_ins = field(told, "stand_ins", list)
        if seats := [seat for seat in range(roster.rules.seats) if seat in stand_ins]:
            labels["Stand-ins"] = " ".join(map(roster.rules.seat_letter, seats))
        if following.deal is not None and not (before and before.told == told):
            match = following.whole_match(following.deal)
            headers = labels | roster.headers(seat, with_people=match.is_over)
            self.news.append({"save": write_save(Sitting(Record(match, headers)))})
        if not before or following.latest != before.latest or following.undos != before.undos:
            self._is_awaiting_host = False
        self.screen = self.screen or Screen(following, {})
        self.screen.follow(following, labels | roster.headers(seat))

    def _check_against_witnessed(self, following: Following) -> None:
        seen, accounts = self._witnessed, following.accounts
        if seen and seen["id"] == following.id:
            number, was_undone = seen["number"], following.undos > seen["undos"]
            earlier = read_masked(seen["hand"])
            if number > len(accounts) or not accounts[number - 1].fits(
                earlier, was_undone=was_undone
            ):
                raise SpadesError(f"hand {number} does not match what was promised before it")
        self._witnessed = {
            "id": following.id,
            "number": len(accounts),
            "undos": following.undos,
            "hand": accounts[-1].to_json(),
        }

    def _end(self, reason: str) -> None:
        self.ending = reason
        self.lose_host()
