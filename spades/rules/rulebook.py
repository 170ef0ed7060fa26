"""A table's rules in words."""

from spades.bidding import cards_passed
from spades.cards import DECK
from spades.rules.dialect import in_dialect
from spades.rules.option import BIDDING, DEALING, PLAYING, SCORING, TOPICS, WINNING
from spades.rules.rules import OPTIONS, PRESETS, Rules
from spades.rules.ways import FirstTrick
from spades.words import sentence

BLURBS = {
    "classic": "Partners, Nil and bags, to 500.",
    "quick": "Four hands at most, or first to 250.",
    "blind-nil": "Far behind? Bid Nil before you look.",
    "jokers": "Joker, joker, deuce, deuce. No Nil.",
    "family": "Jokers, “three and a possible”, blind six.",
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


def rule_in_words(rules: Rules, name: str) -> str:
    """What one option makes of this table. It is empty if that option does not apply."""
    option = OPTIONS[name]
    if not all(need.is_met(rules) for need in option.needs):
        return ""
    figures = {name: str(getattr(rules, name)).replace("-", "−") for name in (*OPTIONS, "tricks")}
    figures |= {"low_club": rules.low_club.name, "blind_pass": str(cards_passed(rules, 2))}
    if name == "minimum_bid" and rules.has_talk and rules.minimum_bid:
        return f"The lowest contract is {rules.minimum_bid}, which is called board."
    return in_dialect(rules, option.sentence(getattr(rules, name)).format(**figures))


def rulebook(rules: Rules) -> dict[str, list[str]]:
    """By topic: what holds at every table, and what each option makes of this one."""
    book: dict[str, list[str]] = {topic: [] for topic in TOPICS}
    for name, option in OPTIONS.items():
        book[option.topic] += filter(None, [rule_in_words(rules, name)])
    book[DEALING] += [*_cards_left_out(rules), "The deal passes to the left after each hand."]
    if not rules.has_talk:
        book[BIDDING].insert(0, _how_to_bid(rules))
    book[PLAYING][:0] = _how_to_play(rules)
    book[SCORING].insert(0, "Make your contract, and each trick that you bid is worth 10 points.")
    book[WINNING].insert(0, "The highest score at the end wins. If it is shared, play goes on.")
    return {topic: [in_dialect(rules, line) for line in lines] for topic, lines in book.items()}


def _cards_left_out(rules: Rules) -> list[str]:
    printed = {card.printed for card in rules.deck}
    out = [f"the {card.name}" for card in DECK if card not in printed]
    return [sentence(f"{' and '.join(out)} {'are' if out[1:] else 'is'} left out")] if out else []


def _how_to_bid(rules: Rules) -> str:
    contract = "Your bid is your contract."
    if rules.has_partners:
        contract = "Partners’ bids add up to one contract, whichever of them wins the tricks."
    return (
        f"From the dealer’s left, each player says once how many tricks they will win. {contract}"
    )


def _how_to_play(rules: Rules) -> list[str]:
    leading = "The player on the dealer’s left leads first. After that, whoever wins a trick leads."
    if rules.first_trick >= FirstTrick.LOW_CLUB_LEADS:
        leading = "Whoever wins a trick leads to the next."
    return [
        leading,
        "Going clockwise, everyone plays one card. Follow the suit led if you can. If you can’t, "
        "play anything: you never have to trump, or to beat a card.",
        "The highest spade wins. With no spade in the trick, the best card of the suit led does.",
    ]
