"""One player's side of a table, the host's own included. It checks all that the host says."""

import secrets
from dataclasses import dataclass, replace
from typing import TypedDict

from spades.errors import SpadesError
from spades.fields import Json, field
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
from spades.table.details import Details
from spades.table.marks import Marks
from spades.table.sitting import Sitting, StaleCommandError
from spades.words import sentence

_LONGEST_REASON = 200


class Said(TypedDict):
    seat: int
    name: str
    phrase: str


@dataclass(slots=True)
class News:
    """What the page has yet to collect."""

    notices: list[str]
    talk: list[Said]
    revealed: Sitting | None = None
    """The whole match, once it has ended or the table has closed."""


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
        self._news = News([], [])
        self._is_redraw_due = self._is_awaiting_host = False
        self._serial, self._allowance = -1, Allowance(300, 20)

    def stored(self) -> Json:
        return {"name": self.name, "token": self._token, "witnessed": self._witnessed}

    @property
    def is_behind(self) -> bool:
        return self.screen is not None and (self.screen.has_more or self._is_redraw_due)

    def meet_host(self) -> None:
        self._serial = -1
        self.ask("hello", token=self._token, name=self.name)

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

    def take_news(self) -> News:
        news, self._news = self._news, News([], [])
        return news

    @property
    def sitting(self) -> Sitting:
        """As far as this player has watched."""
        return self._shown().sitting

    @property
    def revealed_deal(self) -> int | None:
        return self.screen.following.deal if self.screen else None

    @property
    def may_act(self) -> bool:
        is_current = self.screen is not None and self.screen.is_up_to_date
        return is_current and self.is_connected and not self._is_awaiting_host

    def screen_to_draw(self) -> Screen:
        screen = self._shown()
        self._is_redraw_due = False
        return screen

    def sitting_to_help(self) -> Sitting:
        if not (self.roster and self.roster.all_agree):
            raise SpadesError("hints and undo are off unless everyone agrees")
        return self.sitting

    def ask(self, kind: str, **fields: object) -> None:
        self.outbox.append(write_message(kind, **fields))

    def move(self, move: str) -> None:
        self._answer_position("move", move=move)
        self._is_awaiting_host = True

    def undo(self) -> None:
        self._answer_position("undo")

    def own_up_to_hint(self) -> None:
        self._answer_position("hinted")

    def _answer_position(self, kind: str, **fields: object) -> None:
        following = self._shown().following
        if not self.may_act:
            raise StaleCommandError
        self.ask(kind, at=position_name(following.id, following.undos, following.latest), **fields)

    def _shown(self) -> Screen:
        if self.screen is None:
            raise StaleCommandError
        return self.screen

    def _take_in(self, kind: str, message: Json) -> None:
        if kind == "table":
            if (serial := field(message, "serial", int)) > self._serial:
                self._read_table(message)
                self._serial = serial
        elif kind == "said" and self.roster:
            seat = index_field(message, "seat", self.roster.rules.seats)
            phrase = PHRASES[index_field(message, "phrase", len(PHRASES))]
            self._news.talk.append(
                Said(seat=seat, name=self.roster.seats[seat].name, phrase=phrase)
            )
        elif kind == "took-back" and self.roster:
            name = self.roster.seats[index_field(message, "seat", self.roster.rules.seats)].name
            self._news.notices.append(f"{name} took back a move, and all that followed it.")
        elif kind in ("refused", "turned-away"):
            reason = field(message, "reason", str)[:_LONGEST_REASON]
            self._is_awaiting_host, self._is_redraw_due = False, True
            if kind == "turned-away":
                self._end(reason or "The host has turned you away.")
            elif reason:
                self._news.notices.append(reason)

    def _read_table(self, message: Json) -> None:
        roster, told = read_roster(message), message.get("match")
        if told is None or roster.you is None:
            self.screen = None
        else:
            self._read_match(roster, roster.you, field(message, "match", dict))
        if self.roster and (notice := roster.news_of_help(self.roster)):
            self._news.notices.append(notice)
        self.roster, self.is_connected, self._is_redraw_due = roster, True, True
        if roster.closed:
            self._end("The host has closed this table.")

    def _read_match(self, roster: Roster, seat: int, told: Json) -> None:
        before = self.screen.following if self.screen else None
        following = follow(told, roster.rules, seat, before)
        self._check_against_witnessed(following)
        rules, stand_ins = roster.rules, field(told, "stand_ins", list)
        details = Details(
            following.id,
            told["date"],
            roster.company(seat),
            marks=Marks(following.undos, told["hints"]),
            stand_ins=tuple(each for each in range(rules.seats) if each in stand_ins),
        )
        if following.deal is not None and not (before and before.told == told):
            match = following.whole_match(following.deal)
            alone = details.company.alone_at(seat)
            kept = details if match.is_over else replace(details, company=alone)
            self._news.revealed = Sitting(match, kept)
        if not before or any(
            getattr(following, part) != getattr(before, part)
            for part in ("latest", "undos", "agreed")
        ):
            self._is_awaiting_host = False
        self.screen = self.screen or Screen(following, details)
        self.screen.follow(following, details)

    def _check_against_witnessed(self, following: Following) -> None:
        seen, accounts = self._witnessed, following.accounts
        if seen and seen["id"] == following.id:
            number, was_undone = seen["number"], following.undos > seen["undos"]
            earlier = read_masked(seen["hand"], following.latest.rules)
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
