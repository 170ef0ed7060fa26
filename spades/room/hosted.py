"""A table as its host holds it: the people, the match and the switches."""

import secrets
from dataclasses import asdict, dataclass, field, replace

from spades.fields import Json
from spades.match import Match
from spades.room.clocks import Contact, TurnClock
from spades.room.game import Game
from spades.room.seating import HOST, Person, Seating
from spades.room.telling import Teller
from spades.room.tidings import Kind
from spades.rules import Rules

STAND_IN_AFTER_MS = 30_000


@dataclass(slots=True)
class Hosted:
    rules: Rules
    bots: tuple[str, str]
    """The levels of the host's partner and opponents."""
    levels: list[str]
    """By seat."""
    seating: Seating = field(default_factory=Seating)
    game: Game | None = None
    inherited: Game | None = None
    """An earlier host's match, until this one deals it on."""
    is_listed: bool = False
    is_public: bool = False
    """Whether it has ever been listed, so that any guest may be a stranger."""
    is_closed: bool = False
    secret: str = field(default_factory=lambda: secrets.token_hex(16))
    """Those who sit share it, to find each other if the host is gone."""
    clock: TurnClock = field(default_factory=TurnClock)
    contact: Contact = field(default_factory=Contact)
    teller: Teller = field(default_factory=Teller)
    now: int = 0

    @staticmethod
    def restored(stored: Json, now: int) -> "Hosted":
        """As after a reload: everyone has just dropped."""
        people = [Person(**each | {"away_since": now}) for each in stored["seating"]["people"]]
        game, inherited = (stored.get(name) for name in ("game", "inherited"))
        table = Hosted(
            Rules.parse(stored["rules"]),
            tuple(stored["bots"]),
            stored["levels"],
            Seating(**stored["seating"] | {"people": people}),
            Game.restored(game) if game else None,
            Game.restored(inherited) if inherited else None,
            is_listed=stored["is_listed"],
            is_public=stored["is_listed"] or stored.get("is_public", False),
            clock=TurnClock(stored.get("clock", 0)),
        )
        table.secret = stored.get("secret", table.secret)
        return table

    def stored(self) -> Json:
        seated = [replace(person, peer=None) for person in self.seating.seated]
        return {
            "rules": str(self.rules),
            "bots": self.bots,
            "levels": self.levels,
            "is_listed": self.is_listed,
            "is_public": self.is_public,
            "secret": self.secret,
            "clock": self.clock.seconds,
            "seating": asdict(replace(self.seating, people=seated)),
            "game": self.game and self.game.stored(),
            "inherited": self.inherited and self.inherited.stored(),
        }

    @property
    def live_game(self) -> Game | None:
        return self.game if self.game and not self.game.match.is_over else None

    def status(self, person: Person) -> str:
        if person.peer:
            return "idle" if person.is_idle else "here"
        has_waited = self.contact.has_waited(person.away_since, STAND_IN_AFTER_MS, self.now)
        return "stood-in" if has_waited or person.is_given_up else "away"

    def on_turn(self, game: Game) -> list[Person]:
        """Those who have yet to answer the move that is due. A blind contract needs a side."""
        seats = (seat for seat in game.match.board.movers if seat not in game.agreed)
        return list(filter(None, map(self.seating.in_seat, seats)))

    def awaited(self, game: Game) -> list[Person]:
        """Those on turn for whom no bot may move."""
        has_time = not self.clock.has_run_out(self.contact, self.now)
        statuses = ("away", "here") if has_time else ("away",)
        return [person for person in self.on_turn(game) if self.status(person) in statuses]

    def go_to(self, game: Game, match: Match) -> None:
        is_new_hand = match.hand.number > game.match.hand.number
        game.go_to(match)
        self.watch_clock(game)
        if is_new_hand:
            self.seat_the_waiting()

    def watch_clock(self, game: Game) -> None:
        match = game.match
        is_early = bool(match.history) and len(match.hand.moves) < self.rules.seats
        self.clock.watch(game.position, self.now, follows_a_score=is_early)

    def seat(self, person: Person, seat: int) -> None:
        if person.seat is None:
            self.announce("took-over" if self.live_game else "sat", person)
        person.seat, person.wants = seat, None
        self.clock.restart()
        for rival in (each for each in self.seating.visitors if each.wants == seat):
            rival.wants = None
            self.teller.send(rival.peer, "refused", reason="Someone else has been given that seat.")

    def seat_the_waiting(self) -> None:
        """Between hands, a newcomer sees no cards but their own."""
        for person in self.seating.visitors:
            if person.wants is not None and not self.seating.is_locked:
                self.seat(person, person.wants)

    def take_out(self, person: Person, news: Kind) -> None:
        self.seating.people.remove(person)
        if person.seat is None:
            return
        self.announce(news, person)
        if (game := self.live_game or self.inherited) and person.has_moved:
            gone = {"seat": person.seat, "name": person.name, "hand": game.match.hand.number}
            game.left = [*game.left, gone]

    def announce(self, news: Kind, subject: Person) -> None:
        """To everyone else who has a seat."""
        for listener in (each for each in self.seating.seated if each is not subject):
            self.tell(listener, news, subject)

    def tell(self, listener: Person, news: Kind, subject: Person) -> None:
        self.teller.send(listener.peer, "news", about=news, name=subject.name, moves=subject.missed)

    def seen_by(self, person: Person) -> Json:
        game, seat = self.game, person.seat
        told = None
        if game and seat is not None:
            told = game.told_to(seat, is_abandoned=self.is_closed)
        visitors = self.seating.visitors if person.peer == HOST else [person] * (seat is None)
        is_hurried = self.live_game and self.clock.is_running_out(self.contact, self.now)
        return {
            "rules": str(self.rules),
            "you": seat,
            "seats": list(map(self._sitter, range(self.rules.seats))),
            "visitors": [{"name": each.name, "wants": each.wants} for each in visitors],
            "locked": self.seating.is_locked,
            "listed": self.is_listed,
            "public": self.is_public,
            "closed": self.is_closed,
            "dealt": game is not None,
            "resumes": self.inherited.match.hand.number if self.inherited else 0,
            "clock": self.clock.seconds,
            "hurry": bool(is_hurried and game and person in self.awaited(game)),
            "secret": "" if seat is None else self.secret,
            "match": told,
        }

    def _sitter(self, seat: int) -> Json:
        person, level = self.seating.in_seat(seat), self.levels[seat]
        if person is None:
            return {"status": "free", "level": level}
        return {
            "status": self.status(person),
            "level": level,
            "name": person.name,
            "agrees": person.agrees,
            "is_host": person.peer == HOST,
            "claim": person.claim,
            "portrait": person.portrait,
        }
