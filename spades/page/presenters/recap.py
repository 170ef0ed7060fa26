"""What the end of a match or a round adds to its result: decisions, luck, par and a rival."""

from math import fsum
from typing import TypedDict

from spades.learn.log import Decision, HandReport, Log
from spades.learn.rating import is_rated_table, rating_of, usual_loss
from spades.learn.reports import playing_of
from spades.learn.rounds import bots_at, rivals_match, shared_result
from spades.match import Match, ScoredHand
from spades.study.line import Line
from spades.table.kinds import Round
from spades.table.owed_par import gains_on_par, stored_pars
from spades.table.sitting import Sitting
from spades.words import counted, signed


class Turning(TypedDict):
    title: str
    label: str
    points: str
    is_loss: bool
    hand: int
    step: int
    where: str


class Luck(TypedDict):
    """`share` is how much of the two was the player's own doing."""

    title: str
    skill: str
    cards: str
    share: float


class RoundCell(TypedDict):
    """`position` opens the hand on the analysis board. Par's has none."""

    points: str
    is_best: bool
    position: str


class RoundTable(TypedDict):
    """`shared` is the text for a chat. It is empty until par is known."""

    names: list[str]
    hands: list[int]
    rows: list[list[RoundCell]]
    totals: list[str]
    verdict: str
    note: str
    shared: str
    address: dict[str, str]


class Recap(TypedDict):
    turnings: list[Turning]
    luck: Luck | None
    rating: int | None
    rating_change: str
    round: RoundTable | None


def recap(sitting: Sitting, log: Log, today: str) -> Recap:
    playings = {(s.hand.number, playing_of(s.hand)) for s in sitting.match.history}
    own = [each for each in log.hands if each.match == sitting.id]
    reports = list({e.hand: e for e in own if (e.hand, e.playing) in playings}.values())
    rated = [each for each in log.hands if each.is_rated]
    ours = [at for at, each in enumerate(rated) if each.match == sitting.id]
    before, after = (
        rating_of([each.reckoning for each in rated[:end]])
        for end in ((ours[0], ours[-1] + 1) if ours else (0, 0))
    )
    is_whole = 0 < len(reports) == len(sitting.match.history)
    return {
        "turnings": _turnings(reports),
        "luck": _luck(sitting, reports)
        if is_whole and is_rated_table(sitting.match.rules)
        else None,
        "rating": after and after.value,
        "rating_change": signed(after.value - before.value) if before and after else "",
        "round": _round(sitting, log, today) if sitting.is_round_over else None,
    }


def _turnings(reports: list[HandReport]) -> list[Turning]:
    def most(title: str, decisions: list[tuple[int, Decision]]) -> list[Turning]:
        return [
            {
                "title": title,
                "label": f"Bid {decision.label}" if decision.label.isdecimal() else decision.label,
                "points": signed(decision.points),
                "is_loss": decision.points < 0,
                "hand": hand,
                "step": decision.step,
                "where": f"Hand {hand}, {decision.where}",
            }
            for hand, decision in sorted(decisions, key=lambda each: -abs(each[1].points))[:1]
        ]

    best = [(each.hand, each.best) for each in reports if each.best]
    worst = [(each.hand, each.costliest) for each in reports if each.costliest]
    return most("Best decision", best) + most("Costliest", worst)


def _luck(sitting: Sitting, reports: list[HandReport]) -> Luck:
    """Each bot is taken to have lost what its level usually does. The rest is put down to luck."""
    match, seat, side = sitting.match, sitting.player, sitting.words.side
    usual = [usual_loss(sitting.company.level(each)) for each in range(match.rules.seats)]
    edge = usual[seat - 1] + usual[seat - 3] - usual[seat - 2]
    skill = round(edge * len(reports) - fsum(report.whole_loss for report in reports))
    margin = sum(each.sides[side].points - each.sides[1 - side].points for each in match.history)
    cards = margin - skill
    gap = f"{abs(margin)} {'ahead of' if margin > 0 else 'behind'} them" if margin else "level"
    return {
        "title": f"Why you ended {gap}, by estimate",
        "skill": signed(skill),
        "cards": signed(cards),
        "share": abs(skill) / (abs(skill) + abs(cards) or 1),
    }


def _round(sitting: Sitting, log: Log, today: str) -> RoundTable:
    match, kind, side = sitting.match, sitting.details.kind, sitting.words.side
    assert isinstance(kind, Round)
    theirs, pars = rivals_match(sitting), stored_pars(sitting)
    played = [match, *([theirs] if theirs else [])]
    rival = kind.rival or "Your friend"
    hands = list(zip(*(each.history for each in played), strict=False))
    points = [[scored.sides[side].points for scored in row] for row in hands]
    totals = [sum(column) for column in zip(*points, strict=True)]
    par = [pars.get(row[0].hand.number) for row in hands]
    is_known = len(gains_on_par(sitting)) == len(match.history)
    is_todays = kind.day == today and not sitting.marks.replay_of

    def cell(whole: Match, scored: ScoredHand, row: list[int]) -> RoundCell:
        own, line = scored.sides[side].points, Line.of(whole, scored.hand.number, sitting.player)
        return {"points": signed(own), "is_best": own > min(row), "position": str(line)}

    return {
        "names": ["You", *[rival] * bool(theirs), "Par"],
        "hands": [row[0].hand.number for row in hands],
        "rows": [
            [
                *(cell(whole, scored, own) for whole, scored in zip(played, row, strict=True)),
                {"points": "…" if best is None else signed(best), "is_best": False, "position": ""},
            ]
            for row, own, best in zip(hands, points, par, strict=True)
        ],
        "totals": [*map(signed, totals), signed(sum(filter(None, par))) if is_known else "…"],
        "verdict": _verdict(totals[0] - totals[1], kind.rival or "your friend") if theirs else "",
        "note": _note(sitting, kind),
        "shared": shared_result(sitting, log.streak(today) * is_todays) if is_known else "",
        "address": {"daily": kind.day} if kind.day else {},
    }


def _verdict(lead: int, rival: str) -> str:
    if not lead:
        return f"You and {rival} are level"
    gap = counted(abs(lead), "point")
    return f"You {'beat' if lead > 0 else 'lost to'} {rival} by {gap}"


def _note(sitting: Sitting, kind: Round) -> str:
    notes = [f"Par is what {sitting.details.pars.maker or 'Expert'} scores from your seat."]
    if sitting.marks.replay_of:
        notes.append("You had seen these cards before, so this try is not scored.")
    if kind.rivals_moves and kind.rivals_bots != (ours := bots_at(sitting.company)):
        theirs, own = (
            ", ".join(dict.fromkeys(each.split("; "))) for each in (kind.rivals_bots, ours)
        )
        notes.append(
            f"The bots differ: the sender played with {theirs or 'others'}, and you with {own}."
        )
    return " ".join(notes)
