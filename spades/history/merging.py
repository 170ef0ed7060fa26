"""Two copies of one match, from two tabs or two devices. No move and no mark is ever dropped."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import takewhile
from typing import Literal, TypedDict, cast

from spades.bench import Bench
from spades.errors import SpadesError
from spades.fields import field
from spades.history.saves import Save, current_summary, read_save, write_save
from spades.match import Match
from spades.table.sitting import Sitting


class Merged(TypedDict):
    """What to store. It is `known` if it has no move that the stored one lacked, and `apart` if the
    two went different ways, so that it needs an id of its own."""

    save: Save
    outcome: Literal["new", "known", "further", "apart"]


def merge(bench: Bench, incoming: object, stored: object) -> Merged:
    """`stored` is the save that has the same id, if there is one."""
    if _is_the_same(incoming, stored):
        return {"save": cast(Save, stored), "outcome": "known"}
    theirs = read_save(bench, incoming)
    if stored is None:
        return {"save": write_save(theirs), "outcome": "new"}
    try:
        ours = read_save(bench, stored)
    except SpadesError:
        return {"save": write_save(_apart(theirs, 0)), "outcome": "apart"}
    our_line, their_line = _line(ours.match), _line(theirs.match)
    pairs = zip(our_line, their_line, strict=False)
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    if shared == len(their_line) or _is_outgrown(theirs.match, by=ours.match):
        return {"save": write_save(ours.with_marks(theirs.marks)), "outcome": "known"}
    if shared == len(our_line) or _is_outgrown(ours.match, by=theirs.match):
        return {"save": write_save(theirs.with_marks(ours.marks)), "outcome": "further"}
    return {"save": write_save(_apart(theirs, shared)), "outcome": "apart"}


def fingerprint(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def _is_the_same(incoming: object, stored: object) -> bool:
    """Told without replaying either, so that importing a backup again is quick."""
    with suppress(SpadesError):
        is_alike = field(incoming, "record", str) == field(stored, "record", str)
        return is_alike and current_summary(stored) is not None
    return False


def _is_outgrown(match: Match, *, by: Match) -> bool:
    """An online match's scored hands are kept under a deal number of their own until it ends."""
    count = len(match.history)
    is_stand_in = 0 < count == len(match.set_hands) and not (match.hand.moves or match.is_over)
    if not is_stand_in or match.deal == by.deal or match.rules != by.rules:
        return False
    ours, theirs = (
        [
            (each.hand.dealt, each.hand.board.plays, each.scores_after)
            for each in one.history[:count]
        ]
        for one in (match, by)
    )
    return ours == theirs


def _line(match: Match) -> list[str]:
    """How the match was set up, and then all that has happened in it."""
    start, set_by_hand = match.restart(), dict(match.set_hands)
    setup = (
        match.rules,
        match.deal,
        start.hand.number,
        start.board.dealer,
        start.scores,
        start.bags,
        *start.sets,
    )
    line = [" ".join(map(str, setup))]
    for hand in match.hands:
        if hand.number in set_by_hand:
            line.append(" ".join(str(card) for cards in hand.dealt for card in cards))
        line += map(str, hand.moves)
    return line + [f"resigned {match.resigned}"] * (match.resigned is not None)


def _apart(sitting: Sitting, shared: int) -> Sitting:
    """Named after its first step of its own, so that its later copies come to the same id."""
    details = sitting.details
    own_id = fingerprint(" ".join([details.id, *_line(sitting.match)[: shared + 1]]))
    copy_of = details.id if shared else details.copy_of
    return sitting.with_details(replace(details, id=own_id, copy_of=copy_of))
