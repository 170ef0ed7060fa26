"""A player's copy of the host's match. Every hand in it has been replayed and checked."""

from dataclasses import dataclass

from spades.analysis.knowledge import Knowledge
from spades.deal import parse_deal_number
from spades.errors import SpadesError
from spades.fields import Json, field
from spades.match import Match
from spades.room.account import MASK, Account, read_masked, read_revealed, visible_places
from spades.room.masked_play import after_word, dealt_from, with_leader
from spades.room.wire import index_field
from spades.rules import Rules

_LONGEST_ID = 40

Line = tuple[Match, ...]
"""The match as a hand was dealt, and after each of its moves."""


@dataclass(frozen=True, slots=True)
class Following:
    told: Json
    """The host's latest word on the match."""
    seat: int
    accounts: tuple[Account, ...]
    lines: tuple[Line, ...]
    deal: int | None
    """Known once the match has ended."""

    @property
    def id(self) -> str:
        return str(self.told["id"])

    @property
    def undos(self) -> int:
        return int(self.told["undos"])

    @property
    def agreed(self) -> tuple[int, ...]:
        """Those who have said yes to their side's blind contract."""
        told = field(self.told, "agreed", list, [])
        return tuple(seat for seat in self.latest.board.movers if seat in told)

    @property
    def latest(self) -> Match:
        return self.lines[-1][-1]

    @property
    def carried(self) -> int:
        """How many of the first hands an earlier host dealt."""
        count = field(self.told, "carried", int, 0)
        if not 0 <= count <= len(self.latest.history):
            raise SpadesError("more hands were carried over than have been scored")
        return count


def with_known_hands(told: Json, before: Following | None) -> Json:
    """The host leaves out the finished hands that it has sent already."""
    known = field(told, "known", int, 0)
    earlier = before.told["revealed"] if before and before.id == told.get("id") else []
    if not 0 <= known <= len(earlier):
        raise SpadesError("some finished hands were left out")
    return told | {"known": 0, "revealed": earlier[:known] + field(told, "revealed", list)}


def follow(told: Json, rules: Rules, seat: int, before: Following | None) -> Following:
    """Raises SpadesError unless legal play could have led to what the host has told."""
    _check_labels(told)
    opened = field(told, "revealed", list)
    if before and (before.id, before.seat, before.latest.rules) != (told["id"], seat, rules):
        before = None
    kept = len(before.told["revealed"]) if before else 0
    if before and opened[:kept] != before.told["revealed"]:
        raise SpadesError("a finished hand was changed")
    accounts = [*(before.accounts[:kept] if before else ())]
    accounts += [read_revealed(each, rules) for each in opened[kept:]]
    deal = parse_deal_number(text) if (text := field(told, "deal", str, "")) else None
    if deal is None:
        accounts.append(read_masked(told.get("hand"), rules))
    if not accounts:
        raise SpadesError("the match has no hands")
    lines: list[Line] = []
    match = Match.new(0, rules, dealer=index_field(told, "dealer", rules.seats))
    for index, account in enumerate(accounts):
        if match.is_over or match.hand.moves or match.hand.number != index + 1:
            raise SpadesError(f"hand {index + 1} is out of place")
        checked = before and _checked_already(before, index, account)
        lines.append(extended(checked or (dealt_from(match, account),), account, seat))
        match = lines[-1][-1]
    if deal is None:
        _check_unfinished(match, accounts[-1], len(accounts), seat)
    return Following(told, seat, tuple(accounts), tuple(lines), deal)


def _checked_already(before: Following, index: int, account: Account) -> Line | None:
    if index >= len(before.accounts):
        return None
    old = before.accounts[index]
    goes_on = old.deck == account.deck and old.moves == account.moves[: len(old.moves)]
    return before.lines[index] if goes_on else None


def extended(line: Line, account: Account, seat: int) -> Line:
    number = line[0].hand.number
    for word in account.moves[len(line) - 1 :]:
        if line[-1].hand.number != number or line[-1].phase == "over":
            raise SpadesError(f"hand {number} has too many moves")
        line = (*line, with_leader(after_word(line[-1], word, seat), account))
    return line


def _check_labels(told: Json) -> None:
    for name in "id", "date":
        if not 0 < len(field(told, name, str)) <= _LONGEST_ID or not told[name].isascii():
            raise SpadesError(f"the match's {name} is not valid")
    for name in "undos", "hints":
        index_field(told, name, 10**9)


def _check_unfinished(match: Match, account: Account, number: int, seat: int) -> None:
    if match.phase == "over" or match.hand.number != number:
        raise SpadesError(f"hand {number} is over, and was not revealed")
    shown = {at for at, word in enumerate(account.deck) if word != MASK}
    if shown != visible_places(match.hand, seat):
        raise SpadesError("the cards shown are not this seat's")
    if match.phase == "play" and not Knowledge(match.view(seat)).can_be_dealt():
        raise SpadesError("a player has failed to follow suit")
