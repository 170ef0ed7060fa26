"""Going on without a host: a guest opens a new table at the same score, and leaves a note."""

from typing import NamedTuple

from spades.errors import SpadesError
from spades.fields import field
from spades.room.following import Following
from spades.room.game import Game, secret_deal
from spades.room.hosted import Hosted
from spades.room.keeping import carried_on, departures
from spades.room.listing import code_field
from spades.room.roster import Roster
from spades.room.seating import Person, Seating
from spades.room.wire import LONGEST_FROM_GUEST, read_message, write_message
from spades.table.company import tidy_name


class Successor(NamedTuple):
    code: str
    name: str
    match_id: str
    hand: int

    def carries_on(self, following: Following) -> bool:
        """A note may be from someone whose own connection failed, while the rest played on."""
        is_current = (
            self.hand >= following.latest.hand.number - 1
        )  # They may have missed a last card.
        return is_current and self.match_id == following.id and following.deal is None


def inherit(roster: Roster, following: Following, now: int) -> Hosted:
    """The same people in the same seats. The unfinished hand is dealt afresh."""
    rules, told, seat = roster.rules, following.told, following.seat
    if following.deal is not None:
        raise SpadesError("that match has ended")
    people = [
        Person(
            "",
            each.name,
            at,
            each.agrees,
            away_since=now,
            claim=each.claim,
            portrait=each.portrait,
            has_moved=bool(following.latest.history),
            is_missed=at != seat,
            is_given_up=each.is_host,
        )
        for at, each in roster.people.items()
    ]
    game = Game(
        carried_on(following, secret_deal(), following.latest.history),
        following.id,
        told["date"],
        following.undos,
        told["hints"],
        [at for at in range(rules.seats) if at in told["stand_ins"]],
        departures(following),
        told["revealed"],
    )
    levels = [each.level for each in roster.seats]
    bots = levels[rules.partner_of(seat)], levels[rules.left_of(seat)]
    table = Hosted(rules, bots, levels, Seating(people, roster.locked), inherited=game)
    table.is_public, table.clock.seconds = roster.public, roster.clock
    return table


def write_note(code: str, roster: Roster, following: Following) -> str:
    name, hand = roster.seats[following.seat].name, following.latest.hand.number
    return write_message("moved", code=code, name=name, match=following.id, hand=hand)


def read_note(text: str) -> Successor:
    _, note = read_message(text, LONGEST_FROM_GUEST)
    name = tidy_name(field(note, "name", str))
    return Successor(code_field(note), name, field(note, "match", str), field(note, "hand", int))
