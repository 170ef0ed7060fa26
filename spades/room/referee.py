"""The host's side of a table. It trusts no message, and tells each person only what is theirs."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace

from spades.bench import Bench, UnfinishedError
from spades.coach.par import deciding
from spades.errors import SpadesError
from spades.fields import Json, field
from spades.moves import Call, Move
from spades.room.game import Game
from spades.room.seating import HOST, Person, Seating, TurnedAwayError
from spades.room.wire import (
    LONGEST_FROM_GUEST,
    PHRASES,
    Allowance,
    index_field,
    read_message,
    write_message,
)
from spades.rules import Rules
from spades.table.company import levels_around
from spades.table.sitting import StaleCommandError
from spades.table.takeback import take_back_in_company
from spades.words import sentence

_TOKEN_LENGTHS = range(32, 65)


class Referee:
    def __init__(self, rules: Rules, bots: tuple[str, str]) -> None:
        """`bots` are the levels of the host's partner and opponents."""
        self.rules, self.seating, self._bots = rules, Seating(), bots
        self.game: Game | None = None
        self.is_listed = self.is_closed = False
        self.outbox: list[tuple[str, str]] = []
        """Messages to send, each with its peer."""
        self._levels = levels_around(rules, rules.south, *bots)
        self._allowances: dict[str, tuple[Allowance, Allowance]] = {}
        self._last_told: dict[str, Json] = {}
        self._serial = self._now = 0
        self._bench = Bench()

    @staticmethod
    def restored(stored: Json, now: int) -> "Referee":
        """As after a reload: everyone has just dropped."""
        referee = Referee(Rules.parse(stored["rules"]), tuple(stored["bots"]))
        people = [Person(**each | {"away_since": now}) for each in stored["seating"]["people"]]
        referee.seating = Seating(**stored["seating"] | {"people": people})
        referee.game = stored["game"] and Game.restored(stored["game"])
        referee.is_listed, referee._levels = stored["is_listed"], stored["levels"]
        return referee

    def stored(self) -> Json:
        seated = [replace(p, peer=None) for p in self.seating.people if p.seat is not None]
        return {
            "rules": str(self.rules),
            "bots": self._bots,
            "levels": self._levels,
            "is_listed": self.is_listed,
            "seating": asdict(replace(self.seating, people=seated)),
            "game": self.game and self.game.stored(),
        }

    @property
    def is_playing(self) -> bool:
        return self.game is not None and not self.game.match.is_over

    @property
    def is_thinking(self) -> bool:
        """Whether a bot is on turn, and waits for `think`."""
        return self._bot_on_turn() is not None

    def hear(self, peer: str, text: str, now: int) -> None:
        self._now = now
        # The first allows a hand played out at once. The second keeps talk from being a nuisance.
        messages, _ = self._allowances.setdefault(peer, (Allowance(40, 100), Allowance(3, 3000)))
        try:
            if peer != HOST and not messages.spend(now):
                raise SpadesError("that was too fast. Try again in a moment")
            self._obey(peer, *read_message(text, LONGEST_FROM_GUEST))
        except StaleCommandError:
            self._send(peer, "refused", reason="")
        except SpadesError as error:
            kind = "turned-away" if isinstance(error, TurnedAwayError) else "refused"
            self._send(peer, kind, reason=sentence(str(error)))
        else:
            self.tick(now)

    def lose(self, peer: str, now: int) -> None:
        self.seating.lose(peer, now)
        self._allowances.pop(peer, None)
        self._last_told.pop(peer, None)
        self.tick(now)

    def think(self, now: int) -> None:
        """Raises UnfinishedError, with nothing to tell or store, until the bot has its move."""
        self._now = now
        if self.game and (seat := self._bot_on_turn()) is not None:
            self._move_of(self.game, seat)
        self.tick(now)

    def tick(self, now: int) -> None:
        """Let the bots move until one needs to think, and tell everyone whatever has changed."""
        self._now = now
        if self.is_playing:
            self.seating.note_cards_shown()
            with suppress(UnfinishedError):
                self._play_bots()
        for person in self.seating.people:
            if not person.peer:
                continue
            told = self._table_for(person)
            if told != self._last_told.get(person.peer):
                self._last_told[person.peer] = told
                self._serial += 1
                self._send(person.peer, "table", serial=self._serial, **told)

    def _obey(self, peer: str, kind: str, message: Json) -> None:
        if kind == "hello":
            return self._greet(peer, message)
        person = self.seating.on(peer)
        if person is None:
            raise SpadesError("you are not at this table")
        requests = self._anyones() | (self._hosts() if peer == HOST else {})
        if kind not in requests:
            raise SpadesError("that is not something that you can ask")
        return requests[kind](person, message)

    def _anyones(self) -> dict[str, Callable[[Person, Json], None]]:
        return {
            "sit": self._sit,
            "move": self._move,
            "undo": self._undo,
            "hinted": self._hinted,
            "agree": self._agree,
            "say": self._say,
            "leave": self._leave,
        }

    def _hosts(self) -> dict[str, Callable[[Person, Json], None]]:
        return {"deal": self._deal, "remove": self._remove, "set": self._set, "leave": self._close}

    def _greet(self, peer: str, message: Json) -> None:
        token = field(message, "token", str)
        known = self.seating.holding(token)
        old_peer = known.peer if known else None
        if len(token) not in _TOKEN_LENGTHS or (old_peer == HOST and peer != HOST):
            raise TurnedAwayError("that is not a guest's token")
        person = self.seating.admit(peer, token, field(message, "name", str))
        if old_peer not in (None, peer):
            self._send(old_peer, "turned-away", reason="You have joined from somewhere else.")
        if peer == HOST and person.seat is None:
            person.seat = self.rules.south
        if person.owed:
            self.outbox.append((peer, person.owed))
        person.owed = ""
        self._last_told.pop(peer, None)

    def _sit(self, person: Person, message: Json) -> None:
        seat = index_field(message, "seat", self.rules.seats)
        if self.game and not self.is_playing:
            raise SpadesError("the match is over. Wait for the host to start another")
        self.seating.seat(person, seat, self.rules)

    def _game_at(self, message: Json) -> Game:
        if not (self.game and self.is_playing and field(message, "at", str) == self.game.position):
            raise StaleCommandError
        return self.game

    def _move(self, person: Person, message: Json) -> None:
        game = self._game_at(message)
        move, asked = field(message, "move", str), self._people_asked(game)
        if person.seat not in game.match.board.movers or person.seat in game.agreed:
            raise SpadesError("it is not your turn")
        after = game.match.play(move)
        if after.hand.moves[-1:] == (Call.BLIND,) and set(asked) - {person.seat}:
            game.agreed.append(person.seat)
        else:
            game.go_to(after)

    def _people_asked(self, game: Game) -> list[int]:
        """Those who have yet to answer the move that is due. A blind contract needs a side."""
        movers = map(self.seating.in_seat, game.match.board.movers)
        seats = (each.seat for each in movers if each and each.status(self._now) != "stood-in")
        return [seat for seat in seats if seat is not None and seat not in game.agreed]

    def _helped(self, person: Person) -> int:
        if person.seat is None or not self.seating.all_agree:
            raise SpadesError("hints and undo are off unless everyone agrees")
        return person.seat

    def _undo(self, person: Person, message: Json) -> None:
        seat, game = self._helped(person), self._game_at(message)
        people = [each.seat for each in self.seating.people if each.seat is not None]
        game.go_to(take_back_in_company(game.match, seat, people))
        game.undos += 1
        for other in (each for each in self.seating.people if each is not person):
            self._send(other.peer, "took-back", seat=seat)

    def _hinted(self, person: Person, message: Json) -> None:
        self._helped(person)
        self._game_at(message).hints += 1

    def _agree(self, person: Person, message: Json) -> None:
        person.agrees = field(message, "agrees", bool)

    def _say(self, person: Person, message: Json) -> None:
        phrase = index_field(message, "phrase", len(PHRASES))
        if person.seat is None:
            raise SpadesError("take a seat first")
        if not self._allowances[str(person.peer)][1].spend(self._now):
            raise SpadesError("wait a moment before you speak again")
        for listener in self.seating.people:
            self._send(listener.peer, "said", seat=person.seat, phrase=phrase)

    def _leave(self, person: Person, _message: Json) -> None:
        self.seating.people.remove(person)

    def _deal(self, host: Person, message: Json) -> None:
        """Start the match. After one, go back to choosing seats for the next."""
        if self.is_playing or host.seat is None:
            raise StaleCommandError
        if self.game is None:
            self._levels = levels_around(self.rules, host.seat, *self._bots)
            self.game = Game.deal(self.rules, field(message, "date", str))
            return
        for person in self.seating.people:
            if person.peer is None and not person.owed:
                person.owed = write_message("table", serial=0, **self._table_for(person))
        self.game, self.seating.seen_from = None, {}

    def _remove(self, host: Person, message: Json) -> None:
        person = self.seating.in_seat(index_field(message, "seat", self.rules.seats))
        if person is None or person is host:
            raise SpadesError("no guest is in that seat")
        self.seating.people.remove(person)
        self.seating.removed.append(person.token)
        self._send(person.peer, "turned-away", reason="The host has removed you from this table.")

    def _set(self, _host: Person, message: Json) -> None:
        self.is_listed = field(message, "listed", bool, self.is_listed)
        self.seating.is_locked = field(message, "locked", bool, self.seating.is_locked)

    def _close(self, _host: Person, _message: Json) -> None:
        self.is_closed = True

    def _play_bots(self) -> None:
        while self.game and (seat := self._bot_on_turn()) is not None:
            is_agreed = bool(self.game.agreed)
            self.game.go_to(self.game.match.play(self._move_of(self.game, seat)))
            if not is_agreed and self.seating.in_seat(seat) and seat not in self.game.stand_ins:
                self.game.stand_ins = sorted([*self.game.stand_ins, seat])

    def _bot_on_turn(self) -> int | None:
        if not self.game or self.is_closed or (seat := self.game.match.turn) is None:
            return None
        return None if self._people_asked(self.game) else seat

    def _move_of(self, game: Game, seat: int) -> Move:
        if game.agreed:  # Whoever was still to answer has gone.
            return Call.BLIND
        return self._bench.result(deciding, self._levels[seat], game.match.view()).move

    def _table_for(self, person: Person) -> Json:
        game, seat = self.game, person.seat
        told = None
        if game and seat is not None:
            told = game.told_to(seat, is_abandoned=self.is_closed)
            if len(game.match.board.movers) > 1:
                told["agreed"] = game.agreed.copy()
        return {
            "rules": str(self.rules),
            "you": seat,
            "seats": list(map(self._sitter, range(self.rules.seats))),
            "locked": self.seating.is_locked,
            "listed": self.is_listed,
            "closed": self.is_closed,
            "dealt": game is not None,
            "match": told,
        }

    def _sitter(self, seat: int) -> Json:
        person, level = self.seating.in_seat(seat), self._levels[seat]
        if person is None:
            return {"status": "free", "level": level}
        return {
            "status": person.status(self._now),
            "level": level,
            "name": person.name,
            "agrees": person.agrees,
            "is_host": person.peer == HOST,
        }

    def _send(self, peer: str | None, kind: str, **fields: object) -> None:
        if peer:
            self.outbox.append((peer, write_message(kind, **fields)))
