"""Counting once what several matches on one deal have in common."""

from collections import Counter
from collections.abc import Hashable, Iterator

from spades.history.digest import COPY, KNOWN, Digest


def each_hand_once(matches: list[Digest], *, with_replays: bool) -> Iterator[Digest]:
    """The matches, oldest first, less any hand or result that another on their deal has.

    A hand is the same if it has the same cards. With `with_replays`, it needs the same moves too.
    """
    times_played = Counter(match.deal for match in matches)
    repeated = [at for at, match in enumerate(matches) if times_played[match.deal] > 1]
    counted: set[Hashable] = set()
    trimmed = {}
    # An original keeps what it shares with a copy or a replay, whichever was opened last.
    for at in sorted(
        repeated, key=lambda at: (KNOWN in matches[at].flags, COPY in matches[at].flags)
    ):
        match = matches[at]
        playings = [(n, moves * with_replays) for n, moves in match.playings()]
        new = [index for index, hand in enumerate(playings) if (match.deal, hand) not in counted]
        ending = match.deal, "result", (match.wins, *playings[-1:]) if with_replays else None
        trimmed[at] = match.with_only(new)._replace(wins="" if ending in counted else match.wins)
        counted.update((match.deal, hand) for hand in playings)
        counted.update([ending] if match.wins else [])
    return (trimmed.get(at, match) for at, match in enumerate(matches))
