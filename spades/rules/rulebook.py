"""A table's rules in words."""

from spades.rules.option import BIDDING, DEALING, PLAYING, SCORING, TOPICS, WINNING
from spades.rules.options import Game
from spades.rules.rules import OPTIONS, PRESETS, Rules

BLURBS = {
    "classic": "Partners, Nil and bags, to 500.",
    "quick": "Four hands at most, or first to 250.",
    "blind-nil": "Far behind? Bid Nil before you look.",
    "jokers": "Joker, joker, deuce, deuce. No Nil.",
    "mirror": "Your spades are your bid.",
    "whiz": "Bid your spades, or Nil.",
    "suicide": "One of each pair must bid Nil.",
    "solo": "Cutthroat: four players, no partners.",
    "three": "No partners, and 17 cards each.",
    "five": "No partners, and 10 cards each.",
    "two": "Draw your own hand, then duel.",
}


def preset_title(preset: str) -> str:
    titles = {"two": "Two players", "three": "Three players", "five": "Five players"}
    return titles.get(preset, preset.replace("-", " ").title())


def title_of(rules: Rules) -> str:
    title = preset_title(rules.preset)
    return title if rules == PRESETS[rules.preset] else f"{title}, house rules"


def changes_of(rules: Rules) -> str:
    """How the table differs from its preset, as the form would show it."""
    changed = ((OPTIONS[n], getattr(rules, n)) for n in rules.changes(PRESETS[rules.preset]))
    return " · ".join(f"{option.label}: {option.name_of(value)}" for option, value in changed)


def rulebook(rules: Rules) -> dict[str, list[str]]:
    """By topic: what holds at every table, and what each option makes of this one."""
    figures = {name: str(getattr(rules, name)).replace("-", "−") for name in (*OPTIONS, "tricks")}
    book: dict[str, list[str]] = {topic: [] for topic in TOPICS}
    for name, option in OPTIONS.items():
        sentence = option.sentence(getattr(rules, name))
        if sentence and all(need.is_met(rules) for need in option.needs):
            book[option.topic].append(sentence.format(**figures))
    contract = "Your bid is your contract."
    if rules.game == Game.PARTNERS:
        contract = "Partners’ bids add up to one contract, whichever of them wins the tricks."
    book[DEALING].append("The deal passes to the left after each hand.")
    book[BIDDING].insert(
        0,
        f"From the dealer’s left, each player says once how many tricks they will win. {contract}",
    )
    book[PLAYING][:0] = [
        "The player on the dealer’s left leads first. After that, whoever wins a trick leads.",
        "Going clockwise, everyone plays one card. Follow the suit led if you can. If you can’t, "
        "play anything: you never have to trump, or to beat a card.",
        "The highest spade wins. With no spade in the trick, the best card of the suit led does.",
    ]
    book[SCORING].insert(0, "Make your contract, and each trick that you bid is worth 10 points.")
    book[WINNING].insert(0, "The highest score at the end wins. If it is shared, play goes on.")
    return book
