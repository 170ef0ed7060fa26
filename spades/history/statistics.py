"""A player's figures and charts, from the digests of their matches."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import TypedDict

from spades.history.chance import ACES, SPADES, Luck
from spades.history.charts import Bar, Chart, bar, chart
from spades.history.counting import each_hand_once
from spades.history.digest import HELPED, KNOWN, SHARED, UNKNOWN, Digest, count_in
from spades.rules import Rules
from spades.rules.rulebook import changes_of, preset_title
from spades.words import counted, signed

_TREND_BARS = 6
_MOST_BAGS_SHOWN = 5
_MOST_CARDS_SHOWN = 7


class Figure(TypedDict):
    label: str
    value: str
    note: str


class CountedTable(TypedDict):
    rules: str
    label: str
    shown: bool


class Statistics(TypedDict):
    """`note` stands in for the figures when there are none."""

    tables: list[CountedTable]
    figures: list[Figure]
    charts: list[Chart]
    fairness: list[Chart]
    note: str


def statistics(digests: list[str], rules: str, *, with_help: bool, with_known: bool) -> Statistics:
    """The digests come newest first. The figures are of one table: `rules` if it has anything
    to count, else the latest."""
    own = [m for m in map(Digest.parse, digests) if SHARED not in m.flags and (m.bags or m.wins)]
    left_out = {*HELPED * (not with_help), *KNOWN * (not with_known)}
    matches = [match for match in own if left_out.isdisjoint(match.flags)]
    tables = list(dict.fromkeys(match.rules for match in matches))
    if not tables:
        note = "Finish a hand, and your figures start here."
        if own:
            note = "The switches above leave out all that you have played so far."
        return {"tables": [], "figures": [], "charts": [], "fairness": [], "note": note}
    shown = rules if rules in tables else tables[0]
    matches = [match for match in reversed(matches) if match.rules == shown]
    every = shuffles = _joined(each_hand_once(matches, with_replays=False))
    if with_known:  # The same cards met twice are still one shuffle, and no run of luck.
        every = _joined(each_hand_once(matches, with_replays=True))
    table, lucks = Rules.parse(shown), ((ACES, shuffles.aces), (SPADES, shuffles.spades))
    return {
        "tables": [
            {"rules": text, "label": _label(Rules.parse(text)), "shown": text == shown}
            for text in tables
        ],
        "figures": _figures(every, table),
        "charts": _charts(every, table),
        "fairness": [_luck_chart(luck, table, n) for luck, dealt in lucks if (n := _counts(dealt))],
        "note": "",
    }


def _label(rules: Rules) -> str:
    title, changes = preset_title(rules.preset), changes_of(rules)
    return f"{title} ({changes})" if changes else title


def _joined(matches: Iterator[Digest]) -> Digest:
    return Digest(*map("".join, zip(*matches, strict=True)))


def _figures(every: Digest, rules: Rules) -> list[Figure]:
    bags, hands = _total(_counts(every.bags)), len(every.bags)
    return [
        _rate("Matches won", every.wins),
        _rate("Contracts made", every.contracts),
        *([_rate("Your Nils made", every.nils)] if rules.nil_value else []),
        {
            "label": "Bags per hand",
            "value": f"{bags / hands:.1f}" if hands else "–",
            "note": f"{bags} in {counted(hands, 'hand')}",
        },
    ]


def _charts(every: Digest, rules: Rules) -> list[Chart]:
    bids, gains = every.bids.replace(UNKNOWN, ""), every.pars.replace(",", " ").split()
    return [
        *([_wins_chart(every.wins, rules.sides)] if every.wins else []),
        *([_bids_chart(bids, rules)] if bids else []),
        *([_bags_chart(_counts(every.bags))] if every.bags else []),
        *([_par_chart(list(map(int, gains)))] if gains else []),
    ]


def _counts(letters: str) -> Counter[int]:
    return Counter({count_in(each): letters.count(each) for each in set(letters) - {UNKNOWN}})


def _total(counts: Counter[int]) -> int:
    return sum(count * times for count, times in counts.items())


def _rate(label: str, outcomes: str) -> Figure:
    made, outcomes = outcomes.count("1"), outcomes.replace(UNKNOWN, "")
    value = f"{made / len(outcomes):.0%}" if outcomes else "–"
    return {"label": label, "value": value, "note": f"{made} of {len(outcomes)}"}


def _runs(count: int) -> Iterator[tuple[str, slice]]:
    """A trend's bars: each one's label, and the items that it covers."""
    per_bar = ceil(count / _TREND_BARS)
    for start in range(0, count, per_bar):
        end = min(start + per_bar, count)
        yield f"{start + 1}–{end}" if end > start + 1 else str(end), slice(start, end)


def _par_chart(gains: list[int]) -> Chart:
    bars = []
    for label, run in _runs(len(gains)):
        gain = round(sum(gains[run]) / len(gains[run]))
        bars.append(bar(label, gain, signed(gain)))
    note = "Points a hand above or below what Expert scored with your cards, oldest first."
    return chart("Against par", note, "Hands", bars)


def _wins_chart(wins: str, sides: int) -> Chart:
    bars = []
    for label, run in _runs(len(wins)):
        won, played = wins[run].count("1"), len(wins[run])
        bars.append(bar(label, won / played, f"{won}/{played}", mark=1 / sides))
    even = "Half won" if sides == 2 else f"One in {sides}"
    return chart("Wins", "Your finished matches, oldest first.", "Matches", bars, even)


def _bids_chart(pairs: str, rules: Rules) -> Chart:
    bars, times = [], Counter(zip(pairs[::2], pairs[1::2], strict=True))
    for letter in sorted({bid for bid, _ in times}):
        won = Counter({count_in(won): n for (bid, won), n in times.items() if bid == letter})
        bid, average = count_in(letter), _total(won) / won.total()
        label = "Nil" if not bid and rules.nil_value else str(bid)
        bars.append(bar(label, average, f"{average:.1f}", mark=bid))
    if rules.has_talk:
        note = (
            "The books that your side took on average, for each contract that it did not bid blind."
        )
        return chart("Contract against books taken", note, "Your contract", bars, "The contract")
    note = "The tricks that you took on average, for each bid you made."
    return chart("Bid against tricks taken", note, "Your bid", bars, "The bid")


def _bags_chart(bags: Counter[int]) -> Chart:
    bars = _tally(bags, _MOST_BAGS_SHOWN)
    return chart("Bags", "How many hands gave your side each number of bags.", "Bags", bars)


def _luck_chart(luck: Luck, rules: Rules, counts: Counter[int]) -> Chart:
    chances, hands = luck.chances(rules), counts.total()
    most = min(len(chances) - 1, _MOST_CARDS_SHOWN)
    bars = _tally(counts, most, open_ended=most < len(chances) - 1)
    for each, chance in zip(bars, [*chances[:most], sum(chances[most:])], strict=True):
        each["mark"] = chance * hands
    low, high = luck.usual_range(rules, hands)
    note = (
        f"You average {_total(counts) / hands:.2f} a hand, and chance predicts "
        f"{luck.mean(rules):.2f}. Over {counted(hands, 'hand')}, about 19 players in 20 "
        f"get between {low:.2f} and {high:.2f}."
    )
    plural = f"{luck.noun.title()}s"
    return chart(f"{plural} dealt to you", note, f"{plural} in a hand", bars, "Chance")


def _tally(counts: Counter[int], most: int, *, open_ended: bool = True) -> list[Bar]:
    """A bar for each count up to `most`, which also takes in any higher count."""
    heights = [*(counts[n] for n in range(most)), sum(t for n, t in counts.items() if n >= most)]
    labels = [*map(str, range(most)), f"{most}+" if open_ended else str(most)]
    return [bar(label, height, str(height)) for label, height in zip(labels, heights, strict=True)]
