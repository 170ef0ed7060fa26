"""The daily's shared result, and challenges: four hands that a friend plays and then compares."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from spades.errors import SpadesError
from spades.match import Match
from spades.record import Record, read_record, write_record
from spades.record.compact import play_compact, spell_compactly
from spades.table.company import Bot, Company, tidy_name
from spades.table.kinds import Round
from spades.table.kinds.round import deal_of_day
from spades.table.owed_par import gains_on_par
from spades.table.result import result
from spades.table.sitting import Sitting

NEAR_PAR = 10  # Points either way.


class Challenge(NamedTuple):
    start: Match
    kind: Round

    @staticmethod
    def of(sitting: Sitting, first: int, name: str) -> "Challenge":
        """Four of the sitting's scored hands, from that one on."""
        match, kind = sitting.match, sitting.details.kind
        hands = [
            each.hand for each in match.history if 0 <= each.hand.number - first < Round.length
        ]
        is_south = sitting.is_solitary and sitting.player == match.rules.south
        if not is_south or not (len(hands) == Round.length or (hands and sitting.is_round_over)):
            raise SpadesError(
                "a challenge is four scored hands that you played as South, with bots"
            )
        numbers = [hand.number for hand in hands]
        own_cards = tuple(entry for entry in match.set_hands if entry[0] in numbers)
        start = replace(match.restart(first), history=(), set_hands=own_cards)
        moves = spell_compactly(start, (move for hand in hands for move in hand.moves))
        day = kind.day if isinstance(kind, Round) else ""
        return Challenge(start, Round(day, tidy_name(name), moves, bots_at(sitting.company)))

    @staticmethod
    def read(text: str) -> "Challenge":
        record = read_record(text)
        start, kind = record.match.restart(), Round.read(record.headers)
        if kind is None or not kind.rivals_moves:
            raise SpadesError("it holds no moves: was the link cut short?")
        end = play_compact(start, kind.rivals_moves)
        if not (end.is_over or (len(end.history) == Round.length and not end.hand.moves)):
            raise SpadesError("it holds less than four hands: was the link cut short?")
        is_the_days = kind.day and start == Match.new(deal_of_day(kind.day))
        return Challenge(
            start, replace(kind, day=kind.day if is_the_days else "", rival=tidy_name(kind.rival))
        )

    def __str__(self) -> str:
        # The moves come last, so that a link which is cut short fails plainly.
        headers = sorted(self.kind.headers().items(), key=lambda header: "moves" in header[0])
        return write_record(
            Record(self.start, {name: text for name, text in headers if text})
        ).strip()

    @property
    def levels(self) -> list[str]:
        """Of today's bots that are nearest to the sender's, by seat."""
        names = iter(self.kind.rivals_bots.split(";"))
        rules = self.start.rules
        return [
            Bot("" if s == rules.south else next(names, "").strip()).level
            for s in range(rules.seats)
        ]


def bots_at(company: Company) -> str:
    return "; ".join(each.latest for each in company.sitters if isinstance(each, Bot))


def rivals_match(sitting: Sitting) -> Match | None:
    """As the challenger played it."""
    kind = sitting.details.kind
    if not (isinstance(kind, Round) and kind.rivals_moves):
        return None
    return play_compact(sitting.match.restart(), kind.rivals_moves)


def shared_result(sitting: Sitting, streak: int) -> str:
    """For a chat. It tells of no card, bid or score."""
    kind, ending = sitting.details.kind, result(sitting)
    assert isinstance(kind, Round)
    assert ending is not None
    title = f"Spades daily {kind.day}" if kind.day else "Spades challenge"
    notes = [
        ", with the cards known" * bool(sitting.marks.replay_of),
        f", {streak}-day streak" * (streak > 1),
    ]
    bots = ", ".join(dict.fromkeys(bots_at(sitting.company).split("; ")))
    return (
        f"{title}\n{squares(gains_on_par(sitting))} {ending['title']}{''.join(notes)}\n"
        f"Played with {bots}; par by {sitting.details.pars.maker}"
    )


def squares(gains: Sequence[int]) -> str:
    return "".join(
        "🟩" if gain >= NEAR_PAR else "🟥" if gain <= -NEAR_PAR else "⬜" for gain in gains
    )
