"""The host's side of a table. It trusts no message, and tells each person only what is theirs."""

from contextlib import suppress

from spades.bench import Bench, UnfinishedError
from spades.coach.par import deciding
from spades.errors import SpadesError
from spades.fields import Json
from spades.moves import Call, Move
from spades.room import requests
from spades.room.game import Game
from spades.room.hosted import Hosted
from spades.room.seating import HOST, Person, TurnedAwayError
from spades.room.wire import LONGEST_FROM_GUEST, Allowance, read_message
from spades.table.sitting import StaleCommandError
from spades.words import sentence

_TOO_FAST = "that was too fast. Try again in a moment"
_PLAY = (40, 100, _TOO_FAST)
_TALK = (3, 3000, "wait a moment before you speak again")
_SWITCHES = (8, 3000, _TOO_FAST)
_LIMITS = {"say": _TALK, "agree": _SWITCHES, "sit": _SWITCHES, "wear": _SWITCHES}
"""A burst, the milliseconds for each request after it, and the refusal. Others count as play."""


class Referee:
    def __init__(self, table: Hosted) -> None:
        self.table = table
        self._allowances: dict[tuple[str, object], Allowance] = {}
        self._bench = Bench()

    @property
    def is_thinking(self) -> bool:
        """Whether a bot is on turn, and waits for `think`."""
        return self._game_for_a_bot() is not None

    @property
    def is_timing(self) -> bool:
        """Whether anything depends on how long the host has been in touch."""
        table = self.table
        is_anyone_away = any(not person.peer for person in table.seating.people)
        return is_anyone_away or bool(table.live_game and table.clock.seconds)

    @property
    def friends(self) -> list[str]:
        """The peers who may connect directly, and so learn the host's address."""
        seated = (person.peer for person in self.table.seating.seated)
        return [peer for peer in seated if peer and peer != HOST and not self.table.is_public]

    def hear(self, peer: str, text: str, now: int) -> None:
        self.table.now, teller = now, self.table.teller
        try:
            self._obey(peer, *read_message(text, LONGEST_FROM_GUEST))
        except StaleCommandError:
            teller.send(peer, "refused", reason="")
        except SpadesError as error:
            kind = "turned-away" if isinstance(error, TurnedAwayError) else "refused"
            teller.send(peer, kind, reason=sentence(str(error)))
        else:
            self._carry_on()

    def lose(self, peer: str, now: int) -> None:
        """A seat is kept for whoever had it. Anyone else is forgotten."""
        table, person = self.table, self.table.seating.on(peer)
        table.now = now
        table.teller.forget(peer)
        if person and person.seat is None:
            table.take_out(person, "left")
        elif person:
            person.peer, person.away_since, person.is_missed = None, now, True
            table.announce("dropped", person)
        self._carry_on()

    def confirm_contact(self, now: int) -> None:
        """A relay has just answered, so anyone who is silent is silent by themselves."""
        table = self.table
        table.now = now
        table.contact.confirm(now)
        if table.is_listed and not (table.game or table.inherited):
            # A stranger who closes the page must not hold a listed seat for ever.
            for person in table.seating.seated:
                if table.status(person) == "stood-in":
                    table.take_out(person, "left")
        self._carry_on()

    def think(self, now: int) -> None:
        """Raises UnfinishedError, with nothing to tell or store, until the bot has its move."""
        self.table.now = now
        if game := self._game_for_a_bot():
            self._bots_move(game)
        self._carry_on()

    def _obey(self, peer: str, kind: str, message: Json) -> None:
        if kind == "hello":
            return requests.greet(self.table, peer, message)
        person = self.table.seating.on(peer)
        if person is None:
            raise SpadesError("you are not at this table")
        request = (requests.HOSTS if peer == HOST else requests.ANYONES).get(kind)
        if request is None:
            raise SpadesError("that is not something that you can ask")
        if peer != HOST or kind == "say":
            self._spend(person, _LIMITS.get(kind, _PLAY))
        return request(self.table, person, message)

    def _spend(self, person: Person, limit: tuple[int, int, str]) -> None:
        """By token, so that connecting again earns nothing."""
        burst, interval, refusal = limit
        allowance = self._allowances.setdefault((person.token, limit), Allowance(burst, interval))
        if not allowance.spend(self.table.now):
            raise SpadesError(refusal)

    def _carry_on(self) -> None:
        """Let the bots move until one needs to think, and tell everyone whatever has changed."""
        table = self.table
        if table.live_game:
            table.watch_clock(table.live_game)
            with suppress(UnfinishedError):
                while game := self._game_for_a_bot():
                    self._play_for_a_bot(game)
        if game := table.live_game:
            table.seating.note_cards_shown()
        for person in table.seating.people:
            if person.peer:
                is_watching = game and person.has_moved and person not in table.on_turn(game)
                is_urgent = not is_watching or table.is_closed
                table.teller.show(person.peer, table.seen_by(person), is_urgent=is_urgent)

    def _game_for_a_bot(self) -> Game | None:
        """With nobody left to watch, the bots don't play the match out."""
        table, game = self.table, self.table.live_game
        is_watched = any(table.status(person) == "here" for person in table.seating.seated)
        return (
            game if game and is_watched and not (table.is_closed or table.awaited(game)) else None
        )

    def _play_for_a_bot(self, game: Game) -> None:
        move = self._bots_move(game)
        if not game.agreed:
            game.stand_ins = sorted({*game.stand_ins, game.match.board.turn})
        for person in self.table.on_turn(game):
            self._own_up(person)
        self.table.go_to(game, game.match.play(move))

    def _own_up(self, person: Person) -> None:
        """Tell everyone that a bot has moved for this person."""
        table = self.table
        if table.status(person) == "here":
            person.timeouts += 1
            table.announce("idle" if person.is_idle else "timed-out", person)
            table.tell(person, "you-timed-out", person)
            return
        if not (person.missed or person.is_idle):
            table.announce("stood-in", person)
        person.missed, person.is_missed = person.missed + 1, True

    def _bots_move(self, game: Game) -> Move:
        if game.agreed:  # Whoever was still to answer has gone.
            return Call.BLIND
        level = self.table.levels[game.match.board.turn]
        return self._bench.result(deciding, level, game.match.view()).move
