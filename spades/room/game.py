"""The host's match, with every card in it, and what each seat may be told of it."""

import secrets
from dataclasses import dataclass, field

from spades.deal import DEAL_LIMIT, hand_key
from spades.fields import Json
from spades.match import Match
from spades.record import read_record, write_record
from spades.room.account import masked, revealed
from spades.rules import Rules

_LABELS = ("id", "date", "undos", "hints", "stand_ins", "left")


@dataclass(slots=True)
class Game:
    match: Match
    id: str
    date: str
    undos: int = 0
    hints: int = 0
    stand_ins: list[int] = field(default_factory=list)
    """The seats where a bot has moved."""
    left: list[Json] = field(default_factory=list)
    """Those who played and then gave up their seats: each one's `seat`, `name` and `hand`."""
    carried: list[Json] = field(default_factory=list)
    """The first hands as they were revealed, if an earlier host dealt them."""
    agreed: list[int] = field(default_factory=list)
    """Those who have said yes to their side's blind contract. A reload asks them again."""

    @staticmethod
    def deal(rules: Rules, date: str) -> "Game":
        return Game(Match.new(secret_deal(), rules), secrets.token_hex(8), date)

    @staticmethod
    def restored(stored: Json) -> "Game":
        labels = {name: part for name, part in stored.items() if name != "match"}
        return Game(read_record(stored["match"]).match, **labels)

    def stored(self) -> Json:
        return self._labels() | {"carried": self.carried, "match": write_record(self.match)}

    def go_to(self, match: Match) -> None:
        self.match, self.agreed = match, []

    @property
    def position(self) -> str:
        return position_name(self.id, self.undos, self.match)

    def told_to(self, seat: int, *, is_abandoned: bool) -> Json:
        match = self.match
        has_ended = match.is_over or is_abandoned
        opened = (match.hands if has_ended else match.hands[:-1])[len(self.carried) :]
        own = [revealed(hand, hand_key(match.deal, hand.number)) for hand in opened]
        told = self._labels() | {
            "dealer": match.hands[0].board.dealer,
            "carried": len(self.carried),
            "revealed": self.carried + own,
        }
        if len(match.board.movers) > 1:
            told["agreed"] = self.agreed.copy()
        if has_ended:
            return told | {"deal": str(match.deal)}
        return told | {"hand": masked(match.hand, hand_key(match.deal, match.hand.number), seat)}

    def _labels(self) -> Json:
        return {name: getattr(self, name) for name in _LABELS}


def secret_deal() -> int:
    """A short deal number could be found by trying them all against one's own cards."""
    return secrets.randbelow(DEAL_LIMIT)


def position_name(match_id: str, undos: int, match: Match) -> str:
    """A move names the position that it answers, so a late or repeated one can't be played."""
    return f"{match_id}/{undos}/{match.hand.number}/{len(match.hand.moves)}"
