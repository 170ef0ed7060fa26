"""What a player keeps of an online match: all of it, or else the hands that were scored."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256

from spades.deal import DEAL_LIMIT, hand_key
from spades.errors import SpadesError
from spades.fields import Json, field
from spades.match import Match, ScoredHand
from spades.room.following import Following, extended
from spades.room.roster import Roster
from spades.room.wire import index_field
from spades.table.company import Bot, tidy_name
from spades.table.details import Details
from spades.table.marks import Marks
from spades.table.sitting import Sitting


def details_of(following: Following, roster: Roster) -> Details:
    told, rules, company = following.told, roster.rules, roster.company(following.seat)
    left, stand_ins = departures(following), field(told, "stand_ins", list)
    for seat in set(range(rules.seats)) - set(company.people):
        if names := [each["name"] for each in left if each["seat"] == seat]:
            level = company.level(seat)
            company = company.with_sitter(seat, Bot.after(names)).with_bot(seat, level)
    return Details(
        following.id,
        told["date"],
        company,
        marks=Marks(following.undos, told["hints"]),
        stand_ins=tuple(seat for seat in company.people if seat in stand_ins),
        left="; ".join(
            f"{each['name']}, {rules.seat_name(each['seat'])}, hand {each['hand']}" for each in left
        ),
    )


def departures(following: Following) -> list[Json]:
    return [
        {
            "seat": index_field(each, "seat", following.latest.rules.seats),
            "name": tidy_name(field(each, "name", str)),
            "hand": index_field(each, "hand", len(following.accounts) + 1),
        }
        for each in field(following.told, "left", list, [])
    ]


def revealed_sitting(following: Following, deal: int, details: Details) -> Sitting:
    """The real thing, from its deal number. If it is unfinished, bots take the other seats."""
    carried = following.carried
    match = carried_on(following, deal, following.latest.history[:carried])
    for number, account in enumerate(following.accounts[carried:], start=carried + 1):
        if account.key != hand_key(deal, number):
            raise SpadesError(f"hand {number} was not dealt from the deal number given")
        match = extended((match,), account, following.seat)[-1]
    return Sitting(match, details if match.is_over else _alone(details, following.seat))


def sitting_so_far(following: Following, token: str, details: Details) -> Sitting:
    """The scored hands, to go on from with bots. Its fresh cards are this player's own."""
    digest = sha256(f"deal/{token}/{following.id}".encode()).digest()
    match = carried_on(following, int.from_bytes(digest) % DEAL_LIMIT, following.latest.history)
    return Sitting(match, _alone(details, following.seat), paused=True)


def carried_on(following: Following, deal: int, scored: Iterable[ScoredHand]) -> Match:
    """A match that begins with these hands, and deals the rest from another number."""
    first = following.lines[0][0]
    match = Match.new(deal, first.rules, dealer=first.board.dealer)
    for hand in (each.hand for each in scored):
        match = match.with_cards(hand.dealt)
        for move in hand.moves[sum(map(len, hand.drawn)) :]:
            match = match.play(move)
    return match


def _alone(details: Details, seat: int) -> Details:
    return replace(details, company=details.company.alone_at(seat))
