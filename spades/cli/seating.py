"""Which bots sit at the terminal's table, and how its record names them."""

from collections.abc import Mapping
from typing import NamedTuple

from spades.arena.imported import names_a_function
from spades.bots import LEVELS, VERSIONS, level_named
from spades.errors import SpadesError
from spades.record import Record

_THEN = ", then "


class Seating(NamedTuple):
    bots: dict[int, str]
    """By seat: a level, or a function that the command line named."""
    headers: Mapping[str, str]
    """The record's headers, with each bot named after whoever had its seat before."""
    notices: list[str]
    """A sentence for each seat where Standard stands in for a function."""
    options: list[str]
    """What a command line needs, beside the record, to seat the same bots again."""


def seat_bots(record: Record, partner: str | None, opponents: str | None) -> Seating:
    """Each bot is the one asked for, else the record's last level for its seat, else Standard.

    A record may come from anyone, so a function that only the record names is never seated.
    """
    rules = record.match.rules
    if partner and not rules.has_partners:
        raise SpadesError(f"nobody has a partner at the table '{rules}'")
    asked = {"--partner": partner, "--opponents": opponents}
    bots, sitters, notices = {}, {}, []
    for seat in range(rules.seats):
        if seat == rules.south:
            continue
        option = "--partner" if seat == rules.partner_of(rules.south) else "--opponents"
        name = rules.seat_name(seat)
        earlier = record.headers.get(name, "")
        last = earlier.rpartition(_THEN)[2]
        bots[seat] = asked[option] or level_named(last if names_a_function(last) else earlier)
        sitters[name] = _followed_by(earlier, bots[seat])
        if names_a_function(last) and not asked[option]:
            notices.append(
                f"{name} was {last}, but a record never loads code, so Standard sits there now. "
                f"If that bot is yours, quit and add {option} {last}"
            )
    if record.match.is_over:
        return Seating(bots, record.headers, [], [])
    options = [
        word for option, bot in asked.items() if bot and bot not in LEVELS for word in (option, bot)
    ]
    return Seating(bots, {**record.headers, **sitters}, notices, options)


def _followed_by(earlier: str, bot: str) -> str:
    sitter = f"{bot} bot {VERSIONS[bot]}" if bot in LEVELS else bot
    if f" {earlier}".endswith(f" {sitter}"):
        return earlier
    return f"{earlier}{_THEN}{sitter}" if earlier else sitter
