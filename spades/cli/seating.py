"""Which bots sit at the terminal's table, and how its record names them."""

from typing import NamedTuple

from spades.arena.imported import names_a_function
from spades.bots import LEVELS
from spades.errors import SpadesError
from spades.table.company import Bot
from spades.table.sitting import Sitting


class Seating(NamedTuple):
    sitting: Sitting
    """With the player at South, and each bot named after whoever had its seat before."""
    bots: dict[int, str]
    """By seat: a level, or a function that the command line named."""
    notices: list[str]
    """A sentence for each seat where Standard stands in for a function."""
    options: list[str]
    """What a command line needs, beside the record, to seat the same bots again."""


def seat_bots(sitting: Sitting, partner: str | None, opponents: str | None) -> Seating:
    """Each bot is the one asked for, else the record's last level for its seat, else Standard.

    A record may come from anyone, so a function that only the record names is never seated.
    """
    rules, company = sitting.match.rules, sitting.company
    if partner and not rules.has_partners:
        raise SpadesError(f"nobody has a partner at the table '{rules}'")
    asked = {"--partner": partner, "--opponents": opponents}
    bots, notices = {}, []
    for seat, sitter in enumerate(company.sitters):
        if seat == rules.south:
            continue
        option = "--partner" if seat == rules.partner_of(rules.south) else "--opponents"
        bots[seat] = asked[option] or company.level(seat)
        company = company.with_bot(seat, bots[seat])
        if isinstance(sitter, Bot) and names_a_function(sitter.latest) and not asked[option]:
            notices.append(
                f"{rules.seat_name(seat)} was {sitter.latest}, but a record never loads code, so "
                f"Standard sits there now. If that bot is yours, quit and add {option} "
                f"{sitter.latest}"
            )
    if sitting.match.is_over:
        return Seating(sitting, bots, [], [])
    options = [
        word for option, bot in asked.items() if bot and bot not in LEVELS for word in (option, bot)
    ]
    return Seating(sitting.with_company(company.alone_at(rules.south)), bots, notices, options)
