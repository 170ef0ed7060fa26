"""What a player's earlier matches mean for a deal that is about to be played."""

from collections.abc import Iterator
from typing import TypedDict

from spades.history.digest import PLAYED, RESUMABLE, ROUND, Digest
from spades.rules import Rules


class Earlier(TypedDict):
    id: str
    digest: str


def unfinished(earlier: list[Earlier], deal: int, rules: Rules) -> str | None:
    """The id of the first match still going on that deal and those rules, with Standard bots."""
    for match_id, match in _on_deal(earlier, deal):
        if match.rules == str(rules) and RESUMABLE in match.flags:
            return match_id
    return None


def rounds_on(earlier: list[Earlier], deal: int, rules: Rules) -> list[str]:
    """The ids of the dailies and challenges on that deal and those rules, finished or not."""
    on_deal = _on_deal(earlier, deal)
    return [match_id for match_id, m in on_deal if m.rules == str(rules) and ROUND in m.flags]


def seen_in(earlier: list[Earlier], deal: int, rules: Rules) -> str:
    """The id of a match in which the player has had these very cards, if there is one."""
    for match_id, match in _on_deal(earlier, deal):
        theirs = Rules.parse(match.rules)
        if PLAYED in match.flags and (theirs.deck, theirs.seats) == (rules.deck, rules.seats):
            return match_id
    return ""


def _on_deal(earlier: list[Earlier], deal: int) -> Iterator[tuple[str, Digest]]:
    matches = ((each["id"], Digest.parse(each["digest"])) for each in earlier)
    return ((match_id, match) for match_id, match in matches if match.deal == str(deal))
