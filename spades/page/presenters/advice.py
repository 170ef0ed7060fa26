"""A hint as the page shows it: a chip on every move, a note, and bars that compare the few."""

from typing import Literal, TypedDict

from spades.cards import Card
from spades.coach.hint import Hint
from spades.coach.judgement import BLUNDER, NOISE, Judgement, Option
from spades.coach.reasons.bids import is_nil
from spades.coach.reasons.outcomes import BAGS, MAKES, Measure, has_chances, percent
from spades.coach.reasons.principles import PRINCIPLES
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.wording import Voice, label_for, name_of
from spades.coach.winners import winners
from spades.moves import Call, Move, Talk, spell_move
from spades.rules.dialect import in_dialect
from spades.view import View
from spades.words import counted, sentence

_BARS = 3
_HEADINGS = {
    "makes": "how often {we:make} {we:their} contract",
    "sets": "how often {we:set} {they:them}",
    "nil-holds": "how often {s[0]:’s} Nil holds",
    "nil-fails": "how often {s[0]:’s} Nil fails",
    "wins-match": "{we:’s} chance of winning",
    "bags": "the bags that {we} can expect",
}


class Chip(TypedDict):
    text: str
    tone: Literal["best", "plain", "bad"]
    spoken: str


class MoveBar(TypedDict):
    """`share` is the bar's length. It is None where others have a figure and this has none."""

    move: str
    label: str
    name: str
    share: float | None
    figure: str
    chip: Chip


class GuideLine(TypedDict):
    tactic: str
    title: str


class Advice(TypedDict):
    """`chips` and `tags` are by move and by card. Until it `is_settled`, it gives no reasons."""

    move: str
    title: str
    is_settled: bool
    chips: dict[str, Chip]
    tags: dict[str, str]
    comparison: str
    facts: str
    fault: str
    equals: str
    heading: str
    unit: str
    bars: list[MoveBar]
    principle: GuideLine | None


def advice(hint: Hint, voice: Voice, *, is_settled: bool = True) -> Advice:
    view, judgement = hint.view, hint.judgement
    say = voice.say if is_settled else lambda _: ""
    is_counted = view.phase in ("talk", "bid") and not is_nil(view, hint.move)
    graded = winners(view)._asdict().items() if is_counted else ()
    bars = _bars(hint, judgement) if judgement and is_settled else []
    has_figures = any(bar["figure"] for bar in bars)
    heading = _HEADINGS[hint.measure.kind] if has_figures else ""
    if heading and view.phase == "bid" and hint.measure == MAKES:
        heading = "how often the bid is made"
    return {
        "move": spell_move(hint.move, view.rules),
        "title": sentence(order(view, hint.move))[:-1],
        "is_settled": is_settled,
        "chips": _chips(hint),
        "tags": {str(card): grade.title() for grade, cards in graded for card in cards},
        "comparison": say(hint.comparison),
        "facts": say(hint.facts),
        "fault": say(hint.fault),
        "equals": say(hint.equals),
        "heading": heading and voice.fill(heading, Reason("", seats=hint.measure.seats)),
        "unit": "Points" if not judgement or judgement.best.chance_lost is None else "Match",
        "bars": bars,
        "principle": guide_line(view, hint.principle) if is_settled else None,
    }


def order(view: View, move: Move) -> str:
    if isinstance(move, Call) and move != Call.BLIND:
        return "look at your cards" if move == Call.LOOK else f"{move} it"
    return f"{verb_for(view, move)} {name_of(move, view.rules)}"


def verb_for(view: View, move: Move) -> str:
    return view.phase if isinstance(move, Card) else "say" if isinstance(move, Talk) else "bid"


def guide_line(view: View, principle: str) -> GuideLine | None:
    if not principle:
        return None
    title, alone = PRINCIPLES[principle]
    tactic = principle if view.rules.has_partners else alone
    return {"tactic": tactic, "title": in_dialect(view.rules, title)} if tactic else None


def _chips(hint: Hint) -> dict[str, Chip]:
    rules = hint.view.rules
    if hint.judgement is None:
        return {spell_move(hint.move, rules): {"text": "Hint", "tone": "best", "spoken": "Advised"}}
    options = hint.judgement.options
    return {spell_move(move, rules): _chip(option) for option in options for move in option.equals}


def _chip(option: Option) -> Chip:
    if option.cost < NOISE:
        return {"text": "Best", "tone": "best", "spoken": "Best"}
    tone: Literal["plain", "bad"] = "bad" if option.cost >= BLUNDER else "plain"
    if option.chance_lost is None:
        points = int(option.cost)  # Rounded down, so that a chip of 10 is always a mistake.
        return {"text": f"−{points}", "tone": tone, "spoken": f"Loses {counted(points, 'point')}"}
    share = f"{max(option.chance_lost, 0.01):.0%}"
    return {"text": f"−{share}", "tone": tone, "spoken": f"Loses {share} in the chance of winning"}


def _bars(hint: Hint, judgement: Judgement) -> list[MoveBar]:
    """The move and the other come first in line for a bar, and then the next best."""
    chosen = {judgement.of(move): move for move in (hint.move, hint.other) if move is not None}
    best = _figure(judgement, hint.measure, judgement.of(hint.move)) or 0.0
    for option in judgement.options:
        # A card that is worse for some other reason would seem to contradict the advice.
        own = (_figure(judgement, hint.measure, option) or 0.0) - best
        is_at_odds = hint.view.phase == "play" and (-own if hint.measure == BAGS else own) > 0
        if len(chosen) < _BARS and not is_at_odds:
            chosen.setdefault(option, option.move)
    figures = {option: _figure(judgement, hint.measure, option) for option in chosen}
    longest = max(1.0, *(figure or 0.0 for figure in figures.values()))
    bars: list[MoveBar] = []
    for option in sorted(chosen, key=judgement.options.index) * (len(chosen) > 1):
        move, figure, text = chosen[option], figures[option], ""
        if figure is not None:
            text = f"{figure:.1f}" if hint.measure == BAGS else f"{percent(figure)}%"
        bars.append(
            {
                "move": spell_move(move, hint.view.rules),
                "label": label_for(move, hint.view.rules),
                "name": name_of(move, hint.view.rules),
                "share": _by_points(option, figures) if figure is None else figure / longest,
                "figure": text,
                "chip": _chip(option),
            }
        )
    return bars


def _by_points(option: Option, figures: dict[Option, float | None]) -> float | None:
    """Where no move has a figure, the bars show what each is worth."""
    if any(figure is not None for figure in figures.values()):
        return None
    return 1 - option.cost / max(BLUNDER, *(1.2 * each.cost for each in figures))


def _figure(judgement: Judgement, measure: Measure, option: Option) -> float | None:
    view = judgement.view
    if measure == MAKES and is_nil(view, option.move):
        measure = Measure("nil-holds", (view.seat,))
    return measure.of(option.outlook) if has_chances(judgement, option) else None
