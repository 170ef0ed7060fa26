"""A player's figures and charts, from the digests of their matches."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from operator import sub

from spades.rules import Rules
from spades.rules.rulebook import changes_of, preset_title
from spades.table.chance import ACES, SPADES, Luck
from spades.table.charts import bar, chart
from spades.table.digest import MARKED, SHARED, UNKNOWN, Digest, count_in
from spades.table.fields import Json
from spades.table.wording import signed
from spades.words import counted

_TREND_BARS = 6
_MOST_BAGS_SHOWN = 5
_MOST_CARDS_SHOWN = 7


def statistics(digests: list[str], *, unmarked_only: bool, rules: str) -> Json:
    """The digests come newest first. The figures are of one table: `rules` if a hand has been
    scored there, else the latest."""
    left_out = {SHARED, MARKED} if unmarked_only else {SHARED}
    matches = [m for m in map(Digest.parse, filter(None, digests)) if left_out.isdisjoint(m.flags)]
    tables = list(dict.fromkeys(match.rules for match in matches if match.bags))
    if not tables:
        return {"tables": [], "statistics": None}
    shown = rules if rules in tables else tables[0]
    return {
        "tables": [
            {"rules": text, "label": _label(Rules.parse(text)), "shown": text == shown}
            for text in tables
        ],
        "statistics": _of_one_table([match for match in reversed(matches) if match.rules == shown]),
    }


def _label(rules: Rules) -> str:
    title, changes = preset_title(rules.preset), changes_of(rules)
    return f"{title} ({changes})" if changes else title


def _of_one_table(matches: list[Digest]) -> Json:
    rules, every = Rules.parse(matches[0].rules), Digest(*map("".join, zip(*matches, strict=True)))
    bags, hands = _counts(every.bags), len(every.bags)
    in_all = _total(bags)
    shuffles = list(_each_shuffle_once(matches))
    lucks = (ACES, "".join(a for a, _ in shuffles)), (SPADES, "".join(s for _, s in shuffles))
    return {
        "figures": [
            _rate("Matches won", every.wins),
            _rate("Contracts made", every.contracts),
            *([_rate("Your Nils made", every.nils)] if rules.nil_value else []),
            {
                "label": "Bags per hand",
                "value": f"{in_all / hands:.1f}",
                "note": f"{in_all} in {counted(hands, 'hand')}",
            },
        ],
        "charts": [
            *([_wins_chart(every.wins, rules.sides)] if every.wins else []),
            *([_bids_chart(every.bids, rules)] if every.bids else []),
            _bags_chart(bags),
            *([_par_chart(json.loads(f"[{every.pars[:-1]}]"))] if every.pars else []),
        ],
        "fairness": [_luck_chart(luck, rules, n) for luck, dealt in lucks if (n := _counts(dealt))],
    }


def _each_shuffle_once(matches: list[Digest]) -> Iterator[tuple[str, str]]:
    """The same cards met twice are one shuffle, and would otherwise pass for a run of luck."""
    times_played = Counter(match.deal for match in matches)
    repeated = {}
    for match in matches:
        if times_played[match.deal] == 1:
            yield match.aces, match.spades
            continue
        for number, dealt in enumerate(
            zip(match.aces, match.spades, strict=True), int(match.first_hand)
        ):
            if UNKNOWN not in dealt:
                repeated[match.deal, number] = dealt
    yield from repeated.values()


def _counts(letters: str) -> Counter[int]:
    return Counter({count_in(each): letters.count(each) for each in set(letters) - {UNKNOWN}})


def _total(counts: Counter[int]) -> int:
    return sum(count * times for count, times in counts.items())


def _rate(label: str, outcomes: str) -> Json:
    made = outcomes.count("1")
    value = f"{made / len(outcomes):.0%}" if outcomes else "–"
    return {"label": label, "value": value, "note": f"{made} of {len(outcomes)}"}


def _runs(count: int) -> Iterator[tuple[str, slice]]:
    """A trend's bars: each one's label, and the items that it covers."""
    per_bar = ceil(count / _TREND_BARS)
    for start in range(0, count, per_bar):
        end = min(start + per_bar, count)
        yield f"{start + 1}–{end}" if end > start + 1 else str(end), slice(start, end)


def _par_chart(pairs: Sequence[int]) -> Json:
    bars, gains = [], list(map(sub, pairs[::2], pairs[1::2]))
    for label, run in _runs(len(gains)):
        gain = round(sum(gains[run]) / len(gains[run]))
        bars.append(bar(label, gain, signed(gain)))
    note = "Points a hand above or below what Expert scored with your cards, oldest first."
    return chart("Against par", note, "Hands", bars)


def _wins_chart(wins: str, sides: int) -> Json:
    bars = []
    for label, run in _runs(len(wins)):
        won, played = wins[run].count("1"), len(wins[run])
        bars.append(bar(label, won / played, f"{won}/{played}", mark=1 / sides))
    even = "Half won" if sides == 2 else f"One in {sides}"
    return chart("Wins", "Your finished matches, oldest first.", "Matches", bars, even)


def _bids_chart(pairs: str, rules: Rules) -> Json:
    bars, times = [], Counter(zip(pairs[::2], pairs[1::2], strict=True))
    for letter in sorted({bid for bid, _ in times}):
        won = Counter({count_in(won): n for (bid, won), n in times.items() if bid == letter})
        bid, average = count_in(letter), _total(won) / won.total()
        label = "Nil" if not bid and rules.nil_value else str(bid)
        bars.append(bar(label, average, f"{average:.1f}", mark=bid))
    note = "The tricks that you took on average, for each bid you made."
    return chart("Bid against tricks taken", note, "Your bid", bars, "The bid")


def _bags_chart(bags: Counter[int]) -> Json:
    bars = _tally(bags, _MOST_BAGS_SHOWN)
    return chart("Bags", "How many hands gave your side each number of bags.", "Bags", bars)


def _luck_chart(luck: Luck, rules: Rules, counts: Counter[int]) -> Json:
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


def _tally(counts: Counter[int], most: int, *, open_ended: bool = True) -> list[Json]:
    """A bar for each count up to `most`, which also takes in any higher count."""
    heights = [*(counts[n] for n in range(most)), sum(t for n, t in counts.items() if n >= most)]
    labels = [*map(str, range(most)), f"{most}+" if open_ended else str(most)]
    return [bar(label, height, str(height)) for label, height in zip(labels, heights, strict=True)]
