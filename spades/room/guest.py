"""One player's side of a table, the host's own included. It checks all that the host says."""

import secrets
from dataclasses import dataclass
from typing import TypedDict

from spades.errors import SpadesError
from spades.fields import Json, field
from spades.room.following import Following, follow, with_known_hands
from spades.room.game import position_name
from spades.room.keeping import details_of, revealed_sitting, sitting_so_far
from spades.room.roster import Roster, read_roster
from spades.room.screen import Screen
from spades.room.tidings import Tiding, read_tiding
from spades.room.wire import (
    LONGEST_FROM_HOST,
    PHRASES,
    VersionError,
    index_field,
    read_message,
    write_message,
)
from spades.room.witness import unfinished_match, witnessed
from spades.table.sitting import Sitting, StaleCommandError
from spades.words import sentence

_LONGEST_REASON = 200
_CLOSED = "The host has closed this table."


class Said(TypedDict):
    seat: int
    name: str
    phrase: str


@dataclass(slots=True)
class News:
    """What the page has yet to collect."""

    tidings: list[Tiding]
    talk: list[Said]
    revealed: Sitting | None = None
    """The whole match, once it has ended or the table has closed."""
    so_far: Sitting | None = None
    """Until then, its scored hands."""


class Guest:
    def __init__(self, name: str, token: str = "", *, is_stranger: bool = False) -> None:
        """A stranger has come from the public list, and never connects directly."""
        self.name, self._token = name, token or secrets.token_hex(16)
        self.is_stranger = is_stranger
        self.wish: int | str | None = None
        """The seat to ask for on arriving."""
        self.portrait = ""
        self.roster: Roster | None = None
        self.screen: Screen | None = None
        self.is_connected = self.was_connected = False
        self.ending = ""
        """Why the visit is over, if it is."""
        self.outbox: list[str] = []
        self._witnessed: Json | None = None
        self._last_table: Json | None = None
        """The host's last word on an unfinished match, which is enough to go on without them."""
        self._news = News([], [])
        self._unanswered = ""
        """A move that the host has yet to take or refuse."""
        self._is_redraw_due = False
        self._serial = -1

    @staticmethod
    def restored(stored: Json) -> "Guest":
        guest = Guest(stored["name"], stored["token"], is_stranger=stored.get("is_stranger", False))
        guest._witnessed = stored["witnessed"]
        if last_table := stored.get("last_table"):
            guest._read_table(last_table)
        if stored.get("is_closed"):
            guest.hear_of_closing()
        return guest

    def stored(self) -> Json:
        return {
            "name": self.name,
            "token": self._token,
            "is_stranger": self.is_stranger,
            "witnessed": self._witnessed,
            "last_table": self._last_table,
            "is_closed": self.is_closed,
        }

    def elsewhere(self) -> "Guest":
        """The same person, for the table where this one's match goes on."""
        is_stranger = self.is_stranger or bool(self.roster and self.roster.public)
        return Guest(self.name, self._token, is_stranger=is_stranger)

    @property
    def is_closed(self) -> bool:
        return self.ending == _CLOSED

    @property
    def is_behind(self) -> bool:
        return self.screen is not None and (self.screen.has_more or self._is_redraw_due)

    def meet_host(self) -> None:
        self._serial, unfinished = -1, unfinished_match(self._witnessed)
        who = {"token": self._token, "name": self.name, "portrait": self.portrait}
        self.ask("hello", **who, seat=self.wish, unfinished=unfinished)
        self.outbox += filter(None, [self._unanswered])

    def lose_host(self) -> None:
        self.is_connected, self._is_redraw_due = False, True

    def hear_of_closing(self) -> None:
        self._end(_CLOSED)

    def hear(self, text: str) -> None:
        if self.ending:
            return
        try:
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
    def following(self) -> Following | None:
        return self.screen.following if self.screen else None

    @property
    def revealed_deal(self) -> int | None:
        return self.screen.following.deal if self.screen else None

    @property
    def has_just_moved(self) -> bool:
        return bool(self._unanswered)

    @property
    def may_act(self) -> bool:
        is_current = self.screen is not None and self.screen.is_up_to_date
        return is_current and self.is_connected and not self._unanswered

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
        self._unanswered = self.outbox[-1]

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
                self._note_connected()
        elif kind == "said" and self.roster:
            seat = index_field(message, "seat", self.roster.rules.seats)
            phrase = PHRASES[index_field(message, "phrase", len(PHRASES))]
            self._news.talk.append(
                Said(seat=seat, name=self.roster.seats[seat].name, phrase=phrase)
            )
        elif kind == "news":
            self._news.tidings.append(read_tiding(message))
        elif kind in ("refused", "turned-away"):
            reason = field(message, "reason", str)[:_LONGEST_REASON]
            self._unanswered, self._is_redraw_due = "", True
            if kind == "turned-away":
                self._end(reason or "The host has turned you away.")
            elif reason:
                self._mention(reason)

    def _note_connected(self) -> None:
        if self.roster is None or self.ending:
            return
        if self.was_connected and not self.is_connected:
            self._mention(f"You and {self.roster.host_name} are connected again.")
        self.is_connected = self.was_connected = True

    def _read_table(self, message: Json) -> None:
        roster = read_roster(message)
        if message.get("match") is None or roster.you is None:
            self.screen, self._last_table, self._unanswered = None, None, ""
        else:
            told = with_known_hands(field(message, "match", dict), self.following)
            self._read_match(roster, follow(told, roster.rules, roster.you, self.following))
            is_unfinished = self.revealed_deal is None
            self._last_table = message | {"match": told} if is_unfinished else None
        for text in roster.news_since(self.roster or roster):
            self._mention(text)
        self.roster, self._is_redraw_due = roster, True
        if roster.closed:
            self.hear_of_closing()

    def _read_match(self, roster: Roster, following: Following) -> None:
        before = self.following if self.following and self.following.id == following.id else None
        seen, details = witnessed(following, self._witnessed), details_of(following, roster)
        if following.deal is not None:
            if not (before and before.told == following.told):
                self._news.revealed = revealed_sitting(following, following.deal, details)
        elif len(following.accounts) > (len(before.accounts) if before else 1):
            self._news.so_far = sitting_so_far(following, self._token, details)
        if not before or any(
            getattr(following, part) != getattr(before, part)
            for part in ("latest", "undos", "agreed")
        ):
            self._unanswered = ""
        self._witnessed, self.screen = seen, self.screen or Screen(following, details)
        self.screen.follow(following, details)

    def _mention(self, text: str) -> None:
        self._news.tidings.append(Tiding(text, is_lasting=False))

    def _end(self, reason: str) -> None:
        self.ending = reason
        self.lose_host()
