"""What people may ask of the host. Each request is refused with a SpadesError, or carried out."""

import json
from collections.abc import Callable

from spades.errors import SpadesError
from spades.fields import Json, field
from spades.moves import Call
from spades.room.clocks import TURN_SECONDS
from spades.room.game import Game
from spades.room.hosted import Hosted
from spades.room.seating import HOST, Person, TurnedAwayError
from spades.room.wire import ANY_SEAT, PHRASES, index_field, portrait_field
from spades.table.company import levels_around
from spades.table.sitting import StaleCommandError
from spades.table.takeback import take_back_in_company

Request = Callable[[Hosted, Person, Json], None]

_TOKEN_LENGTHS = range(32, 65)
_MADE_WAY = "You had no seat, so you have made way for someone new."


def greet(table: Hosted, peer: str, message: Json) -> None:
    token, seating = field(message, "token", str), table.seating
    unfinished, wish = field(message, "unfinished", str, ""), message.get("seat")
    known = seating.holding(token)
    old_peer = known.peer if known else None
    if len(token) not in _TOKEN_LENGTHS or (old_peer == HOST and peer != HOST):
        raise TurnedAwayError("that is not a guest's token")
    person = seating.admit(peer, token, field(message, "name", str))
    _wear(table, person, message)
    if old_peer not in (None, peer):
        table.teller.send(old_peer, "turned-away", reason="You have joined from somewhere else.")
    if oldest := seating.make_way():
        table.teller.send(oldest.peer, "turned-away", reason=_MADE_WAY)
    if peer == HOST and person.seat is None:
        person.seat = table.rules.south
    table.teller.forget(peer)
    _pay_what_is_owed(table, person, unfinished)
    _welcome_back(table, person)
    free = seating.free_seats(table.rules)
    wished = [seat for seat in free if wish in (seat, ANY_SEAT)]
    if wished and not known and token not in seating.seen_from:
        _take_seat(table, person, wished[0])


def _pay_what_is_owed(table: Hosted, person: Person, unfinished: str) -> None:
    owed = json.loads(person.owed) if person.owed else None
    if owed and owed["match"]["id"] == unfinished:
        # The first release stored it as a whole message.
        told = {name: part for name, part in owed.items() if name not in ("spades", "type")}
        table.teller.show(str(person.peer), told, is_urgent=True)
    else:
        person.owed = ""


def _welcome_back(table: Hosted, person: Person, _message: Json | None = None) -> None:
    if person.is_missed or person.is_idle:
        table.announce("back", person)
    if person.missed:
        table.tell(person, "you-missed", person)
    if table.live_game and person.is_missed and person in table.on_turn(table.live_game):
        table.clock.restart()
    person.missed = person.timeouts = 0
    person.is_missed = person.is_given_up = False


def _sit(table: Hosted, person: Person, message: Json) -> None:
    seat = index_field(message, "seat", table.rules.seats)
    if table.inherited and person.seat is not None:
        raise SpadesError("everyone keeps their seat until this match is over")
    table.seating.check_may_sit(person, seat, table.rules)
    _take_seat(table, person, seat)


def _take_seat(table: Hosted, person: Person, seat: int) -> None:
    """Once cards are dealt it is only asked for, since whoever sits there sees them."""
    if table.game is None:
        table.seat(person, seat)
    elif person.seat is None:
        person.wants = seat


def _game_at(table: Hosted, message: Json) -> Game:
    game = table.live_game
    if not (game and field(message, "at", str) == game.position):
        raise StaleCommandError
    return game


def _move(table: Hosted, person: Person, message: Json) -> None:
    game, move = _game_at(table, message), field(message, "move", str)
    if person.seat is None or person not in table.on_turn(game):
        raise SpadesError("it is not your turn")
    after = game.match.play(move)
    person.has_moved, person.timeouts, person.owed = True, 0, ""
    is_blind = after.hand.moves[-1:] == (Call.BLIND,)
    if is_blind and any(other is not person for other in table.awaited(game)):
        game.agreed.append(person.seat)
    else:
        table.go_to(game, after)


def _helped(table: Hosted, person: Person) -> int:
    if person.seat is None or not table.seating.all_agree:
        raise SpadesError("hints and undo are off unless everyone agrees")
    return person.seat


def _undo(table: Hosted, person: Person, message: Json) -> None:
    seat, game = _helped(table, person), _game_at(table, message)
    people = [each.seat for each in table.seating.people if each.seat is not None]
    table.go_to(game, take_back_in_company(game.match, seat, people))
    game.undos += 1
    table.announce("took-back", person)


def _hinted(table: Hosted, person: Person, message: Json) -> None:
    _helped(table, person)
    _game_at(table, message).hints += 1


def _agree(_table: Hosted, person: Person, message: Json) -> None:
    person.agrees = field(message, "agrees", bool)


def _wear(_table: Hosted, person: Person, message: Json) -> None:
    person.portrait = portrait_field(message)


def _say(table: Hosted, person: Person, message: Json) -> None:
    phrase = index_field(message, "phrase", len(PHRASES))
    if person.seat is None:
        raise SpadesError("take a seat first")
    for listener in table.seating.people:
        table.teller.send(listener.peer, "said", seat=person.seat, phrase=phrase)


def _leave(table: Hosted, person: Person, _message: Json) -> None:
    table.take_out(person, "gave-way" if table.live_game else "left")


def _deal(table: Hosted, host: Person, message: Json) -> None:
    """Start the match. After one, go back to choosing seats for the next."""
    if table.live_game or host.seat is None:
        raise StaleCommandError
    if table.inherited:
        table.game, table.inherited = table.inherited, None
    elif table.game is None:
        table.game = Game.deal(table.rules, field(message, "date", str))
        table.levels = levels_around(table.rules, host.seat, *table.bots)
    else:
        for person in table.seating.seated:
            if person is not host and (person.peer or not person.owed):
                person.owed = json.dumps(table.seen_by(person))
            person.has_moved, person.timeouts = False, 0
        table.game, table.seating.seen_from = None, {}
        table.seat_the_waiting()


def _answer(table: Hosted, _host: Person, message: Json) -> None:
    visitor = table.seating.visitor(field(message, "name", str))
    if visitor.wants is None or not table.live_game:
        raise StaleCommandError
    if field(message, "agrees", bool):
        table.seat(visitor, visitor.wants)
    else:
        visitor.wants = None
        table.teller.send(visitor.peer, "refused", reason="The host has said no to that seat.")


def _remove(table: Hosted, host: Person, message: Json) -> None:
    name = field(message, "name", str)
    person = next((each for each in table.seating.people if each.name == name), None)
    if person is None or person is host:
        raise SpadesError("that guest has gone")
    table.take_out(person, "removed")
    table.seating.removed.append(person.token)
    table.teller.send(
        person.peer, "turned-away", reason="The host has removed you from this table."
    )


def _set(table: Hosted, _host: Person, message: Json) -> None:
    seconds = field(message, "clock", int, table.clock.seconds)
    if seconds not in TURN_SECONDS:
        raise SpadesError("the turn clock has no such setting")
    table.is_listed = field(message, "listed", bool, table.is_listed)
    table.is_public |= table.is_listed
    table.seating.is_locked = field(message, "locked", bool, table.seating.is_locked)
    if seconds != table.clock.seconds:
        table.clock.seconds = seconds
        table.clock.restart()


def _close(table: Hosted, _host: Person, _message: Json) -> None:
    table.is_closed = True


ANYONES: dict[str, Request] = {
    "sit": _sit,
    "move": _move,
    "undo": _undo,
    "hinted": _hinted,
    "agree": _agree,
    "wear": _wear,
    "say": _say,
    "back": _welcome_back,
    "leave": _leave,
}
HOSTS = ANYONES | {
    "deal": _deal,
    "answer": _answer,
    "remove": _remove,
    "set": _set,
    "leave": _close,
}
