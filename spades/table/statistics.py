"""A player's figures and charts, from the summaries of their matches."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from spades.rules import Rules
from spades.table.chance import LUCKS, Luck
from spades.table.charts import bar, chart
from spades.table.fields import Json
from spades.table.wording import signed
from spades.words import counted

_WIN_BARS = 6
_MOST_BAGS_SHOWN = 5
_MOST_CARDS_SHOWN = 7


def statistics(summaries: Sequence[Json]) -> Json | None:
    """The summaries are of one table, newest first. Nothing shows until a hand is scored."""
    hands = [hand for summary in summaries for hand in summary["hands"]]
    if not hands:
        return None
    rules = Rules.parse(summaries[0]["rules"])
    bid = [hand for hand in hands if hand["bid"] is not None]
    with_par = [h for s in reversed(summaries) for h in s["hands"] if h["par"] is not None]
    nils = [not hand["won"] for hand in hands if hand["nil"]]
    wins = [summary["result"]["won"] for summary in reversed(summaries) if summary["result"]]
    bags = [hand["bags"] for hand in hands]
    # The same cards met twice are one shuffle, and would otherwise pass for a run of luck.
    shuffles = {
        (summary["deal"], hand["number"]): hand["dealt"]
        for summary in summaries
        for hand in summary["hands"]
        if hand["dealt"]
    }
    return {
        "figures": [
            _rate("Matches won", wins),
            _rate("Contracts made", [hand["made"] for hand in hands if hand["made"] is not None]),
            *([_rate("Your Nils made", nils)] if rules.nil_value else []),
            {
                "label": "Bags per hand",
                "value": f"{sum(bags) / len(bags):.1f}",
                "note": f"{sum(bags)} in {counted(len(bags), 'hand')}",
            },
        ],
        "charts": [
            *([_wins_chart(wins, rules.sides)] if wins else []),
            *([_bids_chart(bid)] if bid else []),
            _bags_chart(bags),
            *([_par_chart(with_par)] if with_par else []),
        ],
        "fairness": [
            _luck_chart(luck, rules, [dealt[luck.noun] for dealt in shuffles.values()])
            for luck in LUCKS
            if shuffles
        ],
    }


def _rate(label: str, outcomes: Sequence[bool]) -> Json:
    share = sum(outcomes) / len(outcomes) if outcomes else None
    return {
        "label": label,
        "value": "–" if share is None else f"{share:.0%}",
        "note": f"{sum(outcomes)} of {len(outcomes)}",
    }


def _par_chart(hands: Sequence[Json]) -> Json:
    """The hands come oldest first."""
    bars, per_bar = [], ceil(len(hands) / _WIN_BARS)
    for start in range(0, len(hands), per_bar):
        run = hands[start : start + per_bar]
        points, par = (sum(hand[key] for hand in run) / len(run) for key in ("points", "par"))
        label = _span(start, len(run))
        bars.append(bar(label, max(points, 0), signed(round(points - par)), mark=max(par, 0)))
    note = "Your side’s points a hand, and how far they are from what Expert made of your cards."
    return chart("Against par", note, "Hands", bars, "Par")


def _span(start: int, count: int) -> str:
    return f"{start + 1}–{start + count}" if count > 1 else str(start + 1)


def _wins_chart(wins: Sequence[bool], sides: int) -> Json:
    bars, per_bar = [], ceil(len(wins) / _WIN_BARS)
    for start in range(0, len(wins), per_bar):
        run = wins[start : start + per_bar]
        label = _span(start, len(run))
        bars.append(bar(label, sum(run) / len(run), f"{sum(run)}/{len(run)}", mark=1 / sides))
    even = "Half won" if sides == 2 else f"One in {sides}"
    return chart("Wins", "Your finished matches, oldest first.", "Matches", bars, even)


def _bids_chart(hands: Sequence[Json]) -> Json:
    bars = []
    for bid in sorted({hand["bid"] for hand in hands}):
        won = [hand["won"] for hand in hands if hand["bid"] == bid]
        average = sum(won) / len(won)
        label = "Nil" if not bid and any(hand["nil"] for hand in hands) else str(bid)
        bars.append(bar(label, average, f"{average:.1f}", mark=bid))
    note = "The tricks that you took on average, for each bid you made."
    return chart("Bid against tricks taken", note, "Your bid", bars, "The bid")


def _bags_chart(bags: Sequence[int]) -> Json:
    bars = _tally(bags, _MOST_BAGS_SHOWN)
    return chart("Bags", "How many hands gave your side each number of bags.", "Bags", bars)


def _luck_chart(luck: Luck, rules: Rules, counts: Sequence[int]) -> Json:
    chances, hands = luck.chances(rules), len(counts)
    most = min(len(chances) - 1, _MOST_CARDS_SHOWN)
    bars = _tally(counts, most, open_ended=most < len(chances) - 1)
    for each, chance in zip(bars, [*chances[:most], sum(chances[most:])], strict=True):
        each["mark"] = chance * hands
    low, high = luck.usual_range(rules, hands)
    note = (
        f"You average {sum(counts) / hands:.2f} a hand, and chance predicts "
        f"{luck.mean(rules):.2f}. Over {counted(hands, 'hand')}, about 19 players in 20 "
        f"get between {low:.2f} and {high:.2f}."
    )
    plural = f"{luck.noun.title()}s"
    return chart(f"{plural} dealt to you", note, f"{plural} in a hand", bars, "Chance")


def _tally(counts: Sequence[int], most: int, *, open_ended: bool = True) -> list[Json]:
    """A bar for each count up to `most`, which also takes in any higher count."""
    tally = Counter(min(count, most) for count in counts)
    labels = [*map(str, range(most)), f"{most}+" if open_ended else str(most)]
    return [bar(label, tally[count], str(tally[count])) for count, label in enumerate(labels)]
